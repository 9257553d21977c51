# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Lengths, counters and addresses that are not known: integer sums of unknowns.

A quotient by a constant is an unknown too, so masks and shifts stay in linear arithmetic. Comparing
two numbers gives a Condition. Using that as a bool asks the path's facts, which may split the path.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import gcd
from typing import ClassVar, TypeAlias

INFINITY = 1 << 256


class Unknown:
    """`mask` has a bit for it and for each that it is defined by; `inputs` lacks the quotients."""

    every: ClassVar[list["Unknown"]] = []
    secrets: ClassVar[int] = 0
    addresses: ClassVar[int] = 0
    quotients: ClassVar[int] = 0

    def __init__(self, name: str, low: int, high: int, of: "tuple[Affine, int] | None" = None):
        self.name, self.low, self.high, self.of = name, low, high, of
        self.serial = len(Unknown.every)
        self.bit = 1 << self.serial
        self.mask: int = self.bit | (of[0].mask if of else 0)
        self.inputs: int = of[0].inputs if of else self.bit
        self.alone: Affine = _interned(((self, 1),), 0)
        Unknown.every.append(self)
        Unknown.quotients |= self.bit if of else 0


Parts: TypeAlias = tuple[tuple[Unknown, int], ...]


class Affine:
    """They are interned, so `is` tells whether two are written alike."""

    __slots__ = ("constant", "inputs", "mask", "parts")

    def __init__(self, parts: Parts, constant: int):
        self.parts, self.constant, self.mask, self.inputs = parts, constant, 0, 0
        for unknown, _ in parts:
            self.mask |= unknown.mask
            self.inputs |= unknown.inputs

    def __repr__(self) -> str:
        text = " ".join(f"{factor:+} {unknown.name}" for unknown, factor in self.parts)
        return f"({text} {self.constant:+})"

    __hash__ = object.__hash__

    def __add__(self, other: "Number") -> "Number":
        return _combine(self, other, 1)

    __radd__ = __add__

    def __sub__(self, other: "Number") -> "Number":
        return _combine(self, other, -1)

    def __rsub__(self, other: int) -> "Number":
        return _combine(other, self, -1)

    def __mul__(self, factor: int) -> "Number":
        return _combine(0, self, factor)

    __rmul__ = __mul__

    def __neg__(self) -> "Number":
        return self * -1

    def __floordiv__(self, divisor: int) -> "Number":
        return _quotient(self, divisor)

    def __mod__(self, divisor: int) -> "Number":
        return self - self // divisor * divisor

    def __ge__(self, other: "Number") -> "Truth":
        return within(self - other, 0, INFINITY)

    def __gt__(self, other: "Number") -> "Truth":
        return within(self - other, 1, INFINITY)

    def __le__(self, other: "Number") -> "Truth":
        return within(self - other, -INFINITY, 0)

    def __lt__(self, other: "Number") -> "Truth":
        return within(self - other, -INFINITY, -1)

    def __eq__(self, other: "Number") -> "Truth":  # type: ignore[override]
        return within(self - other, 0, 0)

    def __ne__(self, other: "Number") -> "Truth":  # type: ignore[override]
        return no(self == other)

    def __bool__(self) -> bool:
        return bool(self != 0)


Number: TypeAlias = int | Affine


@cache
def _interned(parts: Parts, constant: int) -> Affine:
    return Affine(parts, constant)


def sum_of(parts: Iterable[tuple[Unknown, int]], constant: int = 0) -> Number:
    kept = tuple(sorted((part for part in parts if part[1]), key=lambda part: part[0].serial))
    return _interned(kept, constant) if kept else constant


def parts_of(x: Number) -> tuple[Parts, int]:
    return ((), x) if isinstance(x, int) else (x.parts, x.constant)


def mask_of(x: Number) -> int:
    return 0 if isinstance(x, int) else x.mask


def alike(a: Number, b: Number) -> bool:
    return a is b or (isinstance(a, int) and isinstance(b, int) and a == b)


@cache
def _combine(a: Number, b: Number, factor: int) -> Number:
    (a_parts, a_constant), (b_parts, b_constant) = parts_of(a), parts_of(b)
    factors = dict(a_parts)
    for unknown, times in b_parts:
        factors[unknown] = factors.get(unknown, 0) + factor * times
    return sum_of(factors.items(), a_constant + factor * b_constant)


@cache
def unknown(name: str, low: int, high: int, secret: bool = False, address: bool = False) -> Affine:
    new = Unknown(name, low, high)
    Unknown.secrets |= new.bit * secret
    Unknown.addresses |= new.bit * address
    return new.alone


def hull(x: Number, bounds: Callable[[Unknown], tuple[int, int]]) -> tuple[int, int]:
    """The least and the most that x can be, if its unknowns are independent."""
    parts, low = parts_of(x)
    high = low
    for part, factor in parts:
        least, most = bounds(part)
        low += factor * (least if factor > 0 else most)
        high += factor * (most if factor > 0 else least)
    return low, high


def _declared(part: Unknown) -> tuple[int, int]:
    return part.low, part.high


def without_multiples(x: Number, modulus: int) -> Number:
    """A simpler number that is congruent to x."""
    parts, constant = parts_of(x)
    return sum_of((part for part in parts if part[1] % modulus), constant)


# The bounds of each remainder, by its form.
REMAINDERS: dict[Affine, tuple[int, int]] = {}


@cache
def _quotient(x: Affine, divisor: int) -> Number:
    """Rounded down. Whatever can leave the quotient does, so that equal ones are one unknown."""
    whole = sum_of(
        ((u, k // divisor) for u, k in x.parts if not k % divisor), x.constant // divisor
    )
    if not alike(whole, 0):
        return whole + (x - whole * divisor) // divisor
    (first, factor), *others = x.parts
    if factor < 0:
        return -((divisor - 1 - x) // divisor)
    if (common := gcd(divisor, *(k for _, k in x.parts))) > 1:
        smaller = sum_of(((u, k // common) for u, k in x.parts), x.constant // common)
        return smaller // (divisor // common)
    if first.of and factor == 1 and not others:
        return (first.of[0] + x.constant * first.of[1]) // (divisor * first.of[1])

    low, high = (end // divisor for end in hull(x, _declared))
    if low == high:
        return low
    quotient = Unknown(f"[{x} / {divisor}]", low, high, (x, divisor)).alone
    remainder = within(x - quotient * divisor, 0, divisor - 1)
    if isinstance(remainder, Within):
        least, most = REMAINDERS.get(remainder.form, (-INFINITY, INFINITY))
        ((low, high),) = remainder.spans
        REMAINDERS[remainder.form] = max(least, low), min(most, high)
    return quotient


def times(a: Number, b: Number) -> Number:
    """Multiplied out. The product of two unknowns is a third, of which only bounds are known."""
    (a_parts, a_constant), (b_parts, b_constant) = parts_of(a), parts_of(b)
    products = (_product(frozenset((u, v))) * (j * k) for u, j in a_parts for v, k in b_parts)
    return sum(products, a * b_constant + (b - b_constant) * a_constant)


@cache
def _product(factors: frozenset[Unknown]) -> Affine:
    u, *_, v = sorted([*factors, *factors], key=lambda each: each.serial)
    ends = [x * y for x in _declared(u) for y in _declared(v)]
    new = Unknown(f"[{u.name} * {v.name}]", min(ends), max(ends))
    Unknown.secrets |= new.bit * bool((u.mask | v.mask) & Unknown.secrets)
    return new.alone


def inputs_in(mask: int) -> int:
    return mask & ~Unknown.quotients


def round_down(x: Number, unit: int) -> Number:
    return x // unit * unit


def round_up(x: Number, unit: int) -> Number:
    return round_down(x + (unit - 1), unit)


@cache
def form_of(x: Affine) -> tuple[Affine, int]:
    """x is its constant plus the factor times the form, which all its multiples share."""
    factor = gcd(*(k for _, k in x.parts)) * (1 if x.parts[0][1] > 0 else -1)
    return _interned(tuple((u, k // factor) for u, k in x.parts), 0), factor


class Condition:
    mask: int
    # Whether it holds on the path that is running: see facts.py.
    decide: ClassVar[Callable[["Condition"], bool]]

    def __bool__(self) -> bool:
        return Condition.decide(self)


Truth: TypeAlias = bool | Condition
Spans: TypeAlias = tuple[tuple[int, int], ...]


@dataclass(eq=False)
class Within(Condition):
    """The form lies in one of the spans, which are in order and do not touch."""

    form: Affine
    spans: Spans
    mask: int


@dataclass(eq=False)
class Joined(Condition):
    needs_all: bool
    members: tuple[Condition, ...]
    mask: int


@cache
def _in_spans(form: Affine, spans: Spans) -> Truth:
    if spans in ((), ((-INFINITY, INFINITY),)):
        return bool(spans)
    return Within(form, spans, form.mask)


@cache
def within(x: Number, low: int, high: int) -> Truth:
    if isinstance(x, int):
        return low <= x <= high
    form, factor = form_of(x)
    shift = x.constant
    if factor < 0:
        low, high, shift, factor = -high, -low, -shift, -factor
    least = low if low == -INFINITY else -((shift - low) // factor)
    most = high if high == INFINITY else (high - shift) // factor
    return _in_spans(form, ((least, most),) if least <= most else ())


@cache
def no(condition: Truth) -> Truth:
    if isinstance(condition, Within):
        starts = -INFINITY, *(high + 1 for _, high in condition.spans)
        ends = *(low - 1 for low, _ in condition.spans), INFINITY
        gaps = tuple(gap for gap in zip(starts, ends, strict=True) if gap[0] <= gap[1])
        return _in_spans(condition.form, gaps)
    if isinstance(condition, Joined):
        return _joined(not condition.needs_all, tuple(map(no, condition.members)))
    return not condition


@cache
def _joined(needs_all: bool, members: tuple[Condition, ...]) -> Condition:
    mask = 0
    for member in members:
        mask |= member.mask
    return Joined(needs_all, members, mask) if len(members) > 1 else members[0]


def _both(a: Within, b: Within) -> Truth:
    cuts = ((max(x[0], y[0]), min(x[1], y[1])) for x in a.spans for y in b.spans)
    return _in_spans(a.form, tuple(cut for cut in cuts if cut[0] <= cut[1]))


@cache
def every(*conditions: Truth) -> Truth:
    found: dict[Affine | Condition, Condition] = {}
    for condition in conditions:
        key = condition.form if isinstance(condition, Within) else condition
        earlier = found.get(key) if isinstance(key, Affine) else None
        if isinstance(condition, Within) and isinstance(earlier, Within):
            condition = _both(condition, earlier)
        if condition is False:
            return False
        if isinstance(condition, Condition) and not isinstance(key, bool):
            found[key] = condition
    return _joined(True, tuple(found.values())) if found else True


def some(*conditions: Truth) -> Truth:
    return no(every(*map(no, conditions)))


def one_of(x: Number, values: Iterable[int]) -> Truth:
    return some(*(x == value for value in values))


def among(x: Number, values: Sequence[int]) -> Truth:
    if isinstance(values, range):
        return every(within(x, values[0], values[-1]), (x - values[0]) % values.step == 0)
    return one_of(x, values)


# Each divisor that was not known, with a quotient by it.
DIVISIONS: set[frozenset[Number]] = set()


@cache
def divided(x: Number, by: Affine) -> tuple[Affine, Number, Truth]:
    """The quotient and the remainder of two words, and what holds of them unless `by` is 0."""
    quotient = Unknown(f"[{x} / {by}]", 0, 2**64 - 1).alone
    rest = x - times(quotient, by)
    DIVISIONS.add(frozenset((by, quotient)))
    # A loop's first turns run one by one, so a path may come to know a small divisor.
    if_small = (some(by != n, x - rest == quotient * n) for n in range(1, 5))
    if_zero = some(every(quotient == 0, rest == x), every(quotient > 0, x - rest >= by))
    return quotient, rest, every(rest >= 0, rest < by, quotient <= x, if_zero, *if_small)
