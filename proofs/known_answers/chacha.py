# SPDX-License-Identifier: GPL-2.0 OR MIT
from weft_verify.spec import messages as spec

from . import AFTER_KEY, KEY, PATTERN, STREAM_LENGTHS, Answers


def chachapoly(length: int) -> bytes:
    text = PATTERN[:length]
    encrypted = spec.chacha20(KEY, spec.number(AFTER_KEY[:4]), AFTER_KEY[4:16], text)
    return spec.xchacha20_poly1305(KEY, AFTER_KEY, text, text) + spec.poly1305_tag(KEY, encrypted)


ANSWERS: Answers = {"CHACHAPOLY": (chachapoly, STREAM_LENGTHS)}
