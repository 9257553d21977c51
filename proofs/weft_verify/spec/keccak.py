# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Keccak-f[1600] (FIPS 202, sections 3.2 and 3.3), with its constants derived as they are there."""

from collections.abc import Sequence
from functools import reduce
from itertools import product
from typing import TypeAlias

from ..terms import Value, and_, xor
from ..words import invert, rotate_left

WIDTH = 64
ROUNDS = 24

State: TypeAlias = dict[tuple[int, int], Value]

# The lanes (x, y), in the order of the state's string.
LANES = [(x, y) for y, x in product(range(5), repeat=2)]


def theta(a: State) -> State:
    c = [reduce(xor, (a[x, y] for y in range(5))) for x in range(5)]
    d = [xor(c[(x - 1) % 5], rotate_left(c[(x + 1) % 5], 1, WIDTH)) for x in range(5)]
    return {(x, y): xor(a[x, y], d[x]) for x, y in LANES}


def rho(a: State) -> State:
    rotated = {(0, 0): a[0, 0]}
    x, y = 1, 0
    for t in range(24):
        rotated[x, y] = rotate_left(a[x, y], (t + 1) * (t + 2) // 2, WIDTH)
        x, y = y, (2 * x + 3 * y) % 5
    return rotated


def pi(a: State) -> State:
    return {(x, y): a[(x + 3 * y) % 5, x] for x, y in LANES}


def chi(a: State) -> State:
    return {
        (x, y): xor(a[x, y], and_(invert(a[(x + 1) % 5, y], WIDTH), a[(x + 2) % 5, y]))
        for x, y in LANES
    }


def rc(t: int) -> int:
    """The output of a shift register with the polynomial x^8 + x^6 + x^5 + x^4 + 1."""
    register = 1
    for _ in range(t % 255):
        register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return register & 1


def iota(a: State, index: int) -> State:
    constant = sum(rc(j + 7 * index) << 2**j - 1 for j in range(7))
    return a | {(0, 0): xor(a[0, 0], constant)}


def permute(lanes: Sequence[Value]) -> list[Value]:
    a = dict(zip(LANES, lanes, strict=True))
    for index in range(ROUNDS):
        a = iota(chi(pi(rho(theta(a)))), index)
    return [a[lane] for lane in LANES]


def absorb(lanes: Sequence[Value], block: Sequence[Value]) -> list[Value]:
    """One step of the sponge (section 4)."""
    return permute([*map(xor, lanes, block), *lanes[len(block) :]])
