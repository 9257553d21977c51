# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Exit codes, errors and the shapes of output."""

import enum
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]

# It rises only when a field goes or changes its meaning.
JSON_FORMAT = 1


class Exit(enum.IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    NOT_LOADED = 3
    STALE = 4
    NEEDS_ROOT = 5
    EMULATED = 6
    NOT_RESTORED = 7


class Failure(Exception):
    """Ends the command with a message for the administrator."""

    def __init__(self, message: str, code: int = Exit.FAILED) -> None:
        super().__init__(message)
        self.code = code


def warn(message: str) -> None:
    print(f"weftctl: {message}", file=sys.stderr)


def print_paragraph(text: str, indent: str = "") -> None:
    print(
        textwrap.fill(
            text,
            80,
            initial_indent=indent,
            subsequent_indent=" " * len(indent),
            break_long_words=False,
            break_on_hyphens=False,
        )
    )


def print_table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A heading that starts with ">" aligns its column to the right."""
    lines = [[title.lstrip(">") for title in heading], *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.rjust(width) if title.startswith(">") else cell.ljust(width)
            for cell, width, title in zip(line, widths, heading, strict=True)
        )
        print("  ".join(cells).rstrip())
