# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Polynomials over GF(2). Bit i of a number is the coefficient of x^i."""

from ..terms import opaque


def product(a: int, b: int) -> int:
    total = 0
    while b:
        lowest = b & -b
        total ^= a * lowest
        b ^= lowest
    return total


def remainder(a: int, modulus: int) -> int:
    while (excess := a.bit_length() - modulus.bit_length()) >= 0:
        a ^= modulus << excess
    return a


@opaque(127)
def clmul(a: int, b: int) -> int:
    """What the processors' carry-less multipliers do, to 64 bits of each operand."""
    assert not (a | b) >> 64
    return product(a, b)
