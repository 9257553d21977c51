# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Natural numbers that depend on secrets.

A value is an int or a Term. Neither has a width: sums and products are exact, and a machine's
wrap-around is a bits() of them. Terms are interned and kept in a light normal form, so that the
same computation gives the same object, however the compiler shuffled or split its words.

Every rewrite here is trusted. tests/test_terms.py compares them with plain arithmetic.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, reduce
from math import prod
from operator import and_ as int_and
from operator import or_ as int_or
from operator import xor as int_xor
from typing import TypeAlias


class Op(Enum):
    INPUT = auto()
    SUM = auto()
    PRODUCT = auto()
    XOR = auto()
    AND = auto()
    OR = auto()
    EQUAL = auto()  # 1 or 0
    FIELDS = auto()  # disjoint bit fields of other terms, and a constant between them
    CALL = auto()  # of an Opaque function


class Term:
    """`max` bounds it, and `mask` has every bit that its fields, or it as one, take up."""

    __slots__ = ("args", "constant", "fields", "function", "mask", "max", "name", "op", "serial")

    op: Op
    args: tuple["Value", ...]
    max: int
    mask: int
    serial: int  # greater than that of every term below it
    name: str  # of an INPUT
    fields: tuple["Field", ...]  # of FIELDS, lowest first
    constant: int  # of FIELDS
    function: "Opaque"  # of a CALL

    def __repr__(self) -> str:
        return self.name if self.op is Op.INPUT else f"<{self.op.name.lower()} {self.serial}>"


Value: TypeAlias = int | Term
# Its position in the whole, the term that it is from, its position there, and its width.
Field: TypeAlias = tuple[int, Term, int, int]

_interned: dict[object, Term] = {}


def ones(width: int) -> int:
    return (1 << width) - 1


def maximum(x: Value) -> int:
    return x if isinstance(x, int) else x.max


def mask(x: Value) -> int:
    return x if isinstance(x, int) else x.mask


def _intern(key: object, op: Op, args: tuple[Value, ...], most: int, extent: int = 0) -> Term:
    term = _interned[key] = Term()
    term.op, term.args, term.serial = op, args, len(_interned)
    term.max, term.mask = most, extent or ones(most.bit_length())
    return term


def _commutative(op: Op, a: Value, b: Value, most: int) -> Term:
    """A constant operand comes last."""
    if isinstance(a, int) or (isinstance(b, Term) and b.serial < a.serial):
        a, b = b, a
    return _interned.get((op, a, b)) or _intern((op, a, b), op, (a, b), most)


@cache
def secret(name: str, most: int) -> Term:
    """Any number from 0 to `most`."""
    term = _intern((name, most), Op.INPUT, (), most)
    term.name = name
    return term


@dataclass(frozen=True, eq=False)
class Opaque:
    """A function that terms name but do not look into. Its results have `width` bits."""

    compute: Callable[..., int]
    width: int

    def __call__(self, *args: Value) -> Value:
        if all(isinstance(arg, int) for arg in args):
            return self.compute(*args)
        key = self, *args
        term = _interned.get(key) or _intern(key, Op.CALL, args, ones(self.width))
        term.function = self
        return term


def opaque(width: int) -> Callable[[Callable[..., int]], Opaque]:
    return lambda compute: Opaque(compute, width)


_MARKS = [Opaque(int, width) for width in range(65)]


def mark(word: Term) -> Term:
    """The same number, which no rewrite looks into, so that its later uses can be found."""
    marked = word if is_mark(word) else _MARKS[word.max.bit_length()](word)
    assert isinstance(marked, Term)
    return marked


def is_mark(x: Term) -> bool:
    return x.op is Op.CALL and x.function in _MARKS


def _fields(x: Value) -> tuple[Sequence[Field], int]:
    if isinstance(x, int):
        return (), x
    if x.op is Op.FIELDS:
        return x.fields, x.constant
    return ((0, x, 0, x.max.bit_length()),), 0


def _assemble(fields: Iterable[Field], constant: int) -> Value:
    merged: list[Field] = []
    for field in sorted(fields, key=lambda field: field[0]):
        at, source, start, width = field
        if merged and merged[-1][1] is source:
            last_at, _, last_start, last_width = merged[-1]
            if at == last_at + last_width and start == last_start + last_width:
                merged[-1] = (last_at, source, last_start, last_width + width)
                continue
        merged.append(field)

    if not merged:
        return constant
    source = merged[0][1]
    if not constant and merged == [(0, source, 0, source.max.bit_length())]:
        return source

    key = (constant, *merged)
    if term := _interned.get(key):
        return term
    most = extent = constant
    for at, source, start, width in merged:
        most += min(source.max >> start, ones(width)) << at
        extent |= ones(width) << at
    term = _intern(key, Op.FIELDS, tuple(field[1] for field in merged), most, extent)
    term.fields, term.constant = tuple(merged), constant
    return term


def _cut(fields: Iterable[Field], low: int, width: int, to: int) -> Iterable[Field]:
    """Moves bits `low` to `low + width` of the whole to position `to`."""
    for at, source, start, size in fields:
        first, end = max(at, low), min(at + size, low + width)
        if first < end:
            yield first - low + to, source, start + first - at, end - first


@cache
def bits(x: Value, low: int, width: int) -> Value:
    fields, constant = _fields(x)
    return _assemble(_cut(fields, low, width, 0), constant >> low & ones(width))


@cache
def shift_left(x: Value, by: int) -> Value:
    fields, constant = _fields(x)
    return _assemble(_cut(fields, 0, mask(x).bit_length(), by), constant << by)


def _overlay(a: Value, b: Value) -> Value:
    """Of two values with no bit in common: their OR, their XOR and their sum."""
    (a_fields, a_constant), (b_fields, b_constant) = _fields(a), _fields(b)
    return _assemble((*a_fields, *b_fields), a_constant | b_constant)


def _disjoint(a: Value, b: Value) -> bool:
    return not mask(a) & mask(b)


@cache
def _join(parts: tuple[Value, ...], width: int) -> Value:
    fields: list[Field] = []
    constant = 0
    for i, part in enumerate(parts):
        part_fields, part_constant = _fields(part)
        fields += _cut(part_fields, 0, width, i * width)
        constant |= (part_constant & ones(width)) << i * width
    return _assemble(fields, constant)


def join(parts: Iterable[Value], width: int) -> Value:
    """The low `width` bits of each part, with the first part lowest."""
    return _join(tuple(parts), width)


@cache
def split(x: Value, width: int, count: int) -> tuple[Value, ...]:
    return tuple(bits(x, i * width, width) for i in range(count))


@cache
def plus(a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return a + b
    if _disjoint(a, b):
        return _overlay(a, b)
    if a is b:
        return shift_left(a, 1)
    return _commutative(Op.SUM, a, b, maximum(a) + maximum(b))


@cache
def times(a: Value, b: Value) -> Value:
    if isinstance(a, int):
        a, b = b, a
    if isinstance(b, int):
        if isinstance(a, int):
            return a * b
        if b.bit_count() <= 1:
            return shift_left(a, b.bit_length() - 1) if b else 0
    return _commutative(Op.PRODUCT, a, b, maximum(a) * maximum(b))


@cache
def xor(a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return a ^ b
    if a is b:
        return 0
    if _disjoint(a, b):
        return _overlay(a, b)
    return _commutative(Op.XOR, a, b, mask(a) | mask(b))


@cache
def or_(a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return a | b
    if _disjoint(a, b):
        return _overlay(a, b)
    # Loads that overlap bring some bits twice.
    common = mask(a) & mask(b)
    if and_(a, common) == and_(b, common):
        return _overlay(a, and_(b, mask(b) & ~common))
    return _commutative(Op.OR, a, b, mask(a) | mask(b))


def _runs(pattern: int) -> Iterable[tuple[int, int]]:
    """The position and the length of each run of ones."""
    while pattern:
        low = (pattern & -pattern).bit_length() - 1
        run = pattern & ~(pattern + (1 << low))
        yield low, run.bit_count()
        pattern ^= run


@cache
def and_(a: Value, b: Value) -> Value:
    if isinstance(a, int):
        a, b = b, a
    if isinstance(b, int):
        fields, constant = _fields(a)
        kept = (field for low, width in _runs(b) for field in _cut(fields, low, width, low))
        return _assemble(kept, constant & b)
    if a is b:
        return a
    return _commutative(Op.AND, a, b, min(maximum(a), maximum(b)))


@cache
def equal(a: Value, b: Value) -> Value:
    if a is b or (isinstance(a, int) and isinstance(b, int)):
        return int(a == b)
    return _commutative(Op.EQUAL, a, b, 1)


def below(terms: Iterable[Value], known: Mapping[Term, object]) -> list[Term]:
    """The terms that `terms` are made of, operands first, without going past `known` ones."""
    found: set[Term] = set()
    stack = list(terms)
    while stack:
        term = stack.pop()
        if isinstance(term, Term) and term not in found and term not in known:
            found.add(term)
            stack += term.args
    return sorted(found, key=lambda term: term.serial)


def compute(term: Term, args: Sequence[int]) -> int:
    """What a term other than an input means."""
    match term.op:
        case Op.SUM:
            return sum(args)
        case Op.PRODUCT:
            return prod(args)
        case Op.XOR:
            return reduce(int_xor, args)
        case Op.AND:
            return reduce(int_and, args)
        case Op.OR:
            return reduce(int_or, args)
        case Op.EQUAL:
            return int(args[0] == args[1])
        case Op.CALL:
            return term.function.compute(*args)
    return term.constant + sum(
        (arg >> start & ones(width)) << at
        for arg, (at, _, start, width) in zip(args, term.fields, strict=True)
    )
