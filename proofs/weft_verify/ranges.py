# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Bounds on polynomials whose unknowns include carries.

Bounding each carry alone cannot show that a sum of several limbs never overflows. So a floor
x // 2^k is rewritten as (x - digit) / 2^k, for a digit under 2^k. The carries within a chain then
cancel, and leave the whole sum less its digits, which intervals bound well.
"""

from copy import copy
from math import gcd, prod

from .failure import Undecided
from .polynomial import Monomial, Polynomial, accumulate

# Coefficients are held times 2^this, which leaves room for a chain's divisions.
_FRACTION_BITS = 1280


def combined(a: Polynomial, b: Polynomial, factor: int = 1) -> Polynomial:
    total = dict(a)
    accumulate(total, b, factor)
    return total


def constant(value: int) -> Polynomial:
    return {(): value} if value else {}


class Ranges:
    """Some unknowns, and what is known of them."""

    def __init__(self) -> None:
        self._most: list[int] = []  # of each unknown, or of a floor's digit
        self._floors: dict[Monomial, Polynomial] = {}
        self._limits: list[tuple[Monomial, Polynomial]] = []
        self._zeroes: list[Polynomial] = []

    def copy(self) -> "Ranges":
        twin = copy(self)
        twin.__dict__ = {name: copy(value) for name, value in vars(self).items()}
        return twin

    def unknown(self, most: int) -> Polynomial:
        """A new one, from 0 to `most`."""
        self._most.append(most)
        return {(len(self._most) - 1,): 1}

    def floor(self, x: Polynomial, shift: int) -> Polynomial:
        """A new unknown for x // 2^shift. It must never be multiplied by another."""
        digit = self.unknown((1 << shift) - 1)
        exact = combined(self._in_digits(x), digit, -1 << _FRACTION_BITS)
        if any(c & (1 << shift) - 1 for c in exact.values()):
            raise Undecided("a chain of carries is too long")
        self._floors[max(digit)] = {monomial: c >> shift for monomial, c in exact.items()}
        return digit

    def has_floors(self, x: Polynomial) -> bool:
        return any(monomial in self._floors for monomial in x)

    def assume_at_most(self, x: Polynomial, most: int) -> None:
        """Of a number with positive coefficients and no floors."""
        self._limits.append((max(x, key=x.__getitem__), combined(x, constant(-most))))

    def assume_zero(self, x: Polynomial) -> None:
        digits = self._in_digits(x)
        if common := gcd(*digits.values()):
            self._zeroes.append({monomial: c // common for monomial, c in digits.items()})

    def _in_digits(self, x: Polynomial) -> Polynomial:
        total = {m: c << _FRACTION_BITS for m, c in x.items() if m not in self._floors}
        for monomial, c in x.items():
            if monomial in self._floors:
                accumulate(total, self._floors[monomial], c)
        return total

    def _by_intervals(self, digits: Polynomial) -> int:
        most = self._most.__getitem__
        return sum(c * prod(map(most, m)) for m, c in digits.items() if c > 0 or not m)

    def _upper(self, digits: Polynomial) -> int:
        """Taking away a positive multiple of a limit, which is at most 0, only adds to a number."""
        best = self._by_intervals(digits)
        for top, limit in self._limits:
            if (times := digits.get(top, 0) // limit[top]) > 0:
                other = combined(digits, limit, -times)
                if (bound := self._by_intervals(other)) < best:
                    digits, best = other, bound
        return best >> _FRACTION_BITS

    def bounds(self, x: Polynomial) -> tuple[int, int]:
        """The least and the most that x can be, or further apart."""
        forms = [self._in_digits(x)]
        for zero in reversed(self._zeroes):
            for form in forms[:]:
                if last := max(form.keys() & zero.keys(), default=()):
                    forms.append(combined(form, zero, -(form[last] // zero[last])))
        negated = ({monomial: -c for monomial, c in form.items()} for form in forms)
        return -min(map(self._upper, negated)), min(map(self._upper, forms))
