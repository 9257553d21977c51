# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Each module must hold its cores as they were proved, no other core, and no other vector code."""

from collections.abc import Iterator, Sequence

from .build import Build, Core
from .contracts import CONTRACTS
from .contracts.modular import MODULI, structure
from .failure import Property, Refuted
from .objects import Function, ObjectFile, Relocation
from .report import Row


def _same_target(own: Relocation, linked: Relocation) -> bool:
    """The linker has put the object's constants among others."""
    if not own.content:
        return (own.kind, own.symbol, own.addend) == (linked.kind, linked.symbol, linked.addend)
    start = linked.offset - own.offset
    found = linked.content[start : start + len(own.content)]
    return own.kind == linked.kind and start >= 0 and found == own.content


def _same_function(own: Function, linked: Function) -> bool:
    mine, theirs = ({at - f.address: r for at, r in f.relocations.items()} for f in (own, linked))
    return (
        own.code == linked.code
        and mine.keys() == theirs.keys()
        and all(_same_target(mine[at], theirs[at]) for at in mine)
    )


def _problems_in(module: ObjectFile, build: Build, cores: Sequence[Core]) -> Iterator[str]:
    files = [ObjectFile(path) for path in {core.path for core in cores}]
    proved = {function.name: function for file in files for function in file.functions}
    linked = {function.name: function for function in module.functions}

    for name, function in proved.items():
        if name not in linked or not _same_function(function, linked[name]):
            yield f"{name} differs from its object"
    for name in linked.keys() - proved.keys():
        if build.is_named_as_a_core(name):
            yield f"{name} is in no core's object"

    for piece in module.all_code():
        if piece.name in proved and piece.address == linked[piece.name].address:
            continue
        # It clears the vector registers, and its own proof checks which it may use.
        if piece.name == "weft_simd_leave":
            continue
        for instruction in build.architecture.decode(piece):
            sets_timing = (piece.name, instruction.mnemonic) == ("weft_simd_begin", "ldmxcsr")
            if instruction.uses_vectors and not sets_timing:
                offset = instruction.address - piece.address
                yield f"{piece.name} is no core, at +{offset:#x} `{instruction.text}`"
                break


def _problems(build: Build, cores: Sequence[Core]) -> Iterator[str]:
    yield from _problems_in(build.module, build, [c for c in cores if not c.is_of_protocols])
    yield from _problems_in(build.protocols, build, [c for c in cores if c.is_of_protocols])
    for name in CONTRACTS.keys() - {core.contract_name for core in cores}:
        if not CONTRACTS[name].optional:
            yield f"no core has the contract {name}"
    for bits, moduli in MODULI.items():
        for name, m in moduli.items():
            if build.module.constant(name) != structure(m, bits):
                yield f"{name} is not the modulus that the cores were proved for"


def scan_module(build: Build, cores: Sequence[Core]) -> Row:
    where = "(the rest of both modules)", build.architecture.name, "all", Property.ISA
    if problems := "; ".join(_problems(build, cores)):
        return Row(*where, "failed", f"{Refuted.verdict}: {problems}")
    return Row(*where, "proved")
