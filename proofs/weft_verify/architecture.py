# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the verifier needs from the model of an instruction set."""

from collections.abc import Callable
from dataclasses import dataclass

from .machine import Machine
from .objects import Function


@dataclass(frozen=True, slots=True)
class Instruction:
    address: int
    size: int
    text: str
    # What it needs beyond the architecture's baseline, by the kernel's names: "AVX2", "ASIMD".
    features: frozenset[str]
    uses_vectors: bool
    # Finds `pc` at the next instruction. Raises Undecided if there is no model of this one.
    execute: Callable[[Machine], None]


@dataclass(frozen=True)
class Architecture:
    name: str  # its directory under module/arch
    elf_machine: str
    register_names: tuple[str, ...]
    sp: int
    arguments: tuple[int, ...]
    callee_saved: tuple[int, ...]
    # The register with the return address at entry, or None if the call pushed it.
    link_register: int | None
    stack_alignment: int  # at entry, in the kernel
    vector_count: int
    vector_lanes: int
    # For each vector register that a callee must preserve, how many of its low lanes.
    callee_saved_lanes: dict[int, int]
    # Every byte of the function, in order.
    decode: Callable[[Function], list[Instruction]]
