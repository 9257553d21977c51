# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Operands, parsed from the disassembler's text.

Each kind has a letter, so that the form of an instruction is a short string: "rri" for
`add x0, x1, #1, lsl #12`. A shift or an extension is part of the operand before it.
"""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, TypeAlias

from ..words import Pointer

LINK, SP, ZERO = 30, 31, 32
ELEMENT_BITS = {"b": 8, "h": 16, "s": 32, "d": 64, "q": 128}


class NoModel(Exception):
    """The operands are not among those that the model covers."""


@dataclass(frozen=True)
class Register:
    letter: ClassVar = "r"
    number: int
    width: int
    modifier: str = ""  # such as "lsl" or "uxtw"
    amount: int = 0


@dataclass(frozen=True)
class Immediate:
    letter: ClassVar = "i"
    field: int
    modifier: str = ""  # "lsl", or "msl", which shifts ones in
    amount: int = 0

    @property
    def value(self) -> int:
        if self.modifier == "msl":
            return (self.field + 1 << self.amount) - 1
        return self.field << self.amount


@dataclass(frozen=True)
class Relocated:
    """An immediate that the loader fills in."""

    letter: ClassVar = "a"
    value: Pointer


@dataclass(frozen=True)
class Name:
    """A condition, or the option of a hint."""

    letter: ClassVar = "n"
    text: str


@dataclass(frozen=True)
class Arranged:
    """The low `count` elements of a vector register, each of `size` bits: v0.4s, or d0."""

    letter: ClassVar = "v"
    number: int
    size: int
    count: int

    @property
    def width(self) -> int:
        return self.size * self.count


@dataclass(frozen=True)
class Element:
    letter: ClassVar = "e"
    number: int
    size: int
    index: int


@dataclass(frozen=True)
class VectorList:
    letter: ClassVar = "l"
    members: tuple[Arranged, ...]


Source: TypeAlias = Register | Immediate | Relocated


@dataclass(frozen=True)
class Memory:
    letter: ClassVar = "m"
    base: Register
    offset: Source
    pre_index: bool = False
    post_index: bool = False


Operand: TypeAlias = Source | Name | Arranged | Element | VectorList | Memory

_NAMED_REGISTERS = {"sp": Register(SP, 64), "xzr": Register(ZERO, 64), "wzr": Register(ZERO, 32)}


def _parse_address(text: str, pre_index: bool) -> Memory:
    match parse(text):
        case [Register() as base]:
            return Memory(base, Immediate(0), pre_index)
        case [Register() as base, Register() | Immediate() as offset]:
            return Memory(base, offset, pre_index)
    raise NoModel


def _parse_list(text: str) -> VectorList:
    members = parse(text)
    arranged = tuple(member for member in members if isinstance(member, Arranged))
    if len(arranged) != len(members):
        raise NoModel
    return VectorList(arranged)


def _parse_one(text: str) -> Operand:
    if text in _NAMED_REGISTERS:
        return _NAMED_REGISTERS[text]
    if found := re.fullmatch(r"([wx])(\d+)", text):
        return Register(int(found[2]), 32 if found[1] == "w" else 64)
    if found := re.fullmatch(r"#(-?(?:(0x)[0-9a-f]+|\d+))", text):
        return Immediate(int(found[1], 16 if found[2] else 10))
    if found := re.fullmatch(r"([bhsdq])(\d+)", text):
        return Arranged(int(found[2]), ELEMENT_BITS[found[1]], 1)
    if found := re.fullmatch(r"v(\d+)\.(\d+)([bhsdq])", text):
        return Arranged(int(found[1]), ELEMENT_BITS[found[3]], int(found[2]))
    # A list of one element, as `ld1 {v0.s}[1]` has, is that element.
    if found := re.fullmatch(r"\{?v(\d+)\.([bhsd])\}?\[(\w+)\]", text):
        return Element(int(found[1]), ELEMENT_BITS[found[2]], int(found[3], 0))
    if found := re.fullmatch(r"\{(.*)\}", text):
        return _parse_list(found[1])
    if found := re.fullmatch(r"\[(.*)\](!?)", text):
        return _parse_address(found[1], pre_index=bool(found[2]))
    if re.fullmatch(r"[a-z]{1,2}", text):
        return Name(text)
    raise NoModel


def parse(text: str) -> list[Operand]:
    operands: list[Operand] = []
    # At each comma outside brackets.
    for part in re.split(r", (?![^\[{]*[\]}])", text) if text else ():
        last = operands[-1] if operands else None
        shift = re.fullmatch(r"(lsl|lsr|asr|ror|msl|[su]xt[bhwx])(?: #(\d+))?", part)
        if shift and isinstance(last, Register | Immediate):
            operands[-1] = replace(last, modifier=shift[1], amount=int(shift[2] or 0))
            continue
        operand = _parse_one(part)
        if isinstance(last, Memory) and isinstance(operand, Register | Immediate):
            operands[-1] = Memory(last.base, operand, post_index=True)
        else:
            operands.append(operand)
    return operands
