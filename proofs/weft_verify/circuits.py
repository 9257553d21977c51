# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whether bit-sliced AES and the specification give the same bits.

On both sides, each bit becomes an XOR of atoms: bits of inputs, and bits that an S-box gives for
eight such XORs. The specification names its S-boxes. In the code they are circuits of whole-word
gates, which are followed as truth tables over the eight words that go in. Only a table that
equals a column of an S-box in all 256 rows becomes an atom of that S-box.

Which words go in is a guess, from what the specification feeds its own S-boxes. A wrong guess
can only fail a proof. The rest is trusted, and tests/test_circuits.py tests it.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, reduce
from operator import and_, or_, xor
from typing import NamedTuple, TypeAlias

from .spec import aes
from .terms import Op, Opaque, Term, Value, maximum, ones

# The atoms whose XOR it is. An atom is just an identity.
Bit: TypeAlias = frozenset[object]
Bits: TypeAlias = tuple[Bit, ...]  # lowest first

ZERO: Bit = frozenset()
ONE: Bit = frozenset({object()})

WORD_BITS = 64
BOXES = {aes.sub_word: aes.SBOX, aes.inv_sub_word: aes.INV_SBOX}
LINEAR = aes.mix_column, aes.inv_mix_column
GATES: dict[Op, Callable[[int, int], int]] = {Op.XOR: xor, Op.AND: and_, Op.OR: or_}


def _truth_table(box: Sequence[int], i: int) -> int:
    return sum((box[byte] >> i & 1) << byte for byte in range(256))


INPUT_TABLES = [_truth_table(range(256), i) for i in range(8)]
OUTPUT_TABLES = {_truth_table(box, i): (box, i) for box in BOXES.values() for i in range(8)}

# The bits that the specification feeds to an S-box, each with its place in the byte.
_places: dict[Bit, int] = {}


class Circuit(NamedTuple):
    """At each position of a word, the same function of the bits that some words have there."""

    inputs: frozenset[tuple[int, Term]]  # each with its place in a row's number
    table: int


def _new_atoms(count: int) -> Bits:
    return tuple(frozenset({object()}) for _ in range(count))


@cache
def _substitute(box: bytes, byte: Bits) -> Bits:
    if set(byte) <= {ZERO, ONE}:
        return _bits(box[sum(1 << i for i, bit in enumerate(byte) if bit)], 8)
    return _new_atoms(8)


@cache
def _matrix(function: Opaque) -> list[list[int]]:
    """For each bit of a linear function's result, the bits of the argument that it adds up."""
    images = [function.compute(1 << i) for i in range(32)]
    return [[i for i, image in enumerate(images) if image >> row & 1] for row in range(32)]


@cache
def _is_nonlinear(x: Value) -> bool:
    """Whether AND or OR is among the gates that lead straight to it."""
    if isinstance(x, int) or x.op not in GATES:
        return False
    return x.op is not Op.XOR or any(map(_is_nonlinear, x.args))


@cache
def _circuit(x: Value) -> Circuit | None:
    if isinstance(x, int):
        return Circuit(frozenset(), ones(256)) if x == ones(WORD_BITS) else None
    if x.max > ones(WORD_BITS):
        return None
    if not _is_nonlinear(x):
        for place in map(_places.get, _all_bits(x)):
            if place is not None:
                return Circuit(frozenset({(place, x)}), INPUT_TABLES[place])
    if x.op in GATES and (a := _circuit(x.args[0])) and (b := _circuit(x.args[1])):
        inputs = a.inputs | b.inputs
        if len(dict(inputs)) == len(inputs):
            return Circuit(inputs, GATES[x.op](a.table, b.table))
    return None


@cache
def _substitute_planes(box: bytes, inputs: frozenset[tuple[int, Term]]) -> list[Bits]:
    planes = (_bits(dict(inputs)[place], WORD_BITS) for place in range(8))
    outputs = (_substitute(box, byte) for byte in zip(*planes, strict=True))
    return list(zip(*outputs, strict=True))


def _from_circuit(x: Term) -> Bits | None:
    circuit = _circuit(x)
    if not circuit or circuit.table not in OUTPUT_TABLES:
        return None
    box, i = OUTPUT_TABLES[circuit.table]
    return _substitute_planes(box, circuit.inputs)[i]


@cache
def _atoms(x: Term) -> Bits:
    if x.op is not Op.CALL or x.function not in BOXES:
        return _new_atoms(x.max.bit_length())
    word = _bits(x.args[0], 32)
    _places.update((bit, i % 8) for i, bit in enumerate(word) if bit - ONE)
    box = BOXES[x.function]
    return tuple(bit for at in range(0, 32, 8) for bit in _substitute(box, word[at : at + 8]))


# All of them would take gigabytes, and few are wanted again after their round.
@lru_cache(maxsize=2048)
def _all_bits(x: Value) -> Bits:
    if isinstance(x, int):
        return tuple(ONE if x >> i & 1 else ZERO for i in range(x.bit_length()))
    size = x.max.bit_length()
    if _is_nonlinear(x) and (bits := _from_circuit(x)):
        return bits
    if x.op is Op.XOR:
        return tuple(map(xor, _bits(x.args[0], size), _bits(x.args[1], size)))
    if x.op is Op.FIELDS:
        whole = list(_bits(x.constant, size))
        for at, source, start, width in x.fields:
            whole[at : at + width] = _bits(source, start + width)[start:]
        return tuple(whole)
    if x.op is Op.CALL and x.function in LINEAR:
        word = _bits(x.args[0], 32)
        return tuple(reduce(xor, (word[i] for i in row)) for row in _matrix(x.function))
    return _atoms(x)


def _bits(x: Value, count: int) -> Bits:
    bits = _all_bits(x)
    return bits[:count] + (ZERO,) * (count - len(bits))


@cache
def same(found: Value, right: Value) -> bool:
    """True only if they are equal for all inputs. `right` is the specification's."""
    size = max(maximum(found), maximum(right)).bit_length()
    # It goes first, so that the inputs of its S-boxes are known.
    expected = _bits(right, size)
    return _bits(found, size) == expected
