# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Arithmetic on numbers of several limbs, as exact integer polynomials.

As in polynomial.py, a field of bits is the difference of two floors, and a carry that is passed on
cancels. Here a floor also goes away where ranges.py shows it to be constant. Where code makes a
mask of a carry, the proof splits into a case for each value.

tests/test_carries.py compares it with plain arithmetic.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from copy import copy
from typing import TypeVar

from .failure import Undecided
from .polynomial import Polynomial, accumulate, modulo, multiply
from .ranges import Ranges, combined, constant
from .terms import Op, Term, Value, bits, is_mark, mask, maximum, ones

MAX_SPLITS = 4

Result = TypeVar("Result")


class _Split(Exception):
    """x is `low` or one more, and it matters which."""

    def __init__(self, x: Polynomial, low: int):
        self.x, self.low = x, low


class Case:
    """The inputs for which each polynomial in `zeroes` is 0."""

    def __init__(self) -> None:
        self.ranges = Ranges()
        self.zeroes: list[Polynomial] = []
        self._known: dict[Term, Polynomial] = {}
        self._taken: set[Term] = set()
        self._floors: dict[tuple[Term, int], Polynomial] = {}
        self._unknown_floors: dict[Hashable, Polynomial] = {}
        self._remainders: dict[Hashable, Polynomial] = {}
        self._bounds: dict[Term, tuple[int, int]] = {}

    def take_as_unknown(self, x: Value, most: int) -> None:
        """For a term that is at most that, and that nothing has read yet."""
        if isinstance(x, Term):
            self._known[x] = self.ranges.unknown(most)
            self._taken.add(x)

    def _assuming(self, zero: Polynomial) -> "Case":
        twin = copy(self)
        twin.ranges, twin.zeroes, twin._bounds = self.ranges.copy(), [*self.zeroes, zero], {}
        twin._known, twin._floors = self._known.copy(), self._floors.copy()
        twin._unknown_floors = self._unknown_floors.copy()
        # x - p + p needs digits of its own, or the bound that x - p gives it is lost.
        twin._remainders = {}
        twin.ranges.assume_zero(zero)
        return twin

    def each(self, function: Callable[["Case"], Result]) -> Iterator[Result]:
        """Its results in cases that together make up this one."""
        try:
            result = function(self)
        except _Split as split:
            if len(self.zeroes) == MAX_SPLITS:
                raise Undecided("there are too many cases") from None
            for value in split.low, split.low + 1:
                yield from self._assuming(combined(split.x, constant(-value))).each(function)
        else:
            yield result

    def bounds(self, x: Value) -> tuple[int, int]:
        if isinstance(x, int):
            return x, x
        if x not in self._bounds:
            low, high = self.ranges.bounds(self.expand(x))
            self._bounds[x] = max(low, 0), min(high, x.max)
        return self._bounds[x]

    def _decided(self, x: Polynomial) -> int | None:
        """The value of x, if it has one or two."""
        low, high = self.ranges.bounds(x)
        if high == low + 1:
            raise _Split(x, low)
        return low if low == high else None

    def _settled(self, x: Polynomial) -> Polynomial:
        """A constant, if x follows from the carry that a split was on."""
        for zero in self.zeroes:
            last = max(zero)
            same = combined(x, zero, -(x.get(last, 0) // zero[last]))
            if not any(same):
                return same
        return x

    def _is_spill(self, x: Term) -> bool:
        return is_mark(x) and x not in self._taken

    def _addends(self, x: Value, times: int, width: int) -> Iterator[tuple[Value, int]]:
        """With multiples that should add up to x * times, modulo 2^width."""
        if isinstance(x, int):
            yield 1, x * times
        elif x.op is Op.SUM or self._is_spill(x):
            for arg in x.args:
                yield from self._addends(arg, times, width)
        elif x.op is Op.XOR and isinstance(x.args[1], int) and not ~x.args[1] & ones(width):
            yield 1, -times
            yield from self._addends(x.args[0], -times, width)
        elif x.op is Op.FIELDS:
            yield 1, x.constant * times
            for at, source, start, size in x.fields:
                if at + size < width and source.max >> start + size:
                    yield bits(source, start, size), times << at
                elif start or at >= width:
                    yield bits(source, start, source.max.bit_length()), times << at
                else:
                    yield from self._addends(source, times << at, width - at)
        else:
            yield x, times

    def _unwrapped(self, term: Term, shift: int) -> Polynomial | None:
        """term mod 2^shift, for a sum that wraps around only on its way, as 20x - x may."""
        addends = Counter[Value]()
        for addend, times in self._addends(term, 1, shift):
            addends[addend] += times
        total: Polynomial = {}
        low = high = 0
        for addend, times in addends.items():
            ends = [times * end for end in self.bounds(addend)]
            low, high = low + min(ends), high + max(ends)
            accumulate(total, self.expand(addend), times)
        if low >> shift != high >> shift:
            return None
        return combined(total, constant(low >> shift), -1 << shift)

    def _quotient(self, term: Term, shift: int) -> Polynomial:
        x, (low, high), unit = self.expand(term), self.bounds(term), 1 << shift
        if low >> shift == high >> shift:
            return constant(low >> shift)
        if high == low + 1:
            raise _Split(x, low)

        # Montgomery's reduction clears low bits, and so may a case of a split on the lowest.
        equals = (
            combined(x, zero, -x.get(odd, 0) * pow(c, -1, unit) % unit)
            for zero in self.zeroes
            for odd, c in zero.items()
            if odd and c % 2
        )
        for same in x, *equals:
            if not any(modulo(same, unit)):
                return {m: c >> shift for m, c in same.items() if c >> shift}

        # Two halves of a product, or a result and its carry, may come from different terms.
        exact, congruent = ((frozenset(y.items()), shift) for y in (x, modulo(x, unit)))
        if exact in self._unknown_floors:
            return self._unknown_floors[exact]
        remainder = self._remainders.get(congruent) or self._unwrapped(term, shift)
        if remainder is not None and not modulo(whole := combined(x, remainder, -1), unit):
            return {monomial: c >> shift for monomial, c in whole.items()}

        floor = self._unknown_floors[exact] = self.ranges.floor(x, shift)
        self._remainders[congruent] = combined(x, floor, -unit)
        return floor

    def _floor(self, term: Term, shift: int) -> Polynomial:
        if not shift:
            return self._settled(self.expand(term))
        if not term.max >> shift:
            return {}
        if (term, shift) not in self._floors:
            self._floors[term, shift] = self._quotient(term, shift)
        return self._floors[term, shift]

    def _field(self, source: Term, start: int, width: int) -> Polynomial:
        # A spilled word and its copy in a register must share their floors.
        if self._is_spill(source):
            return self.expand(bits(source.args[0], start, width))
        return combined(self._floor(source, start), self._floor(source, start + width), -1 << width)

    def _fields(self, x: Term) -> Polynomial:
        total = constant(x.constant)
        parts = [field[1:] for field in x.fields]
        for at, source, start, width in x.fields:
            part = self._field(source, start, width)
            is_spread = width == 1 and parts.count((source, start, width)) > 1
            value = self._decided(part) if is_spread else None
            accumulate(total, part if value is None else constant(value), 1 << at)
        return total

    def _masked(self, x: Term) -> Value:
        """What an AND comes to if one side is a mask, and else itself."""
        for kept, other in x.args[::-1], x.args:
            low, high = self.bounds(other)
            if low == high == 0:
                return 0
            if low == high and not mask(kept) & ~low:
                return kept
        return x

    def _xor_operands(self, x: Value) -> tuple[set[Term], int]:
        if isinstance(x, int):
            return set(), x
        if x.op is Op.XOR:
            (a, a_constant), (b, b_constant) = map(self._xor_operands, x.args)
            return a ^ b, a_constant ^ b_constant
        if x.op is Op.AND and (masked := self._masked(x)) is not x:
            return self._xor_operands(masked)
        return {x}, 0

    def _bitwise(self, x: Term) -> Polynomial | None:
        """Selections and complements."""
        operands, flipped = self._xor_operands(x)
        if not operands:
            return constant(flipped)
        only, *others = operands
        if others or only is x:
            return None
        if not flipped:
            return self.expand(only)
        if not only.mask & ~flipped:
            return combined(constant(flipped), self.expand(only), -1)
        low, high = self.bounds(only)
        return constant(low ^ flipped) if low == high else None

    def _disjoint_sum(self, x: Term) -> Polynomial | None:
        small, large = sorted(x.args, key=maximum)
        if modulo(self.expand(large), ones(maximum(small).bit_length()) + 1):
            return None
        return combined(self.expand(small), self.expand(large))

    def _product(self, x: Term) -> Polynomial | None:
        factors = []
        for arg in x.args:
            value = self._decided(self.expand(arg)) if maximum(arg) == 1 else None
            factors.append(self.expand(arg) if value is None else constant(value))
        if all(map(any, factors)) and any(map(self.ranges.has_floors, factors)):
            return None
        return multiply(*factors)

    def _operation(self, x: Term) -> Polynomial | None:
        match x.op:
            case Op.SUM:
                return combined(self.expand(x.args[0]), self.expand(x.args[1]))
            case Op.PRODUCT:
                return self._product(x)
            case Op.FIELDS:
                return self._fields(x)
            case Op.XOR | Op.AND:
                return self._bitwise(x)
            case Op.OR:
                return self._disjoint_sum(x)
            case Op.EQUAL:
                a, b = map(self.expand, x.args)
                difference = self._decided(combined(a, b, -1))
                return None if difference is None else constant(int(difference == 0))
        return self.expand(x.args[0]) if is_mark(x) else None

    def expand(self, x: Value) -> Polynomial:
        """The caller must not change the result. What has no rule becomes an unknown."""
        if isinstance(x, int):
            return constant(x)
        if x not in self._known:
            result = self._operation(x)
            self._known[x] = self.ranges.unknown(x.max) if result is None else result
        return self._known[x]

    def residue(self, x: Polynomial, prime: int) -> Polynomial:
        """One that is congruent to x in this case, without the carries that it was split on."""
        for zero in reversed(self.zeroes):
            last = max(zero)
            if zero[last] % prime:
                x = combined(x, zero, -x.get(last, 0) * pow(zero[last], -1, prime))
        return modulo(x, prime)
