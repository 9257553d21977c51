# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The compression functions of MD5 (RFC 1321, section 3.4) and SHA-1 (FIPS 180-4, 6.1.2).

A block's 16 words are as a little-endian machine loads them.
"""

from collections.abc import Sequence
from functools import partial, reduce
from math import isqrt, sin

from ..terms import Value, or_, xor
from ..words import invert, rotate_left
from .sha2 import Words, big_endian, ch, maj, total

add = partial(total, 32)


def parity(x: Value, y: Value, z: Value) -> Value:
    return xor(xor(x, y), z)


def _md5_g(x: Value, y: Value, z: Value) -> Value:
    return ch(z, x, y)


def _md5_i(x: Value, y: Value, z: Value) -> Value:
    return xor(y, or_(x, invert(z, 32)))


# The function, the first word, the step to the next one, and the rotations.
_MD5_ROUNDS = (
    (ch, 0, 1, (7, 12, 17, 22)),
    (_md5_g, 1, 5, (5, 9, 14, 20)),
    (parity, 5, 3, (4, 11, 16, 23)),
    (_md5_i, 0, 7, (6, 10, 15, 21)),
)


def md5(h: Words, block: Sequence[Value]) -> Words:
    a, b, c, d = h
    for i in range(64):
        function, first, step, rotations = _MD5_ROUNDS[i // 16]
        sine = int(abs(sin(i + 1)) * 2**32)
        mixed = add(a, function(b, c, d), block[(first + step * i) % 16], sine)
        a, b, c, d = d, add(b, rotate_left(mixed, rotations[i % 4], 32)), b, c
    return tuple(map(add, h, (a, b, c, d)))


# For each 20 rounds: the function, and the number whose square root gives the constant.
_SHA1_STAGES = (ch, 2), (parity, 3), (maj, 5), (parity, 10)


def sha1_constant(stage: int) -> int:
    return isqrt(_SHA1_STAGES[stage][1] << 60)


def sha1_round(stage: int, variables: Words, k_plus_w: Value) -> Words:
    a, b, c, d, e = variables
    mixed = add(rotate_left(a, 5, 32), _SHA1_STAGES[stage][0](b, c, d), e, k_plus_w)
    return mixed, a, rotate_left(b, 30, 32), c, d


def sha1_next_words(rests: Words, last_three: Words) -> Words:
    """Of the schedule, each from the XOR of its W[t - 8], W[t - 14] and W[t - 16]."""
    w = list(last_three)
    for rest in rests:
        w.append(rotate_left(xor(rest, w[-3]), 1, 32))
    return tuple(w[3:])


def sha1(h: Words, block: Sequence[Value]) -> Words:
    w = [big_endian(word, 32) for word in block]
    for t in range(16, 80):
        w.append(rotate_left(reduce(xor, (w[t - back] for back in (16, 14, 8, 3))), 1, 32))
    variables = h
    for t in range(80):
        variables = sha1_round(t // 20, variables, add(w[t], sha1_constant(t // 20)))
    return tuple(map(add, h, variables))
