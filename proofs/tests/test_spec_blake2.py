# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The specification of BLAKE2, on the examples of RFC 7693 and against hashlib."""

import hashlib

import pytest
from weft_verify.spec.blake2 import BLAKE2B, BLAKE2S
from weft_verify.spec.messages import blake2_digest as digest


def test_abc():
    assert digest(BLAKE2S, b"abc").hex() == (
        "508c5e8c327c14e2e1a72ba34eeb452f37458b209ed63a294d999b4c86675982"
    )
    assert digest(BLAKE2B, b"abc").hex() == (
        "ba80a53f981c4d0d6a2797b69f12f6e94c212f14685ac4b74b12bb6fdbffa2d1"
        "7d87c5392aab792dc252d5de4533cc9518d38aa8dbf1925ab92386edd4009923"
    )


@pytest.mark.parametrize("length", [0, 64, 128, 255])
def test_other_lengths(length):
    message = bytes(range(length))
    assert digest(BLAKE2S, message) == hashlib.blake2s(message).digest()
    assert digest(BLAKE2B, message) == hashlib.blake2b(message).digest()


def test_the_counter_has_a_second_word():
    h, m = BLAKE2S.iv, range(16)
    assert BLAKE2S.compress(h, m, 2**32 + 64, 0) != BLAKE2S.compress(h, m, 64, 0)
