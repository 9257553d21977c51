# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Branches, returns and the hints that protect them. A core makes no calls."""

from dataclasses import dataclass
from functools import cache

from .. import words
from ..cases import Scalar
from ..failure import Property, Refuted
from ..machine import Machine
from ..words import Base, Pointer, Word
from .flags import CONDITIONS, condition
from .operands import LINK, SP, Immediate, Name, Register
from .registers import Read, reader
from .table import Execute, Table

MODELS = Table()


def _branch(taken: Read, target: Immediate) -> Execute:
    address = target.value
    return lambda machine: machine.branch(taken(machine), address)


@MODELS.model("i", ["b"])
def _always(target: Immediate) -> Execute:
    return _branch(lambda _: 1, target)


@MODELS.model("i", {f"b.{name}": name for name in CONDITIONS})
def _on_condition(name: str, target: Immediate) -> Execute:
    return _branch(condition(name), target)


@MODELS.model("ri", {"cbz": 0, "cbnz": 1})
def _on_zero(inverted: int, n: Register, target: Immediate) -> Execute:
    def taken(x: Word) -> Word:
        return words.xor(words.equal(x, 0), inverted)

    read = reader(n)
    return _branch(lambda machine: machine.apply(taken, read(machine)), target)


@MODELS.model("rii", {"tbz": 1, "tbnz": 0})
def _on_bit(inverted: int, n: Register, bit: Immediate, target: Immediate) -> Execute:
    def taken(x: Word) -> Word:
        return words.xor(words.bits(x, bit.value, 1), inverted)

    read = reader(n)
    return _branch(lambda machine: machine.apply(taken, read(machine)), target)


@MODELS.model("r?", ["ret"])
def _return(n: Register | None = None) -> Execute:
    read = reader(n or Register(LINK, 64))
    return lambda machine: machine.return_to(read(machine))


@MODELS.model("", ["nop"])
@MODELS.model("n?", ["bti"])
def _nothing(*_: Name) -> Execute:
    return lambda machine: None


@dataclass(frozen=True, eq=False)
class Signed(Base):
    """A signed return address is opaque, so the proof holds whether or not the CPU signs."""

    address: Scalar = 0
    stack_pointer: Scalar = 0


@cache
def _signed(address: Scalar, stack_pointer: Scalar) -> Pointer:
    return Pointer.to(Signed("a signed address", 1, address, stack_pointer))


@MODELS.model("", ["paciasp"])
def _sign() -> Execute:
    def execute(machine: Machine) -> None:
        machine.registers[LINK] = _signed(machine.registers[LINK], machine.registers[SP])

    return execute


@MODELS.model("", ["autiasp"])
def _authenticate() -> Execute:
    def execute(machine: Machine) -> None:
        link = machine.registers[LINK]
        for base, _ in link.bases if isinstance(link, Pointer) else ():
            if isinstance(base, Signed) and link == _signed(base.address, machine.registers[SP]):
                machine.registers[LINK] = base.address
                return
        raise Refuted("x30 was not signed with this stack pointer", Property.MEMORY_SAFE)

    return execute
