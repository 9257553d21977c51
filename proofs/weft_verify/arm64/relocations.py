# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The addresses of constants: adrp gives the page, and a later instruction adds the low 12 bits.

The page is a Base of its own, and the low bits are the address less that Base. So only partners
that name the same address add up to a pointer into a region.
"""

from dataclasses import replace
from functools import cache

from .. import words
from ..objects import Relocation
from ..words import Base, Pointer
from .operands import Arranged, Immediate, Memory, NoModel, Operand, Register, Relocated

ADR_PREL_PG_HI21 = 275
ADD_ABS_LO12_NC = 277
# LDST8_ABS_LO12_NC and its kin, with the size in bytes that each scales the offset by.
LDST_ABS_LO12_NC = {278: 1, 284: 2, 285: 4, 286: 8, 299: 16}

_SIZED_TRANSFERS = {"ldrb": 1, "ldrsb": 1, "ldrh": 2, "ldrsh": 2, "ldrsw": 4}


@cache
def _page(target: Pointer) -> Pointer:
    return Pointer.to(Base("a page", 4096))


def _low_bits(target: Pointer) -> Relocated:
    difference = words.sub(target, _page(target), 64)
    assert isinstance(difference, Pointer)
    return Relocated(difference)


def _aligned(target: Pointer, size: int) -> bool:
    return not target.offset % size and not any(base.alignment % size for base, _ in target.bases)


def relocate(mnemonic: str, operands: list[Operand], relocation: Relocation) -> list[Operand]:
    kind, target = relocation.kind, relocation.target
    if target is None:
        raise NoModel
    match mnemonic, operands:
        case "adrp", [d, Immediate()] if kind == ADR_PREL_PG_HI21:
            return [d, Relocated(_page(target))]
        case "add", [Register(width=64) as d, n, Immediate(0, "")] if kind == ADD_ABS_LO12_NC:
            return [d, n, _low_bits(target)]
        case _, [Register() | Arranged() as t, Memory(_, Immediate(0), False, False) as memory]:
            size = t.width // 8 if mnemonic == "ldr" else _SIZED_TRANSFERS.get(mnemonic)
            if size and size == LDST_ABS_LO12_NC.get(kind) and _aligned(target, size):
                return [t, replace(memory, offset=_low_bits(target))]
    raise NoModel
