# SPDX-License-Identifier: GPL-2.0 OR MIT
"""NEON instructions that move elements, within the vector registers or to and from the others."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TypeAlias

from .. import words
from ..cases import settle
from ..failure import Undecided
from ..machine import Machine, Vector
from ..terms import Value
from .elements import pack, unpack, with_element
from .neon import assign_vector
from .operands import Arranged, Element, Immediate, Register, VectorList
from .registers import extend, reader, writer
from .table import Execute, Table

MODELS = Table()

# From an index in the result and the number of elements, to an index in both sources together.
Order: TypeAlias = Callable[[int, int], int]

PERMUTATIONS: dict[str, Order] = {
    "zip1": lambda i, count: i % 2 * count + i // 2,
    "zip2": lambda i, count: i % 2 * count + i // 2 + count // 2,
    "uzp1": lambda i, count: 2 * i,
    "uzp2": lambda i, count: 2 * i + 1,
    "trn1": lambda i, count: i % 2 * count + (i & ~1),
    "trn2": lambda i, count: i % 2 * count + (i | 1),
}


@cache
def _pick(size: int, indices: tuple[int, ...], *vectors: Vector) -> Vector:
    elements = [x for vector in vectors for x in unpack(vector, size)[: len(indices)]]
    return pack((elements[index] for index in indices), size)


def _shuffle(indices: Iterable[int], d: Arranged, *sources: Arranged) -> Execute:
    function = partial(_pick, d.size, tuple(indices))
    return assign_vector(d.number, function, *(source.number for source in sources))


@MODELS.model("vvv", PERMUTATIONS)
def _permute(order: Order, d: Arranged, n: Arranged, m: Arranged) -> Execute:
    return _shuffle((order(i, d.count) for i in range(d.count)), d, n, m)


@MODELS.model("vvvi", ["ext"])
def _extract(d: Arranged, n: Arranged, m: Arranged, first: Immediate) -> Execute:
    return _shuffle(range(first.value, first.value + d.count), d, n, m)


@MODELS.model("vv", {"rev16": 16, "rev32": 32, "rev64": 64})
def _reverse(container: int, d: Arranged, n: Arranged) -> Execute:
    return _shuffle((i ^ (container // d.size - 1) for i in range(d.count)), d, n)


@cache
def _look_up(count: int, keeps: bool, old: Vector, indices: Vector, *table: Vector) -> Vector:
    entries = [byte for vector in table for byte in unpack(vector, 8)]
    results = []
    for index, kept in zip(unpack(indices, 8)[:count], unpack(old, 8), strict=False):
        if not isinstance(index, int):
            raise Undecided("there is no model of a shuffle by a secret")
        results.append(entries[index] if index < len(entries) else kept if keeps else 0)
    return pack(results, 8)


@MODELS.model("vlv", {"tbl": False, "tbx": True})
def _table(keeps: bool, d: Arranged, table: VectorList, m: Arranged) -> Execute:
    # What tbl overwrites is left out, so that it does not spoil the cache.
    old = d if keeps else m
    sources = (source.number for source in (old, m, *table.members))
    return assign_vector(d.number, partial(_look_up, d.count, keeps), *sources)


@MODELS.model("ee", ["mov"])
def _copy_element(d: Element, n: Element) -> Execute:
    def copy(into: Vector, source: Vector) -> Vector:
        return with_element(into, d.size, d.index, unpack(source, n.size)[n.index])

    return assign_vector(d.number, copy, d.number, n.number)


def _bits_of(n: Register) -> Callable[[Machine], Value]:
    read = reader(n)
    return lambda machine: words.park(settle(read(machine), machine.cases))


@MODELS.model("er", ["mov", "fmov"])
def _insert(d: Element, n: Register) -> Execute:
    read = _bits_of(n)

    def execute(machine: Machine) -> None:
        value = read(machine)
        machine.vectors[d.number] = with_element(machine.vectors[d.number], d.size, d.index, value)

    return execute


@MODELS.model("vr", ["dup", "fmov"])
def _broadcast(d: Arranged, n: Register) -> Execute:
    read = _bits_of(n)

    def execute(machine: Machine) -> None:
        machine.vectors[d.number] = pack([read(machine)] * d.count, d.size)

    return execute


@MODELS.model("re", {"mov": False, "umov": False, "smov": True})
@MODELS.model("r[ev]", {"fmov": False})
def _to_general(signed: bool, d: Register, n: Element | Arranged) -> Execute:
    write, index = writer(d), n.index if isinstance(n, Element) else 0

    def execute(machine: Machine) -> None:
        value = unpack(machine.vectors[n.number], n.size)[index]
        write(machine, extend(words.unpark(value), n.size, signed, d.width))

    return execute
