# SPDX-License-Identifier: GPL-2.0 OR MIT
"""From a function's bytes to its instructions and their models."""

from collections.abc import Sequence
from contextlib import suppress

import capstone

from ..architecture import Instruction
from ..failure import Undecided
from ..machine import Machine
from ..objects import Function, Relocation
from . import aes, arithmetic, bitfields, control, neon, sha1, sha2, sha3, shuffles, transfers
from .features import features, uses_vectors
from .operands import NoModel, Operand, parse
from .relocations import relocate
from .table import Execute, Model

INSTRUCTION_BYTES = 4

MODELS: dict[str, list[Model]] = {}
for _module in aes, arithmetic, bitfields, control, neon, sha1, sha2, sha3, shuffles, transfers:
    for _model in _module.MODELS:
        MODELS.setdefault(_model.mnemonic, []).append(_model)

_disassembler = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)


def find_model(mnemonic: str, operands: Sequence[Operand]) -> Model:
    for model in MODELS.get(mnemonic, ()):
        if model.accepts(operands):
            return model
    raise NoModel


def _build(text: str, relocations: list[Relocation]) -> Execute:
    mnemonic, _, operand_text = text.partition(" ")
    with suppress(NoModel):
        operands = parse(operand_text)
        for relocation in relocations:
            operands = relocate(mnemonic, operands, relocation)
        return find_model(mnemonic, operands).build(*operands)

    symbols = "".join(f" to {entry.symbol or 'a section'}" for entry in relocations)

    def refuse(machine: Machine) -> None:
        raise Undecided(f"there is no model of `{text}`{symbols}")

    return refuse


def disassemble(word: int, address: int) -> str:
    code = word.to_bytes(INSTRUCTION_BYTES, "little")
    for _, _, mnemonic, operands in _disassembler.disasm_lite(code, address):
        return f"{mnemonic} {operands}".strip()
    return f".inst {word:#010x}"


def decode_one(code: bytes, address: int, relocations: list[Relocation]) -> Instruction:
    word = int.from_bytes(code, "little")
    text = disassemble(word, address)
    needed = features(word, text)
    execute = _build(text, relocations)
    mnemonic = text.partition(" ")[0]
    return Instruction(address, len(code), mnemonic, text, needed, uses_vectors(needed), execute)


def decode(function: Function) -> list[Instruction]:
    instructions = []
    for offset in range(0, len(function.code), INSTRUCTION_BYTES):
        code, address = (
            function.code[offset : offset + INSTRUCTION_BYTES],
            function.address + offset,
        )
        span = range(address, address + len(code))
        relocations = [function.relocations[at] for at in span if at in function.relocations]
        instructions.append(decode_one(code, address, relocations))
    return instructions
