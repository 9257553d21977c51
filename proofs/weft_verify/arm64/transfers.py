# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Loads and stores."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from .. import words
from ..cases import Scalar
from ..machine import Machine, Vector
from .elements import LANES, pack, unpack, with_element
from .operands import SP, Arranged, Element, Memory, NoModel, Register, VectorList
from .registers import extend, reader, writer
from .table import Execute, Table

MODELS = Table()

# Moves one operand from or to an address.
Access: TypeAlias = Callable[[Machine, Scalar], None]


def _transfer(memory: Memory, size: int, accesses: Sequence[Access]) -> Execute:
    """The accesses lie `size` bytes apart."""
    read_base, read_offset = reader(memory.base), reader(memory.offset)
    write_base, (first, *others) = writer(memory.base), accesses

    def execute(machine: Machine) -> None:
        base = read_base(machine)
        moved = machine.apply(words.add, base, read_offset(machine), 64)
        if memory.pre_index:
            write_base(machine, moved)
        address = base if memory.post_index else moved
        first(machine, address)
        for access in others:
            address = machine.apply(words.add, address, size, 64)
            access(machine, address)
        if memory.post_index:
            write_base(machine, moved)

    return execute


def _check_predictable(registers: Sequence[Register | Arranged], memory: Memory) -> None:
    """The manual leaves open what happens if an instruction transfers the base that it moves."""
    if (memory.pre_index or memory.post_index) and memory.base.number != SP:
        for register in registers:
            if isinstance(register, Register) and register.number == memory.base.number:
                raise NoModel


def _load_vector(machine: Machine, address: Scalar, size: int) -> Vector:
    if size < 4:
        return pack([machine.data(machine.load(address, size))], 32)
    return machine.load_vector(address, size) + (0,) * (LANES - size // 4)


def _store_vector(machine: Machine, address: Scalar, size: int, vector: Vector) -> None:
    if size < 4:
        machine.store(address, size, vector[0])
    else:
        machine.store_vector(address, vector[: size // 4])


def _loader(t: Register | Arranged, size: int, signed: bool = False) -> Access:
    if isinstance(t, Arranged):

        def load_vector(machine: Machine, address: Scalar) -> None:
            machine.vectors[t.number] = _load_vector(machine, address, size)

        return load_vector
    write = writer(t)
    if signed:
        return lambda machine, address: write(
            machine, machine.apply(extend, machine.load(address, size), 8 * size, True, t.width)
        )
    return lambda machine, address: write(machine, machine.load(address, size))


def _storer(t: Register | Arranged, size: int) -> Access:
    if isinstance(t, Arranged):
        return lambda machine, address: _store_vector(
            machine, address, size, machine.vectors[t.number]
        )
    read = reader(t)
    return lambda machine, address: machine.store(address, size, read(machine))


def _and_unscaled(table: dict[str, int]) -> dict[str, int]:
    """ldur is ldr with another range of offsets, and so on."""
    return table | {f"{name[:2]}u{name[2:]}": size for name, size in table.items()}


# The value is the size in bytes, or 0 for the whole register.
@MODELS.model("[rv]m", _and_unscaled({"ldr": 0}))
@MODELS.model("rm", _and_unscaled({"ldrb": 1, "ldrh": 2}))
def _load(size: int, t: Register | Arranged, memory: Memory) -> Execute:
    _check_predictable([t], memory)
    return _transfer(memory, 0, [_loader(t, size or t.width // 8)])


@MODELS.model("rm", _and_unscaled({"ldrsb": 1, "ldrsh": 2, "ldrsw": 4}))
def _load_signed(size: int, t: Register, memory: Memory) -> Execute:
    _check_predictable([t], memory)
    return _transfer(memory, 0, [_loader(t, size, signed=True)])


@MODELS.model("[rv]m", _and_unscaled({"str": 0}))
@MODELS.model("rm", _and_unscaled({"strb": 1, "strh": 2}))
def _store(size: int, t: Register | Arranged, memory: Memory) -> Execute:
    _check_predictable([t], memory)
    return _transfer(memory, 0, [_storer(t, size or t.width // 8)])


@MODELS.model("(rr|vv)m", ["ldp", "ldnp"])
def _load_pair(t: Register | Arranged, u: Register | Arranged, memory: Memory) -> Execute:
    _check_predictable([t, u], memory)
    if t == u:
        raise NoModel
    size = t.width // 8
    return _transfer(memory, size, [_loader(t, size), _loader(u, size)])


@MODELS.model("(rr|vv)m", ["stp", "stnp"])
def _store_pair(t: Register | Arranged, u: Register | Arranged, memory: Memory) -> Execute:
    _check_predictable([t, u], memory)
    size = t.width // 8
    return _transfer(memory, size, [_storer(t, size), _storer(u, size)])


@MODELS.model("lm", {"ld1": _loader, "st1": _storer})
def _consecutive(
    access: Callable[[Arranged, int], Access], registers: VectorList, memory: Memory
) -> Execute:
    size = registers.members[0].width // 8
    return _transfer(memory, size, [access(t, size) for t in registers.members])


def _element_loader(t: Element) -> Access:
    def load(machine: Machine, address: Scalar) -> None:
        value = machine.data(machine.load(address, t.size // 8))
        machine.vectors[t.number] = with_element(machine.vectors[t.number], t.size, t.index, value)

    return load


def _element_storer(t: Element) -> Access:
    return lambda machine, address: machine.store(
        address, t.size // 8, unpack(machine.vectors[t.number], t.size)[t.index]
    )


@MODELS.model("em", {"ld1": _element_loader, "st1": _element_storer})
def _one_element(access: Callable[[Element], Access], t: Element, memory: Memory) -> Execute:
    return _transfer(memory, 0, [access(t)])


def _replicator(t: Arranged) -> Access:
    def load(machine: Machine, address: Scalar) -> None:
        value = machine.data(machine.load(address, t.size // 8))
        machine.vectors[t.number] = pack([value] * t.count, t.size)

    return load


@MODELS.model("lm", ["ld1r", "ld2r", "ld3r", "ld4r"])
def _replicate(registers: VectorList, memory: Memory) -> Execute:
    members = registers.members
    return _transfer(memory, members[0].size // 8, [_replicator(t) for t in members])


def _interleaved(registers: VectorList) -> list[Element]:
    """In the order of their addresses."""
    members = registers.members
    return [Element(t.number, t.size, i) for i in range(members[0].count) for t in members]


@MODELS.model("lm", ["st2", "st3", "st4"])
def _store_interleaved(registers: VectorList, memory: Memory) -> Execute:
    elements = _interleaved(registers)
    return _transfer(memory, elements[0].size // 8, [_element_storer(t) for t in elements])


@MODELS.model("lm", ["ld2", "ld3", "ld4"])
def _load_interleaved(registers: VectorList, memory: Memory) -> Execute:
    elements = _interleaved(registers)
    load = _transfer(memory, elements[0].size // 8, [_element_loader(t) for t in elements])

    def execute(machine: Machine) -> None:
        for t in registers.members:
            machine.vectors[t.number] = (0,) * LANES
        load(machine)

    return execute
