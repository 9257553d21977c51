# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Values as sums over GF(2) of the bits of atoms.

An atom is an input, or an operation that is not linear, on operands that are in this form
themselves. So two values have one form, however their XORs were bracketed, and whichever shifts,
masks and shuffles moved their bits. Equal forms mean equal values. tests/test_linear.py checks it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from .failure import Undecided
from .spec.binary_field import clmul, product
from .terms import Op, Opaque, Term, Value, below, compute, ones

# Row i of a matrix says which bits of an atom go into bit i of the value. A row has this many.
ROW = 128
Matrix: TypeAlias = int


@dataclass(frozen=True, eq=False)
class Atom:
    operation: Term | Op | Opaque | None  # a Term is an input
    operands: tuple["Form", ...]
    width: int


# Each atom is there once at most, and no matrix is zero.
Form: TypeAlias = frozenset[tuple[Atom, Matrix]]

ONE = Atom(None, (), 1)
ZERO: Form = frozenset()

_atom = cache(Atom)
_forms: dict[Term, Form] = {}


@cache
def column(x: int) -> Matrix:
    """Bit i of x becomes the first of row i."""
    return sum(1 << i * ROW for i in range(x.bit_length()) if x >> i & 1)


def rows(matrix: Matrix) -> list[int]:
    return [matrix >> at & ones(ROW) for at in range(0, matrix.bit_length(), ROW)]


@cache
def first_column(matrix: Matrix) -> int:
    return sum((row & 1) << i for i, row in enumerate(rows(matrix)))


@cache
def identity(width: int) -> Matrix:
    return sum(1 << i * ROW + i for i in range(width))


@cache
def _moved(matrix: Matrix, start: int, width: int, to: int) -> Matrix:
    return (matrix >> start * ROW & ones(width * ROW)) << to * ROW


@cache
def times(matrix: Matrix, factor: int) -> Matrix:
    """For the value's carry-less product with a constant."""
    return product(matrix, column(factor))


def total(parts: Iterable[tuple[Atom, Matrix]]) -> Form:
    sums: dict[Atom, Matrix] = {}
    for atom, matrix in parts:
        sums[atom] = sums[atom] ^ matrix if atom in sums else matrix
    return frozenset(item for item in sums.items() if item[1])


@cache
def _constant(x: int) -> Form:
    return total([(ONE, column(x))])


def _as_constant(x: Form) -> int | None:
    if any(atom is not ONE for atom, _ in x):
        return None
    return sum(first_column(matrix) for _, matrix in x)


@cache
def _used_rows(matrix: Matrix) -> int:
    return sum(bool(row) << i for i, row in enumerate(rows(matrix)))


def _extent(x: Form) -> int:
    """The bits that can be set."""
    extent = 0
    for _, matrix in x:
        extent |= _used_rows(matrix)
    return extent


def _of_one_bit(term: Term, operands: list[Form]) -> Form | None:
    """Any function of a single bit is linear in it, as is the mask that a negation makes."""
    secret = [(at, x) for at, x in enumerate(operands) if _as_constant(x) is None]
    if len(secret) != 1:
        return None
    ((at, x),) = secret
    varying = frozenset(item for item in x if item[0] is not ONE)
    if (position := _extent(varying)).bit_count() != 1:
        return None

    args = [_as_constant(each - varying) or 0 for each in operands]
    if_clear = compute(term, args)
    args[at] ^= position
    change = column(if_clear ^ compute(term, args))
    bit = ((atom, _moved(matrix, position.bit_length() - 1, 1, 0)) for atom, matrix in varying)
    return total([*_constant(if_clear), *((atom, row * change) for atom, row in bit)])


def _linear(term: Term, operands: list[Form]) -> Form | None:
    if term.op is Op.FIELDS:
        moved = (
            (atom, _moved(matrix, start, width, at))
            for x, (at, _, start, width) in zip(operands, term.fields, strict=True)
            for atom, matrix in x
        )
        return total([*_constant(term.constant), *moved])
    if term.op is Op.INPUT or (term.op is Op.CALL and term.function is not clmul):
        return None

    a, b = operands
    if term.op is Op.XOR or (term.op in (Op.OR, Op.SUM) and not _extent(a) & _extent(b)):
        return total([*a, *b])
    if term.op is not Op.CALL:
        return _of_one_bit(term, operands)
    for x, other in (a, b), (b, a):
        if (factor := _as_constant(other)) is not None:
            return total((atom, times(matrix, factor)) for atom, matrix in x)
    return None


def _as_atom(term: Term, operands: list[Form]) -> Form:
    width = term.max.bit_length()
    if width > ROW:
        raise Undecided("a number is too wide for a linear form")
    operation = term if term.op is Op.INPUT else term.function if term.op is Op.CALL else term.op
    return total([(_atom(operation, tuple(operands), width), identity(width))])


def form(x: Value) -> Form:
    if isinstance(x, int):
        return _constant(x)
    if x not in _forms:
        for term in below([x], _forms):
            operands = [form(arg) for arg in term.args]
            linear = _linear(term, operands)
            _forms[term] = _as_atom(term, operands) if linear is None else linear
    return _forms[x]


def same(a: Value, b: Value) -> bool:
    """True only if they are equal for all inputs."""
    return a == b or form(a) == form(b)
