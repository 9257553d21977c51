# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Terms as integer polynomials, in which carries cancel.

A field of bits is the difference of two floors: bits(x, a, w) = x // 2^a - 2^w * (x // 2^(a + w)).
Each floor is an unknown, or 0 where the bound on x says so. If code moves a carry to the next limb,
its floor cancels. If code drops one that can be set, it stays, and the proof fails.

A factor that itself holds products or carries becomes a named unknown, which keeps the
degree at 2.
"""

from collections.abc import Hashable
from functools import reduce
from math import gcd
from typing import TypeAlias

from .terms import Op, Term, Value

# Its unknowns, by number, in order.
Monomial: TypeAlias = tuple[int, ...]
Polynomial: TypeAlias = dict[Monomial, int]

_unknowns: dict[Hashable, int] = {}
_definitions: dict[int, Polynomial] = {}
_carries: set[int] = set()
_expanded: dict[Term, Polynomial] = {}
_factors: dict[Term, Polynomial] = {}


def _unknown(key: Hashable) -> int:
    return _unknowns.setdefault(key, len(_unknowns))


def accumulate(total: Polynomial, addend: Polynomial, factor: int = 1) -> None:
    for monomial, coefficient in addend.items():
        if value := total.get(monomial, 0) + factor * coefficient:
            total[monomial] = value
        else:
            total.pop(monomial, None)


def multiply(a: Polynomial, b: Polynomial) -> Polynomial:
    product: Polynomial = {}
    for left, coefficient in a.items():
        accumulate(product, {tuple(sorted(left + right)): c for right, c in b.items()}, coefficient)
    return product


def modulo(polynomial: Polynomial, modulus: int) -> Polynomial:
    return {monomial: rest for monomial, c in polynomial.items() if (rest := c % modulus)}


def _floor(term: Term, shift: int) -> Polynomial:
    if not shift:
        return expand(term)
    if not term.max >> shift:
        return {}
    unknown = _unknown((term, shift))
    if term.op in (Op.SUM, Op.PRODUCT):
        _carries.add(unknown)
    return {(unknown,): 1}


def as_factor(x: Value) -> Polynomial:
    """A polynomial of degree 1 at most. Multiples of one number share their unknown."""
    if isinstance(x, int):
        return expand(x)
    if x not in _factors:
        whole = expand(x)
        if any(len(monomial) > 1 or _carries.intersection(monomial) for monomial in whole):
            common = reduce(gcd, whole.values())
            definition = {monomial: c // common for monomial, c in whole.items()}
            name = _unknown(frozenset(definition.items()))
            _definitions[name] = definition
            whole = {(name,): common}
        _factors[x] = whole
    return _factors[x]


def open_names(linear: Polynomial) -> Polynomial:
    """Puts back what the named unknowns stand for."""
    opened: Polynomial = {}
    for monomial, coefficient in linear.items():
        definition = _definitions.get(monomial[0]) if len(monomial) == 1 else None
        accumulate(opened, definition or {monomial: 1}, coefficient)
    return opened


def expand(x: Value) -> Polynomial:
    """The caller must not change the result."""
    if isinstance(x, int):
        return {(): x} if x else {}
    if x in _expanded:
        return _expanded[x]

    result: Polynomial = {}
    if x.op is Op.SUM:
        for arg in x.args:
            accumulate(result, expand(arg))
    elif x.op is Op.PRODUCT:
        a, b = x.args
        if isinstance(b, int):
            accumulate(result, expand(a), b)
        else:
            result = multiply(as_factor(a), as_factor(b))
    elif x.op is Op.FIELDS:
        accumulate(result, expand(x.constant))
        for at, source, start, width in x.fields:
            accumulate(result, _floor(source, start), 1 << at)
            accumulate(result, _floor(source, start + width), -1 << at + width)
    else:
        result = {(_unknown((x, 0)),): 1}
    _expanded[x] = result
    return result
