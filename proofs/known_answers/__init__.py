# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the module must compute when it loads, from the specifications.

Each file here has a namesake in module/glue/policy/known-answers, and gives the same
results. scripts/make-known-answers writes a tag for each of its ANSWERS.
"""

from collections.abc import Callable

PATTERN = bytes((i * 167 + i // 256 + 13) % 256 for i in range(3300))
KEY, AFTER_KEY = PATTERN[:32], PATTERN[32:64]

# Every count of blocks, up to three of the widest batches.
STREAM_LENGTHS = range(0, len(PATTERN), 63)

# The results for one length.
Results = Callable[[int], bytes]
Answers = dict[str, tuple[Results, range]]
