# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Quotients of polynomials over a prime field, on which the curves' specifications can run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from .polynomial import Monomial, Polynomial, accumulate, modulo, multiply
from .ranges import combined, constant


def _order(monomial: Monomial) -> Monomial:
    """Lexicographic, with the last variable foremost."""
    return monomial[::-1]


def _divide(x: Polynomial, divisor: Polynomial, prime: int) -> tuple[Polynomial, Polynomial]:
    """The quotient and the remainder."""
    lead = max(divisor, key=_order)
    needed, inverse = Counter(lead), pow(divisor[lead], -1, prime)
    left = dict(x)
    quotient: Polynomial = {}
    remainder: Polynomial = {}
    while left:
        top = max(left, key=_order)
        powers = Counter(top)
        if needed <= powers:
            step = {tuple(sorted((powers - needed).elements())): left[top] * inverse % prime}
            quotient |= step
            accumulate(left, modulo(multiply(step, divisor), prime), -1)
            left.pop(top, None)
        else:
            remainder[top] = left.pop(top)
    return modulo(quotient, prime), modulo(remainder, prime)


@dataclass(frozen=True, eq=False)
class Rational:
    prime: int
    above: Polynomial
    below: Polynomial = field(default_factory=lambda: constant(1))

    @staticmethod
    def variable(prime: int, number: int) -> "Rational":
        return Rational(prime, {(number,): 1})

    @staticmethod
    def number(prime: int, value: int) -> "Rational":
        return Rational(prime, constant(value % prime))

    def _lift(self, x: "Rational | int") -> "Rational":
        return Rational.number(self.prime, x) if isinstance(x, int) else x

    def _over(self, above: Polynomial, below: Polynomial) -> "Rational":
        if not below:
            raise ZeroDivisionError
        if not any(below):
            above, below = combined({}, above, pow(below[()], -1, self.prime)), constant(1)
        return Rational(self.prime, modulo(above, self.prime), modulo(below, self.prime))

    def __add__(self, other: "Rational | int") -> "Rational":
        x = self._lift(other)
        if x.below == self.below:
            return self._over(combined(self.above, x.above), x.below)
        above = combined(multiply(self.above, x.below), multiply(x.above, self.below))
        return self._over(above, multiply(self.below, x.below))

    def __mul__(self, other: "Rational | int") -> "Rational":
        x = self._lift(other)
        return self._over(multiply(self.above, x.above), multiply(self.below, x.below))

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Rational":
        return self * -1

    def __sub__(self, other: "Rational | int") -> "Rational":
        return self + -other

    def __rsub__(self, other: int) -> "Rational":
        return -self + other

    def __truediv__(self, other: "Rational | int") -> "Rational":
        x = self._lift(other)
        return self._over(multiply(self.above, x.below), multiply(self.below, x.above))

    def __pow__(self, exponent: int) -> "Rational":
        return self * self ** (exponent - 1) if exponent else self._lift(1)

    def __int__(self) -> int:
        if any(self.above) or any(self.below):
            raise ValueError("it is not a constant")
        return self.above.get((), 0)

    def at(self, values: Sequence["Rational"]) -> "Rational":
        """With those in place of the variables, by number."""

        def substituted(x: Polynomial) -> Rational:
            products: dict[Monomial, Rational] = {(): self._lift(1)}
            for monomial in x:
                for end in range(1, len(monomial) + 1):
                    if (part := monomial[:end]) not in products:
                        products[part] = products[part[:-1]] * values[part[-1]]
            return sum((products[monomial] * c for monomial, c in x.items()), self._lift(0))

        return substituted(self.above) / substituted(self.below)

    def is_zero(self, given: Sequence["Rational"] = ()) -> bool:
        """True only if it is 0 wherever all those are, and it is defined."""
        above, below = self.above, self.below
        for zero in given:
            if zero.above:
                above, below = (_divide(x, zero.above, self.prime)[1] for x in (above, below))
        return not above and bool(below)

    def is_nonzero(self, given: Sequence["Rational"]) -> bool:
        """True only if it is not 0 wherever none of those is: it is a product of them."""
        rest = self.above
        for factor in given:
            while rest and any(factor.above):
                quotient, remainder = _divide(rest, factor.above, self.prime)
                if remainder:
                    break
                rest = quotient
        return list(rest) == [()]
