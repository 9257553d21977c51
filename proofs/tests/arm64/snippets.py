# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The code to compare, and the state that each piece needs at its start."""

import re
from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.differential import Setup
from weft_verify.arm64.decode import disassemble, find_model
from weft_verify.arm64.features import features
from weft_verify.arm64.operands import LINK, SP, ZERO, Immediate, Memory, NoModel, Register, parse

from .encoding_classes import CLASSES, draw
from .processor import FINISH_ADDRESS

# Leaves room for a scaled index on either side, and for four vectors.
MIDDLE = 96
BRANCH = re.compile(r"b |b\.|[ct]bn?z")
ALL_REGISTERS = frozenset(range(SP))


@dataclass(frozen=True)
class Snippet:
    name: str
    source: str
    setup: Setup
    features: frozenset[str] = frozenset()


def form_of(text):
    """Without the numbers of its registers, its immediates and its condition."""
    text = re.sub(r"#-?\w+|(?<=\[)\d\w*|(?<=, )(?!sp)[a-z]{2}$", "#", text)
    return re.sub(r"\b([wxbhsdqv])(\d+|zr)\b", r"\1", text)


def model_of(text):
    mnemonic, _, rest = text.partition(" ")
    try:
        operands = parse(rest)
        model = find_model(mnemonic, operands)
        model.build(*operands)
    except NoModel:
        return None
    return model


def _addressing(text, operands, random):
    """Aims the access at the memory. None if it would treat a pointer as data."""
    *transferred, memory = operands
    base, offset = memory.base.number, memory.offset
    data = [offset, *transferred] if text.startswith("st") else [offset]
    if base != SP and any(isinstance(x, Register) and x.number == base for x in data):
        return None

    at, constants = MIDDLE + random.choice((0, 0, 4, random.randrange(16))), {}
    if isinstance(offset, Immediate):
        at -= 0 if memory.post_index else offset.value
    elif offset.number != ZERO:
        index = random.randint(0 if offset.modifier == "uxtw" else -3, 3) % 2**offset.width
        constants[offset.number] = (random.getrandbits(32) << offset.width | index) % 2**64
    if base == SP:
        at -= at % 16
        moves = memory.pre_index or memory.post_index
        if moves and (isinstance(offset, Register) or offset.value % 16):
            return None
    return Setup(pointers={base: at}, constants=constants)


def around(word, text, random):
    """A snippet that sets the flags, and then runs this instruction. None if it needs more."""
    operands = parse(text.partition(" ")[2])
    a, b, *_ = (n for n in range(SP) if not re.search(rf"\b[wx]{n}\b", text))
    compare, size = random.choice(("cmp", "cmn")), random.choice("wx")
    lines, setup = [f"{compare} {size}{a}, {size}{b}", f".inst {word:#x}"], Setup()

    if operands and isinstance(operands[-1], Memory):
        setup = _addressing(text, operands, random)
    elif re.search(r"\bsp\b", text):
        return None
    elif BRANCH.match(text):
        lines.append(f"mvn x{a}, x{a}")
        setup = Setup(public_registers=ALL_REGISTERS)
    elif text.startswith(("tbl", "tbx")):
        # Few random bytes would be within the table.
        indices, excess = operands[-1].number, random.choice((0xC0, 0xE0))
        lines[:0] = [f"bic v{indices}.8h, {excess}, lsl {shift}" for shift in (0, 8)]
        setup = Setup(public_vectors=frozenset({indices}))
    return setup and Snippet(text, "; ".join(lines), setup, features(word, text))


def of_each_form(words, per_form):
    """Snippets for the first few words of each form that has a model."""
    random, taken = Random(0), Counter()
    for word in dict.fromkeys(words):
        text = disassemble(word, 0)
        form = form_of(text)
        if taken[form] < per_form and model_of(text) and (snippet := around(word, text, random)):
            taken[form] += 1
            yield snippet


def generated(draws, per_form, seed=0):
    random = Random(seed)
    for pattern in CLASSES.values():
        yield from of_each_form((draw(pattern, random) for _ in range(draws)), per_form)


def _constant_load(load, offset):
    where = f"constants + {offset}"
    return f"adrp x1, {where}; {load}, [x1, :lo12:{where}]; mov x1, 0"


_WRITTEN = [
    "nop; bti; bti c; bti j; bti jc",
    "ret; mvn x0, x0",
    "mov x3, x30; mov x30, 0; ret x3; mvn x0, x0",
    "paciasp; stp x29, x30, [sp, -32]!; ldp x29, x30, [sp], 32; autiasp; str xzr, [sp, -24]",
    "mov x29, sp; sub sp, sp, 0x30; add x0, sp, 7; sub x3, sp, 1, lsl 12; mov sp, x29",
    "sub sp, sp, 1, lsl 12; add sp, sp, 0xff0; mov x0, 48; add x3, sp, x0; sub sp, sp, w0, uxtw",
    "adrp x1, constants + 4100; add x1, x1, :lo12:constants + 4100; ldp x0, x1, [x1, -8]",
    _constant_load("ldrb w0", 4097),
    _constant_load("ldrsh x0", 4094),
    _constant_load("ldr s0", 20),
    _constant_load("ldr x0", 8184),
    _constant_load("ldr q0", 4080),
    "movi v1.16b, 0x80; tbl v2.16b, {v4.16b-v7.16b}, v1.16b; tbx v3.16b, {v4.16b-v7.16b}, v1.16b",
    "sshr v1.16b, v1.16b, 2; ushl v2.4s, v3.4s, v1.4s; ushl d4, d5, d1; ushl v6.8b, v7.8b, v1.8b",
    # Chains of carries, in which one instruction's flags are the next one's.
    "adds x0, x0, x3; adcs x4, x4, x5; adcs x6, x6, xzr; adc x7, x7, x8",
    "subs x0, x0, x3; sbcs x4, x4, x5; sbcs w6, w6, wzr; sbc x7, x7, x8",
    # x2 is a pointer. Only some flags are known after two are compared, so they are set again.
    "add x3, x2, 16; sub x4, x3, x2; cmp x2, x3; csel x5, x2, x3, hi; ldr x6, [x5]; tst x6, 1",
    "add x3, x2, 16; cmp x3, x3; ccmp x3, x2, 0, eq; cset x4, hi; tst x6, 1",
    "neg x3, x2; cmn x3, x2; cset x4, eq; add x3, x3, 1; cmn x3, x2; cset x3, eq; tst x6, 1",
    "fmov d0, x2; mov v1.d[1], x2; fmov x3, d0; mov x4, v1.d[1]; ldr q0, [x3]; ldr q1, [x4, 16]",
    "str x2, [x2]; ldr x5, [x2]; ldrb w6, [x5, 9]",
]


def written():
    """What no single instruction shows."""
    setup = Setup(pointers={SP: MIDDLE, 2: 8}, constants={LINK: FINISH_ADDRESS})
    return [Snippet(source, f"cmp x9, x10; {source}", setup) for source in _WRITTEN]
