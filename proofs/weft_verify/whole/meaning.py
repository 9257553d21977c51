# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the terms in registers stand for.

The instructions' models compute on terms, as they do for cores. Here each input of a term stands
for a number or for a few bytes of a string, and a term is read back as one or the other.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from .. import terms
from ..failure import Undecided
from ..spec.aes_modes import reverse_bytes
from ..terms import Op, Term, Value, bits, ones
from .affine import (
    DIVISIONS,
    Affine,
    Number,
    Truth,
    Unknown,
    alike,
    every,
    mask_of,
    no,
    some,
    times,
    unknown,
    without_multiples,
)
from .facts import Facts, chosen, proved, settled, wrapped
from .strings import (
    JUNK,
    UNSET,
    Bytes,
    Function,
    Run,
    Source,
    Taint,
    encoded,
    literal,
    same,
    taint_of,
    tidy,
    zeroes,
)

BITWISE: dict[Op, Callable[[Value, Value], Value]] = {
    Op.XOR: terms.xor,
    Op.AND: terms.and_,
    Op.OR: terms.or_,
}
_OTHERS = {Op.SUM: terms.plus, Op.PRODUCT: terms.times, Op.EQUAL: terms.equal}

# The bytes of a term, as it was stored.
WORD = Function("word")

# A number is taken modulo what its input holds.
INPUTS: dict[Term, Affine | Bytes] = {}


@cache
def _input(content: Affine | Bytes, width: int, serial: int = 0) -> Term:
    term = terms.secret(f"input {len(INPUTS)}", ones(width))
    INPUTS[term] = content
    return term


def term_for(x: Number, width: int = 64) -> Value:
    return x & ones(width) if isinstance(x, int) else _input(x, width)


@cache
def vague(taint: Taint, serial: int, size: int = 8) -> Term:
    """A path gives each a new serial, lest two count as equal."""
    return _input((JUNK if taint is Taint.SECRET else UNSET)(length=size), 8 * size, serial)


def stored(x: Value, size: int) -> Bytes:
    return Bytes((Run(size, 0, ((_word(x), 0),)),))


@cache
def _word(x: Value) -> Source:
    word = Source(WORD, (x,))
    word.taint = taint(x)
    return word


def _loaded_run(run: Run, length: int, serial: int) -> Value:
    if run.is_of(WORD) or run.order:
        ((each, at),) = run.operands
        whole: Value = each.args[0] if not run.order else term_for(each.args[0], 8 * each.args[1])
        if run.order == "big":
            whole = reverse_bytes(whole, each.args[1])
        return bits(whole, 8 * chosen(at), 8 * length)
    if not run.operands:
        return int.from_bytes(bytes([run.fill]) * length, "little")
    piece = Bytes((run.cut(0, length),))
    return _input(piece, 8 * length, serial * piece.is_vague)


def loaded(data: Bytes, size: int, serial: int) -> Value:
    """`serial` and the `size` after it are new on this path."""
    lengths = [settled(run.length) for run in data.runs] if len(data.runs) > 1 else [size]
    if not all(isinstance(length, int) for length in lengths):
        # The facts may fix what the bounds alone do not.
        values = Facts.now.sample(True, lengths)
        if proved(every(*(x == value for x, value in zip(lengths, values, strict=True)))):
            lengths = list(values)
    if not all(isinstance(length, int) for length in lengths):
        return _input(data := plain(data), 8 * size, serial * data.is_vague)
    value: Value = 0
    at = 0
    for run, length in zip(data.runs, map(chosen, lengths), strict=True):
        if length:
            value = terms.or_(
                value, terms.shift_left(_loaded_run(run, length, serial + at), 8 * at)
            )
            at += length
    return value


def rebuilt(x: Value, of_input: Callable[[Term], Value]) -> Value:
    """With other inputs, and with each bitwise operation cut down to the bits that are used."""

    @cache
    def part(x: Value, start: int, width: int) -> Value:
        if isinstance(x, int):
            return bits(x, start, width)
        if x.op in BITWISE:
            return BITWISE[x.op](*(part(arg, start, width) for arg in x.args))
        if x.op is Op.INPUT:
            return bits(of_input(x), start, width)
        if x.op is not Op.FIELDS:
            wanted = start + width if x.op is not Op.EQUAL else None
            args = (part(a, 0, wanted or terms.maximum(a).bit_length()) for a in x.args)
            return bits(_OTHERS[x.op](*args), start, width)
        result = bits(x.constant, start, width)
        for at, source, first, size in x.fields:
            low, high = max(at, start), min(at + size, start + width)
            if low < high:
                piece = part(source, first + low - at, high - low)
                result = terms.or_(result, terms.shift_left(piece, low - start))
        return result

    return part(x, 0, terms.maximum(x).bit_length())


@cache
def narrowed(x: Value) -> Value:
    """Compilers compute on whole registers of which they have set only a byte."""
    return rebuilt(x, lambda term: term)


@cache
def taint(x: Value) -> Taint:
    if isinstance(x, int):
        return Taint.PUBLIC
    if x.op is not Op.INPUT:
        return max(map(taint, x.args))
    content = INPUTS[x]
    return taint_of(content) if isinstance(content, Affine) else max(r.taint for r in content.runs)


@cache
def is_numeric(x: Value) -> bool:
    if isinstance(x, int):
        return True
    return isinstance(INPUTS[x], Affine) if x.op is Op.INPUT else all(map(is_numeric, x.args))


Reading: TypeAlias = Callable[..., Number]


def _per_path(function: Reading) -> Reading:
    def remembered(x: Value, *args: int) -> Number:
        if isinstance(x, int):
            return x
        memo, key = Facts.now.memo, (function, x, args)
        found: Number | None = memo.get(key)
        if found is None:
            found = memo[key] = function(x, *args)
        return found

    return remembered


def _product(a: Number, b: Number) -> Number:
    """The factor with fewer values is chosen, unless this is how a remainder is computed."""
    if frozenset((a, b)) in DIVISIONS:
        return times(a, b)
    (a_low, a_high), (b_low, b_high) = Facts.now.bounds(a), Facts.now.bounds(b)
    return a * chosen(b) if b_high - b_low <= a_high - a_low else b * chosen(a)


def _field(source: Term, start: int, width: int) -> Number:
    top = start + width
    if source.op in BITWISE and (start or source.max >> top):
        return number(BITWISE[source.op](*(bits(arg, start, width) for arg in source.args)))
    low = wrapped(congruent(source, top), 1 << top) if source.max >> top else number(source)
    return settled(low // (1 << start)) if start else settled(low)


def _without_low_bits(source: Term, count: int, width: int) -> Number:
    """Congruent to that. To align a pointer takes a few bytes off it, within its buffer."""
    whole = congruent(source, width)
    if mask_of(rest := whole % (1 << count)) & Unknown.addresses:
        return whole - unknown(f"{rest}", 0, ones(count))
    return _field(source, count, width - count) * (1 << count)


def _bitwise(x: Term) -> Number:
    a, b = x.args
    if x.max == 1:
        return int(bool(holds(x)))
    if isinstance(b, Term):
        (a_low, a_high), (b_low, b_high) = (Facts.now.bounds(number(arg)) for arg in x.args)
        a, b = (a, b) if b_high - b_low <= a_high - a_low else (b, a)
        return number(BITWISE[x.op](a, chosen(number(b))))
    common = number(terms.and_(a, b))
    return number(a) + b - common * (2 if x.op is Op.XOR else 1)


@_per_path
def number(x: Term) -> Number:
    if x.op is Op.INPUT:
        return settled(wrapped(congruent(x, 0), x.max + 1))
    if x.op is Op.SUM:
        return number(x.args[0]) + number(x.args[1])
    if x.op is Op.PRODUCT:
        return _product(*map(number, x.args))
    if x.op is Op.FIELDS:
        fields = (_field(source, start, size) * (1 << at) for at, source, start, size in x.fields)
        return sum(fields, x.constant)
    return int(bool(holds(x))) if x.op is Op.EQUAL else _bitwise(x)


@_per_path
def congruent(x: Term, width: int) -> Number:
    """Equal to x modulo 2^width. It spares asking whether each step of a sum wraps."""
    if x.op is Op.INPUT and width <= x.max.bit_length():
        if isinstance(content := INPUTS[x], Bytes):
            raise Undecided("it computes a number from text")
        return content
    if x.op is Op.SUM:
        return congruent(x.args[0], width) + congruent(x.args[1], width)
    if x.op is Op.XOR and bits(x.args[1], 0, width) == ones(width):
        return ones(width) - congruent(x.args[0], width)
    if x.op in BITWISE and x.max >> width:
        return _field(x, 0, width)
    if x.op is not Op.FIELDS:
        return number(x)
    total: Number = x.constant
    for at, source, start, size in x.fields:
        if at + size >= width > at and not start:
            total += congruent(source, width - at) * (1 << at)
        elif at + size >= width > at == start:
            total += _without_low_bits(source, at, width)
        elif at < width:
            total += _field(source, start, min(size, width - at)) * (1 << at)
    return total


def value(x: Value, width: int = 64) -> Number:
    """An address is a buffer's, plus a signed offset. Whether that wraps is left open."""
    total = congruent(x, width)
    base = address_part(without_multiples(total, 1 << width))
    if width < 64 or alike(base, 0):
        return settled(wrapped(total, 1 << width))
    return base + (settled(wrapped(total - base + (1 << 63), 1 << 64)) - (1 << 63))


@cache
def address_part(x: Number) -> Number:
    parts = x.parts if isinstance(x, Affine) else ()
    return sum(each.alone * factor for each, factor in parts if each.mask & Unknown.addresses)


def is_address(x: Number) -> bool:
    return not alike(address_part(x), 0)


def _equal(a: Value, b: Value) -> Truth:
    a, b = narrowed(a), narrowed(b)
    if isinstance(a, Term) and b == 0 and a.op in (Op.OR, Op.XOR):
        x, y = a.args
        return every(_equal(x, 0), _equal(y, 0)) if a.op is Op.OR else _equal(x, y)
    width = max(terms.maximum(a), terms.maximum(b)).bit_length()
    difference = congruent(a, width) - congruent(b, width)
    if mask_of(congruent(a, width)) & Unknown.addresses & ~mask_of(difference):
        return difference % (1 << width) == 0
    return number(a) == number(b)


def holds(bit: Value) -> Truth:
    if isinstance(bit, int):
        return bool(bit)
    if bit.op is Op.EQUAL:
        return _equal(*bit.args)
    if bit.op in BITWISE:
        a, b = map(holds, bit.args)
        if bit.op is Op.XOR:
            return (no(a) if b else a) if isinstance(b, bool) else (no(b) if a else b)
        return every(a, b) if bit.op is Op.AND else some(a, b)
    if bit.op is Op.FIELDS:
        ((_, source, start, _),) = bit.fields
        if source.op in BITWISE:
            return holds(BITWISE[source.op](*(bits(arg, start, 1) for arg in source.args)))
        return _field(source, 0, start + 1) >= 1 << start
    return number(bit) >= 1


def _fields_in(x: Value) -> int:
    return len(x.fields) if isinstance(x, Term) and x.op is Op.FIELDS else 1


def _either(a: Bytes, b: Bytes) -> Bytes:
    """The OR of two bytes. Loads that overlap bring some bytes twice."""
    if same(a, zeroes(1)):
        return b
    return a if same(b, zeroes(1)) or same(a, b) else JUNK(length=1)


def _is_a_byte_over_an_address(x: Value) -> bool:
    """As setcc leaves a register. No number would keep that byte."""
    fields = x.fields if isinstance(x, Term) and x.op is Op.FIELDS else ()
    return any(at == start == 8 and is_address(congruent(y, 8)) for at, y, start, _ in fields)


def _runs(x: Value, size: int) -> list[Run]:
    """Of a value that has no more bytes than that."""
    if is_numeric(x):
        if _is_a_byte_over_an_address(x):
            return [*_runs(bits(x, 0, 8), 1), *UNSET(length=size - 1).runs]
        backwards = reverse_bytes(x, size)
        if _fields_in(backwards) < _fields_in(x):
            return list(encoded(value(backwards, 8 * size), size, "big").runs)
        return list(encoded(value(x, 8 * size), size).runs)

    assert isinstance(x, Term)
    whole = (0, x, 0, x.max.bit_length())
    runs: list[Run] = []
    done = 0
    for at, source, start, width in x.fields if x.op is Op.FIELDS else [whole]:
        # A compiler may take its zero from a register that it has just tested.
        if not taint(source) and is_numeric(source) and proved(_field(source, start, width) == 0):
            continue
        # A source may end within a byte, if the rest of that byte is zero.
        gap = -width % 8
        if not source.max >> start + width and not bits(terms.mask(x), at + width, gap):
            width += gap
        if at % 8 or start % 8 or width % 8:
            return list((JUNK if taint(x) is Taint.SECRET else UNSET)(length=size).runs)
        runs += _constant(x, done, at // 8) + _part(source, start // 8, width // 8)
        done = (at + width) // 8
    return runs + _constant(x, done, size)


def _constant(x: Term, start: int, stop: int) -> list[Run]:
    constant = x.constant if x.op is Op.FIELDS else 0
    return list(literal((constant >> 8 * start).to_bytes(32, "little")[: stop - start]).runs)


def _part(x: Term, start: int, size: int) -> list[Run]:
    if is_numeric(x):
        return _runs(bits(x, 8 * start, 8 * size), size)
    if x.op is Op.INPUT:
        content: Any = INPUTS[x]
        return list(content[start : start + size].runs)
    if x.op not in (Op.XOR, Op.OR):
        return list((JUNK if taint(x) is Taint.SECRET else UNSET)(length=size).runs)
    a, b = (tidy(_runs(bits(arg, 8 * start, 8 * size), size)) for arg in x.args)
    if x.op is Op.XOR:
        return list((a ^ b).runs)
    return [run for i in range(size) for run in _either(a[i : i + 1], b[i : i + 1]).runs]


def plain(data: Bytes, keeps_numbers: bool = False) -> Bytes:
    """With each stored word as the bytes that it stands for."""
    if not data.runs:
        return data
    runs: list[Run] = []
    for run in data.runs:
        if not run.is_of(WORD):
            runs.append(run)
        elif not proved(run.length == 0):
            ((word, start),) = run.operands
            at, size = settled(start), settled(run.length)
            if isinstance(at, int) and isinstance(size, int):
                runs += _runs(bits(word.args[0], 8 * at, 8 * size), size)
            else:
                runs += Bytes(tuple(_runs(word.args[0], 8)))[at : at + size].runs
    return tidy(runs, keeps_numbers)
