# SPDX-License-Identifier: GPL-2.0 OR MIT
"""ChaCha (RFC 8439, sections 2.1 to 2.4) and HChaCha, on 32-bit words."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from ..terms import Value, xor
from ..words import add, data, rotate_left

Words: TypeAlias = tuple[Value, ...]

CONSTANTS = (0x61707865, 0x3320646E, 0x79622D32, 0x6B206574)


def add32(a: Value, b: Value) -> Value:
    return data(add(a, b, 32))


def quarter_round(x: list[Value], a: int, b: int, c: int, d: int) -> None:
    x[a] = add32(x[a], x[b])
    x[d] = rotate_left(xor(x[d], x[a]), 16, 32)
    x[c] = add32(x[c], x[d])
    x[b] = rotate_left(xor(x[b], x[c]), 12, 32)
    x[a] = add32(x[a], x[b])
    x[d] = rotate_left(xor(x[d], x[a]), 8, 32)
    x[c] = add32(x[c], x[d])
    x[b] = rotate_left(xor(x[b], x[c]), 7, 32)


def permute(state: Words, double_rounds: int) -> Words:
    x = list(state)
    for _ in range(double_rounds):
        quarter_round(x, 0, 4, 8, 12)
        quarter_round(x, 1, 5, 9, 13)
        quarter_round(x, 2, 6, 10, 14)
        quarter_round(x, 3, 7, 11, 15)
        quarter_round(x, 0, 5, 10, 15)
        quarter_round(x, 1, 6, 11, 12)
        quarter_round(x, 2, 7, 8, 13)
        quarter_round(x, 3, 4, 9, 14)
    return tuple(x)


@cache
def block(key: Words, counter: Value, nonce: Words, double_rounds: int) -> Words:
    state = (*CONSTANTS, *key, counter, *nonce)
    return tuple(map(add32, permute(state, double_rounds), state))


def keystream(key: Words, counter: Value, nonce: Words, double_rounds: int, blocks: int) -> Words:
    """The counter wraps without a carry, as the kernel's does."""
    return tuple(
        word for i in range(blocks) for word in block(key, add32(counter, i), nonce, double_rounds)
    )


def encrypt(stream: Sequence[Value], text: Sequence[Value]) -> Words:
    assert len(stream) >= len(text)
    return tuple(map(xor, text, stream))


def hchacha(key: Words, nonce: Words, double_rounds: int) -> Words:
    x = permute((*CONSTANTS, *key, *nonce), double_rounds)
    return x[:4] + x[12:]
