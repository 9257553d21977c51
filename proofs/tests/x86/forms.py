# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Makes snippets of every encoding that the model accepts, from iced-x86's tables."""

import re
from dataclasses import dataclass
from random import Random

import iced_x86 as iced
from iced_x86 import OpKind, Register, RegisterExt
from tests.differential import Setup, operand
from weft_verify.objects import Function
from weft_verify.x86.decode import MODELS, disassemble, model
from weft_verify.x86.operands import RBX, RSP, NoModel, names_of

RETURN_ADDRESS_AT = 240
_R13 = 13
# They leave these alone: the stack pointer, and rbx and r13, which make up addresses.
_FREE_REGISTERS = sorted(set(range(16)) - {RSP, RBX, _R13})

_KINDS = names_of(iced.OpCodeOperandKind)
_IMMEDIATES = {
    "IMM8": (OpKind.IMMEDIATE8, 8),
    "IMM8SEX16": (OpKind.IMMEDIATE8TO16, 8),
    "IMM8SEX32": (OpKind.IMMEDIATE8TO32, 8),
    "IMM8SEX64": (OpKind.IMMEDIATE8TO64, 8),
    "IMM16": (OpKind.IMMEDIATE16, 16),
    "IMM32": (OpKind.IMMEDIATE32, 32),
    "IMM32SEX64": (OpKind.IMMEDIATE32TO64, 32),
    "IMM64": (OpKind.IMMEDIATE64, 64),
}
_FIRST_REGISTERS = {"R8": "AL", "R16": "AX", "R32": "EAX", "R64": "RAX"}

# The operand that the model needs to know: a count or a shuffle's control.
_PUBLIC_OPERANDS = {
    "sh[lr][xd]?|sarx?|ro[lr]|bt[src]?|bzhi|v?pshufb|vps[lr]lv[wdq]": -1,
    "vperm(d|q|ps|pd|t2d|t2q)": 1,
    "vpermi2[dq]": 0,
}
# by_hand.py has these.
_NOT_GENERATED = "j.*|push|pop|leave|ret|lea"


@dataclass(frozen=True)
class Snippet:
    """`source` is a whole function, for the GNU assembler."""

    name: str
    source: str
    setup: Setup
    generated: bool = False


def form_of(o):
    """What sets an instruction apart, but for its registers, immediates and address."""
    in_memory = any(o.is_memory(n) for n in range(o.count))
    return o.instruction.code, in_memory, o.instruction.is_broadcast


def _register(family, random, evex):
    if family not in _FIRST_REGISTERS:
        return getattr(Register, f"{family}{random.randrange(32 if evex else 16)}")
    number = random.choice(_FREE_REGISTERS)
    # Among the bytes, ah to bh come between bl and spl.
    return (
        getattr(Register, _FIRST_REGISTERS[family]) + number + 4 * (family == "R8" and number > 3)
    )


def _set_operand(instruction, n, kind, in_memory, random):
    family = kind.split("_")[0]
    if kind == "MEM" or (in_memory and kind.endswith("_OR_MEM")):
        instruction.set_op_kind(n, OpKind.MEMORY)
    elif family in _IMMEDIATES:
        op_kind, width = _IMMEDIATES[family]
        value = 1 if kind == "IMM8_CONST_1" else operand(random, width)
        instruction.set_op_kind(n, op_kind)
        instruction.set_immediate_i64(n, value - (value >> width - 1 << width))
    elif kind in ("AL", "CL", "AX", "EAX", "RAX"):
        instruction.set_op_register(n, getattr(Register, kind))
    elif family in (*_FIRST_REGISTERS, "XMM", "YMM", "ZMM"):
        evex = instruction.encoding == iced.EncodingKind.EVEX
        instruction.set_op_register(n, _register(family, random, evex))
    else:
        raise NoModel(kind)


def _encode(code, in_memory, broadcast, random):
    instruction = iced.Instruction.create(iced.Code.INVALID)
    instruction.code = code
    for n, kind in enumerate(iced.OpCodeInfo(code).op_kinds()):
        _set_operand(instruction, n, _KINDS[kind], in_memory, random)
    instruction.is_broadcast = broadcast
    instruction.memory_base = Register.RBX
    instruction.memory_displacement, instruction.memory_displ_size = 64, 1
    if random.randrange(2):
        instruction.memory_index, instruction.memory_index_scale = Register.R13, 8
    encoder = iced.Encoder(64)
    encoder.encode(instruction, 0)
    return encoder.take_buffer()


def _setup(o, offset):
    public = {}
    for pattern, n in _PUBLIC_OPERANDS.items():
        n %= o.count or 1
        if not re.fullmatch(pattern, o.mnemonic) or o.is_immediate(o.count - 1):
            continue
        if o.is_memory(n):
            public["public_memory"] = True
        else:
            number = RegisterExt.number(RegisterExt.full_register(o.register(n)))
            public["public_vectors" if o.is_vector(n) else "public_registers"] = {number}
    return Setup({RSP: RETURN_ADDRESS_AT, RBX: offset}, {_R13: 8}, **public)


def _snippet(form, variant):
    """With a memory operand, the odd variants are not aligned."""
    random = Random(f"{form} {variant}")
    encoded = _encode(*form, random)
    (o,) = disassemble(Function("", 0, encoded, {}))
    model(o)
    offset = random.choice((1, 2, 4, 7, 8, 16, 32)) if variant % 2 else 0
    # The model follows Intel's manual and wants these aligned. Zen 3 does not.
    if o.mnemonic.startswith("sha"):
        offset = 0
    # The comparison defines every flag.
    source = f"cmp r14, r15; .byte {', '.join(map(str, encoded))}; ret"
    return Snippet(f"{o.instruction:f} ({variant})", source, _setup(o, offset), generated=True)


def _forms():
    mnemonics = {name.split("/")[0].upper() for name in MODELS}
    wanted = {getattr(iced.Mnemonic, name, None) for name in mnemonics}
    names = names_of(iced.Mnemonic)
    for code in names_of(iced.Code):
        info = iced.OpCodeInfo(code)
        if (
            info.mnemonic not in wanted
            or not info.mode64
            or info.encoding == iced.EncodingKind.MVEX
        ):
            continue
        if re.fullmatch(_NOT_GENERATED, names[info.mnemonic].lower()):
            continue
        kinds = [_KINDS[kind] for kind in info.op_kinds()]
        if "MEM" not in kinds:
            yield code, False, False
        if any(kind == "MEM" or kind.endswith("_OR_MEM") for kind in kinds):
            yield code, True, False
        if info.can_broadcast:
            yield code, True, True


def generated():
    """Immediates decide what an instruction does, so the forms with one get more variants."""
    for form in _forms():
        code, in_memory, _ = form
        kinds = [_KINDS[kind] for kind in iced.OpCodeInfo(code).op_kinds()]
        try:
            variants = 6 if "IMM8" in kinds and not in_memory else 2
            yield from [_snippet(form, variant) for variant in range(variants)]
        except NoModel:
            continue
