# SPDX-License-Identifier: GPL-2.0 OR MIT
from weft_verify.spec import messages as spec

from . import AFTER_KEY, KEY, PATTERN, STREAM_LENGTHS, Answers


def salsa(length: int) -> bytes:
    return spec.xsalsa20(KEY, length << 32 | length, AFTER_KEY, PATTERN[:length])


ANSWERS: Answers = {"SALSA": (salsa, STREAM_LENGTHS)}
