# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The compression functions of SHA-256 and SHA-512 (FIPS 180-4, sections 4, 6.2.2 and 6.4.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import count, islice
from typing import TypeAlias

from ..terms import Value, and_, join, ones, split, xor
from ..words import add, data, rotate_left, shift_right

Words: TypeAlias = tuple[Value, ...]


def ch(x: Value, y: Value, z: Value) -> Value:
    return xor(z, and_(x, xor(y, z)))


def maj(x: Value, y: Value, z: Value) -> Value:
    return xor(y, and_(xor(x, y), xor(y, z)))


def total(width: int, *addends: Value) -> Value:
    return reduce(lambda a, b: data(add(a, b, width)), addends)


def big_endian(word: Value, width: int) -> Value:
    """The number whose bytes in memory are those of a little-endian `word`."""
    return join(reversed(split(word, 8, width // 8)), 8)


def _cube_root(n: int) -> int:
    root = 0
    for bit in reversed(range(n.bit_length() // 3 + 1)):
        root |= ((root | 1 << bit) ** 3 <= n) << bit
    return root


@dataclass(frozen=True)
class Sha2:
    width: int
    rounds: int
    big_sigmas: tuple[tuple[int, int, int], ...]
    small_sigmas: tuple[tuple[int, int, int], ...]

    @cached_property
    def constants(self) -> list[int]:
        """The first bits of the fractional parts of the first primes' cube roots."""
        primes = (n for n in count(2) if all(n % d for d in range(2, n)))
        roots = (_cube_root(prime << 3 * self.width) for prime in islice(primes, self.rounds))
        return [root & ones(self.width) for root in roots]

    def add(self, *addends: Value) -> Value:
        return total(self.width, *addends)

    def rotr(self, x: Value, by: int) -> Value:
        return rotate_left(x, -by, self.width)

    def big_sigma(self, n: int, x: Value) -> Value:
        return reduce(xor, (self.rotr(x, by) for by in self.big_sigmas[n]))

    def small_sigma(self, n: int, x: Value) -> Value:
        first, second, shift = self.small_sigmas[n]
        return xor(
            xor(self.rotr(x, first), self.rotr(x, second)), shift_right(x, shift, self.width)
        )

    def t1(self, e: Value, f: Value, g: Value, rest: Value) -> Value:
        """`rest` is h + K + W."""
        return self.add(rest, ch(e, f, g), self.big_sigma(1, e))

    def plus_t2(self, t1: Value, a: Value, b: Value, c: Value) -> Value:
        return self.add(t1, maj(a, b, c), self.big_sigma(0, a))

    def round(self, variables: Words, k_plus_w: Value) -> Words:
        a, b, c, d, e, f, g, h = variables
        t1 = self.t1(e, f, g, self.add(h, k_plus_w))
        return self.plus_t2(t1, a, b, c), a, b, c, self.add(d, t1), e, f, g

    def add_sigma0(self, oldest: Words, following: Words) -> Words:
        """W[t - 16] + sigma0(W[t - 15]), for as many t as `oldest` has words."""
        sigmas = (self.small_sigma(0, word) for word in (*oldest[1:], following[0]))
        return tuple(map(self.add, oldest, sigmas))

    def add_sigma1(self, sums: Words, last_two: Words) -> Words:
        """The next words of the schedule, from all their addends but sigma1(W[t - 2])."""
        w = list(last_two)
        for rest in sums:
            w.append(self.add(rest, self.small_sigma(1, w[-2])))
        return tuple(w[2:])

    def compress(self, h: Words, block: Sequence[Value]) -> Words:
        """The block's 16 words are as a little-endian machine loads them."""
        w = [big_endian(word, self.width) for word in block]
        for t in range(16, self.rounds):
            sigma0, sigma1 = self.small_sigma(0, w[t - 15]), self.small_sigma(1, w[t - 2])
            w.append(self.add(w[t - 16], sigma0, w[t - 7], sigma1))
        variables = reduce(self.round, map(self.add, w, self.constants), h)
        return tuple(map(self.add, h, variables))


SHA256 = Sha2(32, 64, ((2, 13, 22), (6, 11, 25)), ((7, 18, 3), (17, 19, 10)))
SHA512 = Sha2(64, 80, ((28, 34, 39), (14, 18, 41)), ((1, 8, 7), (19, 61, 6)))
