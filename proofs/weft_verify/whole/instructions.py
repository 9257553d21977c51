# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Decodes linked code, and models what modes have and cores do not: calls, strings, division."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import iced_x86 as iced
from iced_x86 import Code, Register

from .. import terms, words
from ..architecture import Instruction
from ..arm64.decode import decode_one
from ..arm64.operands import LINK, Immediate, parse
from ..arm64.registers import reader, writer
from ..failure import Property, Refuted, Undecided
from ..timing import may_run_on_secrets
from ..words import Word
from ..x86.decode import MODELS, model_name, modelled
from ..x86.operands import RAX, RCX, RDX, RSP, Operands
from .affine import Number, divided
from .facts import chosen, has_few_values
from .meaning import plain, stored, term_for
from .memory import unsafe
from .state import CANARY, TASK, State
from .strings import repeated, zeroes

Execute: TypeAlias = Callable[[State], None]

RSI, RDI = 6, 7


def fill(m: State, address: Number, byte: Number, length: Number) -> None:
    m.memory.write(address, repeated(chosen(byte), length))


def _trap(m: State) -> None:
    raise unsafe("it reaches a trap")


def _divided(m: State, dividend: Any, divisor: Any, width: int) -> tuple[Word, Word]:
    x, by = m.number(dividend, "a dividend", width), m.number(divisor, "a divisor", width)
    if not by:
        raise unsafe("it divides by zero")
    if isinstance(by, int) or has_few_values(by):
        return term_for(x // chosen(by), width), term_for(x % chosen(by), width)
    quotient, rest, relation = divided(x, by)
    m.suppose(relation, True)
    return term_for(quotient, width), term_for(rest, width)


def _known(m: State, x: Any, width: int) -> int:
    return chosen(m.number(x, "a count of bits", width))


class _Linked(Operands):
    def displacement(self) -> Word:
        return int(self.instruction.memory_displacement)


def _x86_call(o: Operands) -> Execute:
    target = o.instruction.near_branch_target

    def execute(m: State) -> None:
        m.registers[RSP] = words.sub(m.data(m.registers[RSP]), 8, 64)
        m.store(m.registers[RSP], 8, m.pc)
        m.enter(m.pc)
        m.pc = target

    return execute


def _x86_string(o: Operands) -> Execute:
    size = iced.MemorySizeExt.size(o.instruction.memory_size)

    def execute(m: State) -> None:
        count = m.number(m.registers[RCX], "a length") if o.instruction.has_rep_prefix else 1
        to, length = m.number(m.registers[RDI], "an address"), count * size
        if o.mnemonic.startswith("movs"):
            source = m.number(m.registers[RSI], "an address")
            m.memory.require_apart(to, source, length)
            m.memory.write(to, m.memory.read(source, length))
            m.registers[RSI] = term_for(source + length)
        elif plain(stored(terms.bits(m.data(m.registers[RAX]), 0, 8 * size), size)) == zeroes(size):
            fill(m, to, 0, length)
        else:
            raise Undecided("it fills memory with other than zeroes")
        m.registers[RDI] = term_for(to + length)
        if o.instruction.has_rep_prefix:
            m.registers[RCX] = 0

    return execute


def _x86_divide(o: Operands) -> Execute:
    read, width = o.reader(0), o.width(0)

    def execute(m: State) -> None:
        if width < 32 or m.number(m.registers[RDX], "a dividend", width):
            raise Undecided("there is no model of this division")
        m.registers[RAX], m.registers[RDX] = _divided(m, m.registers[RAX], read(m), width)
        m.flags = None

    return execute


def _x86_lowest_bit(o: Operands) -> Execute:
    read, write, width = o.reader(1), o.writer(0), o.width(0)

    def execute(m: State) -> None:
        if not (x := _known(m, read(m), width)):
            raise Undecided("it looks for the lowest bit of 0")
        write(m, (x & -x).bit_length() - 1)
        m.flags = None

    return execute


class _WithCanary(_Linked):
    """The kernel's only value behind %gs that a mode reads."""

    def reader(self, n: int) -> Any:
        return (lambda m: CANARY) if self.is_memory(n) else super().reader(n)


def _x86(code: bytes, address: int) -> Instruction:
    decoder = iced.Decoder(64, code, ip=address)
    instruction = decoder.decode()
    o = _Linked(instruction, decoder.get_constant_offsets(instruction), {})
    common = modelled(o)
    own: Any = None
    if instruction.code == Code.CALL_REL32_64:
        own = _x86_call(o)
    elif re.fullmatch("(stos|movs)[bwdq]", o.mnemonic) and instruction.is_string_instruction:
        own = _x86_string(o)
    elif o.mnemonic == "div":
        own = _x86_divide(o)
    elif o.mnemonic in ("bsf", "tzcnt"):
        # A CPU without BMI1 runs tzcnt as bsf.
        return replace(common, execute=_x86_lowest_bit(o), features=frozenset())
    elif o.mnemonic in ("ud2", "int3"):
        own = _trap
    elif instruction.segment_prefix == Register.GS and o.mnemonic in ("mov", "sub", "xor", "cmp"):
        canary = _WithCanary(instruction, decoder.get_constant_offsets(instruction), {})
        if not o.is_memory(0) or o.mnemonic == "cmp":
            own = MODELS[model_name(canary)](canary)
    return replace(common, execute=own) if own else common


def _arm64_own(mnemonic: str, text: str) -> Execute | None:
    if mnemonic in ("paciasp", "autiasp"):
        # A return checks its address, and a function that signs it cannot have changed it.
        return lambda m: None
    if mnemonic == "brk":
        return _trap
    if mnemonic == "mrs" and text.endswith(", sp_el0"):
        (task,) = parse(text.partition(",")[0])
        return lambda m: writer(task)(m, term_for(TASK))  # type: ignore[arg-type]
    if mnemonic not in ("bl", "adrp", "udiv", "rbit", "clz"):
        return None

    operands: Any = parse(text)
    first, last = operands[0], operands[-1]

    def call(m: State) -> None:
        m.registers[LINK] = m.pc
        m.enter(m.pc)
        m.pc = last.value

    def compute(m: State) -> None:
        if isinstance(last, Immediate):
            result: Word = last.value
        elif mnemonic == "udiv":
            result, _ = _divided(m, reader(operands[1])(m), reader(last)(m), first.width)
        else:
            x = _known(m, reader(last)(m), first.width)
            reverse = int(f"{x:0{first.width}b}"[::-1], 2)
            result = reverse if mnemonic == "rbit" else first.width - x.bit_length()
        writer(first)(m, result)

    return call if mnemonic == "bl" else compute


def _arm64(code: bytes, address: int) -> Instruction:
    common = decode_one(code[:4], address, [])
    mnemonic, _, text = common.text.partition(" ")
    own: Any = _arm64_own(mnemonic, text)
    return replace(common, execute=own) if own else common


# Their models refuse secret operands, or they have none.
_ON_PUBLIC_NUMBERS = {
    "div",
    "bsf",
    "tzcnt",
    "stosq",
    "udiv",
    "rbit",
    "clz",
    "mrs",
    "brk",
    "ud2",
    "int3",
}


def _without_secrets(instruction: Instruction, m: State) -> None:
    before = m.fork()
    instruction.execute(m)
    results = [n for n, x in enumerate(m.registers) if x is not before.registers[n]]
    only_those = m.memory.contents == before.memory.contents and m.flags is before.flags
    if m.secret_registers(results) or not only_those or instruction.uses_vectors:
        message = f"{instruction.mnemonic} is not listed as taking the same time for all data"
        raise Undecided(message, Property.CONSTANT_TIME)


def decode(architecture: str, code: bytes, address: int) -> Instruction:
    each = {"x86": _x86, "arm64": _arm64}[architecture](code, address)
    if may_run_on_secrets(architecture, each.mnemonic) or each.mnemonic in _ON_PUBLIC_NUMBERS:
        return each
    return replace(each, execute=partial(_without_secrets, each))


def check_isa(m: State, instruction: Instruction) -> None:
    """A mode keeps to the base instruction set, but for clearing its tier's vectors."""
    allowed = m.tier.features if m.tier and instruction.uses_vectors else ()
    if (instruction.uses_vectors and not m.tier) or not instruction.features.issubset(allowed):
        needs = ", ".join(sorted(instruction.features)) or "vector registers"
        raise Refuted(f"it uses {needs} outside a core", Property.ISA)
