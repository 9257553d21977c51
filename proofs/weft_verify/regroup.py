# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Equality of long chains of XORs, rotations and sums, whatever their bracketing and lane width.

Each side is rebuilt as a term of the same value, in a form that is more likely to be shared. Unlike
linear.py this never looks through a rotation, so the forms stay small over thousands of rounds.
The rewrites are trusted, and tests/test_regroup.py compares them with plain arithmetic.
"""

from collections.abc import Callable
from functools import cache, reduce

from . import terms
from .terms import Op, Term, Value, bits, mask, ones

# Vectors do their logic this many bits at a time, so all logic is cut to that.
LANE = 32

_regrouped: dict[Term, Value] = {}


@cache
def _xor_operands(x: Value) -> tuple[frozenset[Term], int]:
    if isinstance(x, int):
        return frozenset(), x
    if x.op is not Op.XOR:
        return frozenset({x}), 0
    (a, a_constant), (b, b_constant) = map(_xor_operands, x.args)
    return a ^ b, a_constant ^ b_constant


def _sorted_xor(a: Value, b: Value) -> Value:
    (these, this_constant), (those, that_constant) = _xor_operands(a), _xor_operands(b)
    operands: list[Value] = [*sorted(these ^ those, key=lambda term: term.serial)]
    return reduce(terms.xor, [*operands, this_constant ^ that_constant])


_LOGIC: dict[Op, Callable[[Value, Value], Value]] = {
    Op.XOR: _sorted_xor,
    Op.AND: terms.and_,
    Op.OR: terms.or_,
}


def _by_lanes(operation: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
    count = -(-(mask(a) | mask(b)).bit_length() // LANE)
    return terms.join(map(operation, *(terms.split(x, LANE, count) for x in (a, b))), LANE)


def _as_lane_sum(x: Value) -> tuple[Value, ...]:
    """Its two addends, if it is their sum modulo 2^LANE."""
    if isinstance(x, Term) and x.op is Op.FIELDS:
        inner = x.fields[0][1]
        if inner.op is Op.SUM and x is bits(inner, 0, LANE):
            return inner.args
    return ()


@cache
def _lane_sum(a: Value, b: Value) -> Value:
    """Modulo 2^LANE. The parts of a rotation, if added one after the other, are joined first."""
    for first, last in (a, b), (b, a):
        addends = _as_lane_sum(first)
        for rest, part in zip(addends, reversed(addends), strict=True):
            if not mask(part) & mask(last):
                return bits(terms.plus(rest, terms.or_(part, last)), 0, LANE)
    return bits(terms.plus(a, b), 0, LANE)


def _field(at: int, source: Term, start: int, width: int) -> Value:
    in_lane = start + width <= LANE and all(mask(arg) <= ones(LANE) for arg in source.args)
    if source.op is Op.SUM and in_lane:
        whole = _lane_sum(*map(regrouped, source.args))
    else:
        whole = regrouped(source)
    return terms.shift_left(bits(whole, start, width), at)


def _rebuild(term: Term) -> Value:
    if term.op is Op.FIELDS:
        return reduce(terms.or_, [term.constant, *(_field(*field) for field in term.fields)])
    if term.op is Op.SUM:
        return terms.plus(*map(regrouped, term.args))
    if term.op in _LOGIC:
        return _by_lanes(_LOGIC[term.op], *map(regrouped, term.args))
    return term


def regrouped(x: Value) -> Value:
    if isinstance(x, int):
        return x
    if x not in _regrouped:
        for term in terms.below([x], _regrouped):
            _regrouped[term] = _rebuild(term)
    return _regrouped[x]


def same(a: Value, b: Value) -> bool:
    """True only if they are equal for all inputs."""
    return a == b or regrouped(a) == regrouped(b)
