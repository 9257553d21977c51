# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Proves that a number is congruent modulo p to a polynomial in r.

It undoes Horner's rule one step at a time. The number is split into a multiple of r and a rest. The
rest must be the polynomial's constant term, and the multiplier is the number for the next step.
No step needs to know where the code keeps its accumulator, or in which limbs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from .polynomial import Polynomial, accumulate, expand, modulo, multiply, open_names
from .samples import Sample
from .spec.poly1305 import P
from .terms import Value


@dataclass(frozen=True, eq=False)
class InR:
    """higher * r + sum(constant). The specification computes with these in place of ints."""

    higher: "InR | None" = None
    constant: tuple[Value, ...] = ()

    def __add__(self, n: Value) -> "InR":
        return _in_r(self.higher, (*self.constant, n))

    def __mul__(self, r: object) -> "InR":
        return _in_r(self, ())

    def __mod__(self, modulus: int) -> "InR":
        assert modulus == P
        return self

    def evaluate(self, sample: Sample, r: int) -> int:
        total, power = 0, 1
        rest: InR | None = self
        while rest:
            total += power * sum(map(sample, rest.constant))
            rest, power = rest.higher, power * r % P
        return total % P


_in_r = cache(InR)
ZERO = _in_r(None, ())


@dataclass(frozen=True)
class Power:
    """A number that the contract says is congruent to r^exponent."""

    value: Value
    exponent: int


class Prover:
    """For one set of powers, whose inputs are apart from each other and from the message."""

    def __init__(self, powers: Sequence[Power]):
        self._powers = [(expand(power.value), power.exponent) for power in powers]
        self._key = {monomial[0] for form, _ in self._powers for monomial in form}
        # One unknown of each power tells how much of that power there is.
        self._pivots = {}
        for index, (form, _) in enumerate(self._powers):
            (unknown,), coefficient = next(iter(form.items()))
            self._pivots[unknown] = index, pow(coefficient, -1, P)
        self._proved: set[object] = set()

    def _multipliers(self, number: Polynomial) -> dict[int, Polynomial]:
        """A guess, which the caller checks by subtracting."""
        found: dict[int, Polynomial] = {}
        for monomial, coefficient in number.items():
            of_key = [unknown for unknown in monomial if unknown in self._key]
            if len(of_key) == 1 and of_key[0] in self._pivots:
                index, inverse = self._pivots[of_key[0]]
                other = tuple(unknown for unknown in monomial if unknown != of_key[0])
                found.setdefault(index, {})[other] = coefficient * inverse % P
        return found

    def proves(self, x: Value, claim: InR) -> bool:
        # The goal is always that the sum of pending[e] * r^e is congruent to `rest`.
        pending = {0: modulo(expand(x), P)}
        rest: InR | None = claim
        goals = []
        while rest or any(pending.values()):
            goal = rest, frozenset((e, frozenset(part.items())) for e, part in pending.items())
            if goal in self._proved:
                break
            goals.append(goal)

            number = pending.pop(0, {})
            for constant in rest.constant if rest else ():
                accumulate(number, expand(constant), -1)
            for index, multiplier in self._multipliers(number).items():
                form, exponent = self._powers[index]
                accumulate(number, multiply(multiplier, form), -1)
                accumulate(pending.setdefault(exponent, {}), open_names(multiplier))
            if modulo(number, P):
                return False

            pending = {e - 1: modulo(part, P) for e, part in pending.items()}
            rest = rest.higher if rest else None
        self._proved.update(goals)
        return True
