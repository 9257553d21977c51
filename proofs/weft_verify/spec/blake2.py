# SPDX-License-Identifier: GPL-2.0 OR MIT
"""BLAKE2's compression function F (RFC 7693, sections 2 and 3.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt

from ..terms import Value, bits, xor
from ..words import add, data, rotate_left

SIGMA = [
    [int(digit, 16) for digit in row]
    for row in (
        "0123456789abcdef",
        "ea489fd61c02b753",
        "b8c052fdae367194",
        "7931dcbe265a40f8",
        "905724afe1bc683d",
        "2c6a0b834d75fe19",
        "c51fed4a0763928b",
        "db7ec13950f4862a",
        "6fe9b308c2d714a5",
        "a2847615fb9e3cd0",
    )
]

COLUMNS = (0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)
DIAGONALS = (0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)


@dataclass(frozen=True)
class Variant:
    width: int
    rounds: int
    rotations: tuple[int, int, int, int]

    @property
    def block_bytes(self) -> int:
        return 16 * self.width // 8

    @property
    def iv(self) -> list[int]:
        primes = 2, 3, 5, 7, 11, 13, 17, 19
        return [isqrt(prime << 2 * self.width) % 2**self.width for prime in primes]

    def _add(self, a: Value, b: Value) -> Value:
        return data(add(a, b, self.width))

    def _mix(self, v: list[Value], places: Sequence[int], x: Value, y: Value) -> None:
        """G."""
        a, b, c, d = places
        r1, r2, r3, r4 = self.rotations
        for word, d_bits, b_bits in (x, r1, r2), (y, r3, r4):
            v[a] = self._add(self._add(v[a], word), v[b])
            v[d] = rotate_left(xor(v[d], v[a]), -d_bits, self.width)
            v[c] = self._add(v[c], v[d])
            v[b] = rotate_left(xor(v[b], v[c]), -b_bits, self.width)

    def compress(self, h: Sequence[Value], m: Sequence[Value], t: Value, f: Value) -> list[Value]:
        """`f` is a word: all ones for the final block, and zero for any other."""
        v: list[Value] = [*h, *self.iv]
        v[12] = xor(v[12], bits(t, 0, self.width))
        v[13] = xor(v[13], bits(t, self.width, self.width))
        v[14] = xor(v[14], f)
        for i in range(self.rounds):
            s = SIGMA[i % 10]
            for g, places in enumerate(COLUMNS + DIAGONALS):
                self._mix(v, places, m[s[2 * g]], m[s[2 * g + 1]])
        return [xor(xor(h[i], v[i]), v[i + 8]) for i in range(8)]


BLAKE2S = Variant(width=32, rounds=10, rotations=(16, 12, 8, 7))
BLAKE2B = Variant(width=64, rounds=12, rotations=(32, 24, 16, 63))
