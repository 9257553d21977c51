# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What some limbs hold, as a polynomial in a core's inputs modulo a prime, and their bounds.

A core that chains field operations stores each result, and loads it again. Any run of stored words
that is proved to be a polynomial in earlier elements becomes an element too. Later proofs know only
its value and its bounds, so each is of one operation, in whatever order the core takes them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from .carries import Case
from .failure import Undecided
from .machine import Store
from .memory import Region
from .polynomial import Polynomial, accumulate, modulo, multiply
from .ranges import constant
from .rational import Rational
from .samples import Sample
from .terms import Term, Value, below, ones

LIMB_BYTES = 8
# Several times the size of a product with its reduction.
MAX_OPERATION_TERMS = 1500


@dataclass(frozen=True)
class Shape:
    """Limb i counts 2^(radix * i) times. `most` bounds their sum."""

    radix: int
    limb_most: tuple[int, ...]
    most: int

    @staticmethod
    def under(limit: int) -> "Shape":
        """As few full limbs as will do."""
        lower = ((limit - 1).bit_length() - 1) // 64
        return Shape(64, (ones(64),) * lower + (limit - 1 >> 64 * lower,), limit - 1)

    @staticmethod
    def each_under(limit: int, radix: int, count: int) -> "Shape":
        return Shape(radix, (limit - 1,) * count, sum(limit - 1 << radix * i for i in range(count)))

    @property
    def count(self) -> int:
        return len(self.limb_most)

    def number(self, limbs: Iterable[int]) -> int:
        return sum(limb << self.radix * i for i, limb in enumerate(limbs))

    def limbs(self, number: int) -> list[int]:
        return [number >> self.radix * i & ones(self.radix) for i in range(self.count)]

    def allows(self, limbs: Sequence[int]) -> bool:
        return self.contains(Shape(self.radix, tuple(limbs), self.number(limbs)))

    def contains(self, other: "Shape") -> bool:
        pairs = zip(other.limb_most, self.limb_most, strict=True)
        return other.most <= self.most and all(theirs <= own for theirs, own in pairs)


@dataclass(frozen=True, eq=False)
class Element:
    limbs: tuple[Value, ...]
    shape: Shape
    value: Rational

    def sampled(self, sample: Sample) -> list[int]:
        return [sample(limb) for limb in self.limbs]


def _whole(case: Case, limbs: Sequence[Value], radix: int) -> Polynomial:
    total: Polynomial = {}
    for i, limb in enumerate(limbs):
        accumulate(total, case.expand(limb), 1 << radix * i)
    return total


class Elements:
    """Those that are known so far, starting with a core's inputs."""

    def __init__(self, prime: int, inputs: Iterable[Element]):
        self.prime = prime
        self._by_limbs: dict[tuple[Value, ...], Element] = {}
        self._owners: dict[Term, Element] = {}
        self._cases: dict[frozenset[Element], Case] = {}
        for element in inputs:
            self._add(element)

    def _add(self, element: Element) -> None:
        self._by_limbs[element.limbs] = element
        self._owners |= {limb: element for limb in element.limbs if isinstance(limb, Term)}
        self._cases.clear()

    def _case(self, operands: Sequence[Element]) -> Case:
        """All values of the operands within their bounds."""
        key = frozenset(operands)
        if key not in self._cases:
            case = self._cases[key] = Case()
            for each in operands:
                for limb, most in zip(each.limbs, each.shape.limb_most, strict=True):
                    case.take_as_unknown(limb, most)
            wholes = [(_whole(case, x.limbs, x.shape.radix), x.shape.most) for x in operands]
            for (a, a_most), (b, b_most) in combinations_with_replacement(wholes, 2):
                case.ranges.assume_at_most(multiply(a, b), a_most * b_most)
            for whole, most in wholes:
                case.ranges.assume_at_most(whole, most)
        return self._cases[key]

    def _in_operands(self, case: Case, x: Polynomial, operands: Sequence[Element]) -> Polynomial:
        """x, with operand i as unknown i. The lowest limbs tell the coefficients."""
        lowest = {max(case.expand(each.limbs[0]))[0]: i for i, each in enumerate(operands)}
        wholes = [_whole(case, each.limbs, each.shape.radix) for each in operands]
        found, rest = {}, dict(x)
        for monomial, c in x.items():
            if all(unknown in lowest for unknown in monomial):
                factors = tuple(sorted(lowest[unknown] for unknown in monomial))
                found[factors], product = c, constant(c)
                for i in factors:
                    product = multiply(product, wholes[i])
                accumulate(rest, product, -1)
        if modulo(rest, self.prime):
            raise Undecided("it is no polynomial in earlier elements")
        return found

    def prove(self, limbs: tuple[Value, ...], radix: int) -> Element:
        """Raises Undecided unless they are a few operations away from known elements."""
        if limbs in self._by_limbs and self._by_limbs[limbs].shape.radix == radix:
            return self._by_limbs[limbs]
        inner = below(limbs, self._owners)
        if len(inner) > MAX_OPERATION_TERMS:
            raise Undecided("it is too far from any earlier element")
        read = {*limbs, *(arg for term in inner for arg in term.args)}
        operands = [each for each in self._by_limbs.values() if read.intersection(each.limbs)]

        def in_case(case: Case) -> tuple[Polynomial, list[int]]:
            whole = _whole(case, limbs, radix)
            formula = self._in_operands(case, case.residue(whole, self.prime), operands)
            return formula, [*(case.bounds(x)[1] for x in limbs), case.ranges.bounds(whole)[1]]

        formulas, bounds = zip(*self._case(operands).each(in_case), strict=True)
        if any(formula != formulas[0] for formula in formulas):
            raise Undecided("it is not the same polynomial in every case")
        *limb_most, most = (max(column) for column in zip(*bounds, strict=True))
        value = Rational(self.prime, formulas[0]).at([each.value for each in operands])
        return Element(limbs, Shape(radix, tuple(limb_most), most), value)

    def follow(self, stores: Iterable[Store], like: Shape) -> None:
        """Learns the elements among a core's stores. The other stores are spills."""
        fresh: dict[tuple[Region, int], Term] = {}
        size = LIMB_BYTES * like.count
        for region, offset, word in stores:
            fresh[region, offset] = word
            for start in range(offset - size + LIMB_BYTES, offset + 1, LIMB_BYTES):
                places = [(region, at) for at in range(start, start + size, LIMB_BYTES)]
                limbs = tuple(fresh[place] for place in places if place in fresh)
                if len(set(limbs).difference(self._owners)) == like.count:
                    try:
                        self._add(self.prove(limbs, like.radix))
                    except Undecided:
                        continue
