# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Equality of words that are made of sums, shifts and bitwise functions, as SHA-2's are.

Compilers rewrite Ch() and Maj() freely, even as sums of ANDs, so both kinds of operation need a
normal form. A bitwise function is an XOR of ANDs of rotated words. A sum is a linear combination,
in which a function of whole words is an integer polynomial in their ANDs. Flattening every sum
would take quadratic time. Instead, one that a bitwise function reads is matched with an earlier
one, by expanding their difference only until it cancels.

It is quickest if the specification's terms were made first. tests/test_bitwise_sums.py compares
it with plain arithmetic.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache
from heapq import heappop, heappush
from typing import TypeAlias

from .terms import Op, Term, Value, ones

# The AND of some inputs and sums, each rotated left. The empty one is all ones.
Monomial: TypeAlias = frozenset[tuple[Term, int]]
# The XOR of some monomials, each repeated without end and then cut by its mask.
Bitwise: TypeAlias = dict[Monomial, int]
# A coefficient for each Term that is a sum, each Monomial, and each other Bitwise, frozen.
Addends: TypeAlias = list[tuple[Hashable, int]]

ALL_ONES: Monomial = frozenset()
# A function of three words has no more, and larger ones are not split into sums.
MAX_MONOMIALS = 8


class Unsupported(Exception):
    """A term is of another kind, or needs more than one word."""


def _xor(parts: Iterable[tuple[Monomial, int]]) -> Bitwise:
    form: Bitwise = {}
    for monomial, mask in parts:
        if left := form.pop(monomial, 0) ^ mask:
            form[monomial] = left
    return form


def _and(a: Bitwise, b: Bitwise) -> Bitwise:
    return _xor((x | y, x_mask & y_mask) for x, x_mask in a.items() for y, y_mask in b.items())


@cache
def _rotated(monomial: Monomial, by: int, width: int) -> Monomial:
    return frozenset([(word, (rotation + by) % width) for word, rotation in monomial])


def _polynomial(monomials: Iterable[Monomial]) -> list[tuple[Monomial, int]]:
    """Their XOR, by p ^ m = p + m - 2 (p & m)."""
    total: list[tuple[Monomial, int]] = []
    for monomial in monomials:
        total += [(monomial, 1), *((monomial | x, -2 * n) for x, n in total)]
    return total


class Words:
    """What is known about the terms of one width."""

    def __init__(self, width: int):
        self.width, self.all = width, ones(width)
        self._bitwise: dict[Term, Bitwise] = {}
        self._expansions: dict[Term, Addends] = {}
        self._hashes: dict[Term, int] = {}
        self._by_hash: dict[int, list[Term]] = defaultdict(list)
        self._first_equal: dict[Term, Term] = {}

    def same(self, found: Value, right: Value) -> bool:
        """True only if they are equal for all inputs."""
        try:
            return self.bitwise(right) == self.bitwise(found)
        except Unsupported:
            return False

    def bitwise(self, x: Value) -> Bitwise:
        if isinstance(x, int):
            return {ALL_ONES: x} if x else {}
        if x not in self._bitwise:
            self._bitwise[x] = self._new_bitwise(x)
        return self._bitwise[x]

    def _new_bitwise(self, x: Term) -> Bitwise:
        if x.op is Op.FIELDS:
            parts = [(ALL_ONES, x.constant)]
            for at, source, start, size in x.fields:
                by, kept = at - start, ones(size)
                parts += [
                    (_rotated(monomial, by, self.width), (mask >> start & kept) << at)
                    for monomial, mask in self._low_bits(source, start + size).items()
                ]
            return _xor(parts)
        if x.op not in (Op.XOR, Op.AND, Op.OR):
            return self._low_bits(x, x.max.bit_length())

        a, b = self.bitwise(x.args[0]), self.bitwise(x.args[1])
        if x.op is Op.AND:
            return _and(a, b)
        return _xor([*a.items(), *b.items(), *(_and(a, b).items() if x.op is Op.OR else ())])

    def _low_bits(self, x: Term, count: int) -> Bitwise:
        """A form that agrees with x in at least those."""
        if x.op in (Op.XOR, Op.AND, Op.OR, Op.FIELDS):
            return self.bitwise(x)
        if count > self.width or x.op not in (Op.SUM, Op.INPUT):
            raise Unsupported
        word = self._match(x) if x.op is Op.SUM else x
        return {frozenset([(word, 0)]): ones(count)}

    def _addends(self, x: Value) -> Addends:
        """Of x modulo 2^width, with no sum in it expanded."""
        if isinstance(x, int):
            return [(ALL_ONES, -x)]
        if x.op is Op.SUM:
            return [(x, 1)]
        if x.op is Op.FIELDS:
            at, source, start, size = x.fields[0]
            if not at and not start and size >= self.width:
                return self._addends(source)

        form = _xor((monomial, mask & self.all) for monomial, mask in self.bitwise(x).items())
        of_whole_words = len(form) <= MAX_MONOMIALS and set(form.values()) <= {self.all}
        # No compiler makes a sum of a plain XOR, and there are many of those.
        plain_xor = all(len(monomial) == 1 for monomial in form) and len(form) > 1
        if not of_whole_words or plain_xor:
            return [(frozenset(form.items()), 1)]
        return [(self._as_sum(key), count) for key, count in _polynomial(form)]

    @staticmethod
    def _as_sum(monomial: Monomial) -> Hashable:
        """One that is just a sum must cancel against that sum."""
        if len(monomial) == 1:
            ((word, rotation),) = monomial
            if word.op is Op.SUM and not rotation:
                return word
        return monomial

    def _expand(self, x: Term) -> Addends:
        if x not in self._expansions:
            self._expansions[x] = self._addends(x.args[0]) + self._addends(x.args[1])
        return self._expansions[x]

    def _hash(self, key: Hashable) -> int:
        """Linear, and so the same for sums that will cancel. It is only a hint."""
        if not isinstance(key, Term):
            return hash(key)
        if key not in self._hashes:
            total = 0
            for addend, count in self._expand(key):
                total += count * self._hash(addend)
            self._hashes[key] = total & self.all
        return self._hashes[key]

    def _match(self, x: Term) -> Term:
        """The first sum that was seen to equal x modulo 2^width."""
        if x not in self._first_equal:
            candidates = self._by_hash[self._hash(x)]
            first = next((other for other in candidates if self._cancel(x, other)), x)
            if first is x:
                candidates.append(x)
            self._first_equal[x] = first
        return self._first_equal[x]

    def _cancel(self, a: Term, b: Term) -> bool:
        """Expands the newest sum in a - b, until none is left."""
        difference: dict[Hashable, int] = defaultdict(int)
        sums: list[tuple[int, Term]] = []

        def add(addends: Addends, factor: int) -> None:
            for key, count in addends:
                if isinstance(key, Term) and key not in difference:
                    heappush(sums, (-key.serial, key))
                difference[key] += factor * count

        add([(a, 1), (b, -1)], 1)
        while sums:
            _, newest = heappop(sums)
            if factor := difference.pop(newest) & self.all:
                first = self._first_equal.get(newest, newest)
                add([(first, 1)] if first.serial < newest.serial else self._expand(newest), factor)
        return not any(count & self.all for count in difference.values())


@cache
def words_of_width(width: int) -> Words:
    return Words(width)
