# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The model of x86-64, and the kernel's calling convention on it."""

from ..architecture import Architecture
from .decode import decode
from .operands import REGISTER_NAMES, RSP, VECTOR_LANES


def _numbers(names: str) -> tuple[int, ...]:
    return tuple(REGISTER_NAMES.index(name) for name in names.split())


ARCHITECTURE = Architecture(
    name="x86",
    elf_machine="EM_X86_64",
    register_names=REGISTER_NAMES,
    sp=RSP,
    arguments=_numbers("rdi rsi rdx rcx r8 r9"),
    callee_saved=_numbers("rbx rbp r12 r13 r14 r15"),
    link_register=None,
    stack_alignment=8,
    vector_count=32,
    vector_lanes=VECTOR_LANES,
    callee_saved_lanes={},
    decode=decode,
)
