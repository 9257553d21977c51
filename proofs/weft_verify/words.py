# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What machine instructions compute, on data and on pointers.

A pointer is an offset from a region whose address is unknown, so a proof holds wherever the
arguments lie. Operands are already within `width` bits, and so are the results.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

from . import terms
from .failure import Failure, Property, Refuted, Undecided
from .samples import standard_samples
from .terms import Value, ones


@dataclass(frozen=True, eq=False)
class Base:
    """An unknown address, of which only the alignment is known."""

    name: str
    alignment: int = 1
    # No object need lie there, so it may be NULL, or just below the end of the address space.
    is_empty: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Pointer:
    """`offset` plus multiples of bases: compilers walk one buffer by its distance from another."""

    bases: frozenset[tuple[Base, int]]
    offset: int

    @staticmethod
    def to(base: Base, offset: int = 0) -> "Pointer":
        return Pointer(frozenset({(base, 1)}), offset)

    def __add__(self, distance: int) -> "Pointer":
        return Pointer(self.bases, signed(self.offset + distance & ones(64), 64))


Word: TypeAlias = Value | Pointer


def signed(x: int, width: int) -> int:
    return x - (x >> width - 1 << width)


def data(x: Word) -> Value:
    if isinstance(x, Pointer):
        raise Undecided("a pointer is used as data", Property.MEMORY_SAFE)
    return x


_parked: dict[Value, Pointer] = {}


@cache
def park(x: Word) -> Value:
    """Compilers spill pointers to vector registers. There a pointer is just unknown bits."""
    if not isinstance(x, Pointer):
        return x
    stand_in = terms.secret(f"pointer {len(_parked)}", ones(64))
    _parked[stand_in] = x
    return stand_in


def unpark(x: Value) -> Word:
    return _parked.get(x, x)


def leak(term: terms.Term, what: str) -> Failure:
    """It is refuted only with two inputs that tell the difference."""
    if len({sample(term) for sample in standard_samples()}) > 1:
        return Refuted(f"{what} depends on a secret", Property.CONSTANT_TIME)
    return Undecided(f"{what} may depend on a secret", Property.CONSTANT_TIME)


def _combine(a: Word, b: Word, sign: int, width: int) -> Word:
    bases: dict[Base, int] = {}
    offset = 0
    for x, factor in (a, 1), (b, sign):
        if isinstance(x, terms.Term):
            raise leak(x, "an address")
        if isinstance(x, Pointer):
            for base, count in x.bases:
                bases[base] = bases.get(base, 0) + factor * count
        offset += factor * (x.offset if isinstance(x, Pointer) else x)

    left = frozenset(item for item in bases.items() if item[1])
    if not left:
        return offset & ones(width)
    if width != 64:
        raise Undecided("a pointer is truncated", Property.MEMORY_SAFE)
    return Pointer(left, 0) + offset


@cache
def add(a: Word, b: Word, width: int) -> Word:
    if isinstance(a, Pointer) or isinstance(b, Pointer):
        return _combine(a, b, 1, width)
    if isinstance(a, int):
        a, b = b, a
    # (x + 8) + 1 and x + 9 must be one term, or no two counters would compare equal.
    if isinstance(a, terms.Term) and isinstance(b, int) and a.op is terms.Op.FIELDS:
        inner = a.fields[0][1]
        if inner.op is terms.Op.SUM and a is terms.bits(inner, 0, width):
            x, constant = inner.args
            if isinstance(constant, int):
                a, b = x, constant + b & ones(width)
    return terms.bits(terms.plus(a, b), 0, width)


@cache
def add_with_carry(a: Word, b: Word, carry: Word, width: int) -> Value:
    """The sum, with the carry out as bit `width`."""
    return terms.plus(terms.plus(data(a), data(b)), data(carry))


def invert(x: Word, width: int) -> Value:
    return terms.xor(data(x), ones(width))


def sub(a: Word, b: Word, width: int) -> Word:
    if isinstance(a, Pointer) or isinstance(b, Pointer):
        return _combine(a, b, -1, width)
    if a is b:
        return 0
    if isinstance(b, int):
        return add(a, -b & ones(width), width)
    return terms.bits(add_with_carry(a, invert(b, width), 1, width), 0, width)


def multiply(a: Word, b: Word) -> Value:
    """The whole unsigned product."""
    return terms.times(data(a), data(b))


def multiply_signed(a: Word, b: Word, width: int) -> Value:
    """The whole signed product, in twice the width."""
    a, b = (sign_extend(x, width, 2 * width) for x in (a, b))
    return terms.bits(multiply(a, b), 0, 2 * width)


def bits(x: Word, low: int, width: int) -> Word:
    if isinstance(x, Pointer) and (low, width) == (0, 64):
        return x
    return terms.bits(data(x), low, width)


def and_(a: Word, b: Word) -> Word:
    return a if a == b else terms.and_(data(a), data(b))


def _lacks_bits(x: Pointer, mask: int) -> bool:
    return not x.offset & mask and all(mask < base.alignment for base, _ in x.bases)


def or_(a: Word, b: Word) -> Word:
    # Clang adds to an aligned address in this way.
    if isinstance(a, Pointer) and isinstance(b, int) and _lacks_bits(a, b):
        return a + b
    return terms.or_(data(a), data(b))


def xor(a: Word, b: Word) -> Value:
    return 0 if a == b else terms.xor(data(a), data(b))


@cache
def shift_left(x: Word, by: int, width: int) -> Word:
    return terms.bits(terms.shift_left(data(x), by), 0, width) if by else x


def shift_right(x: Word, by: int, width: int) -> Value:
    return terms.bits(data(x), by, width)


def sign_extend(x: Word, width: int, to: int) -> Value:
    sign = terms.bits(data(x), width - 1, 1)
    return terms.or_(data(x), terms.shift_left(terms.join([sign] * (to - width), 1), width))


def shift_right_signed(x: Word, by: int, width: int) -> Value:
    return terms.bits(sign_extend(x, width, width + by), by, width)


@cache
def rotate_left(x: Word, by: int, width: int) -> Value:
    by %= width
    return terms.or_(data(shift_left(x, by, width)), shift_right(x, width - by, width))


def equal(a: Word, b: Word) -> Value:
    """1 or 0, as are the comparisons below."""
    if isinstance(a, Pointer) or isinstance(b, Pointer):
        return terms.equal(data(sub(a, b, 64)), 0)
    return terms.equal(a, b)


# No object lies this close to either end of the address space.
_NO_WRAP = 1 << 16


def below(a: Word, b: Word, width: int) -> Value:
    """Unsigned a < b."""
    if isinstance(a, Pointer) and isinstance(b, Pointer) and a.bases == b.bases:
        plain = [count for _, count in a.bases] == [1]
        for base, _ in a.bases:
            if base.is_empty and a.offset != b.offset:
                message = f"it orders two addresses near {base.name}, which may be NULL"
                raise Undecided(message, Property.MEMORY_SAFE)
        if plain and max(abs(a.offset), abs(b.offset)) < _NO_WRAP:
            return int(a.offset < b.offset)
    return terms.xor(terms.bits(add_with_carry(a, invert(b, width), 1, width), width, 1), 1)


def less(a: Word, b: Word, width: int) -> Value:
    """Signed a < b."""
    if b == 0:
        return terms.bits(data(a), width - 1, 1)
    sign = 1 << width - 1
    return below(xor(a, sign), xor(b, sign), width)


def select(condition: Word, a: Word, b: Word, width: int) -> Word:
    """`a` if `condition` is 1, and `b` if it is 0."""
    condition = data(condition)
    if isinstance(condition, int):
        return a if condition else b
    if isinstance(a, Pointer) or isinstance(b, Pointer):
        raise leak(condition, "an address")
    return xor(b, and_(xor(a, b), sign_extend(condition, 1, width)))
