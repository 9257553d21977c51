# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Assembles snippets, and runs them on this CPU or in the Bochs guest."""

import struct
import subprocess
from pathlib import Path

from tests.differential import MEMORY_ADDRESS, MEMORY_BYTES, MEMORY_CELLS, Shape, State
from weft_verify.objects import ObjectFile
from weft_verify.x86.operands import RSP

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

AVX2 = Shape(registers=16, vectors=16, lanes=8, sp=RSP)
AVX512 = Shape(registers=16, vectors=32, lanes=16, sp=RSP)

ILLEGAL = object()

# In the order of their encodings, which is switch.S's.
_CONDITIONS = "o no b ae e ne be a s ns p np l ge le g"

_CONSTANTS = """
.section .rodata
.balign 64
constants:
.rept 32
.long 0x9e3779b9 * (. - constants + 1) & 0xffffffff
.endr
"""


def cpu_has(features):
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    flags = next(line for line in lines if line.startswith("flags")).upper().split()
    return {"PNI" if name == "XMM3" else name.replace("XMM", "SSE") for name in features} <= {
        *flags
    }


def assemble(sources, directory):
    """Makes a function of each source, and returns them in order."""
    lines = [".intel_syntax noprefix", _CONSTANTS, ".data", ".globl snippets", "snippets:"]
    lines += [f".quad f{n}" for n in range(len(sources))]
    lines.append(".text")
    for n, source in enumerate(sources):
        lines += [f".type f{n}, @function", f"f{n}: {source}", f".size f{n}, . - f{n}"]
    output = directory / "snippets.o"
    command = ["as", "--noexecstack", "-o", output]
    subprocess.run(command, input="\n".join(lines) + "\n", text=True, check=True)
    return sorted(ObjectFile(output).functions, key=lambda function: function.address)


def _build_runner(shape, directory):
    settings = {
        "VECTORS": shape.vectors,
        "VECTOR_BYTES": 4 * shape.lanes,
        "MEMORY_ADDRESS": MEMORY_ADDRESS,
        "MEMORY_BYTES": MEMORY_BYTES,
    }
    command = ["gcc", "-O2", "-Wall", "-Werror", "-static", "-o", directory / "runner"]
    command += [f"-D{name}={value}" for name, value in settings.items()]
    inputs = [HERE / "runner.c", HERE / "switch.S", directory / "snippets.o"]
    subprocess.run(command + inputs, check=True)


def _layout(shape):
    return struct.Struct(f"<16Q16B{shape.vectors * shape.lanes + MEMORY_CELLS}I")


def _pack(shape, state):
    lanes = (lane for vector in state.vectors for lane in vector)
    return _layout(shape).pack(*state.registers, *bytes(16), *lanes, *state.memory)


def _end_state(shape, start, line):
    if line == "fault":
        return None
    if line == "illegal":
        return ILLEGAL
    packed = bytearray(start)
    for change in line.split()[:-1]:
        index, value = (int(number, 16) for number in change.split(":"))
        struct.pack_into("<Q", packed, 8 * index, value)
    values = _layout(shape).unpack(packed)
    conditions = dict(zip(_CONDITIONS.split(), values[16:32], strict=True))
    starts = range(32, len(values) - MEMORY_CELLS, shape.lanes)
    vectors = tuple(values[at : at + shape.lanes] for at in starts)
    return State(values[:16], vectors, values[-MEMORY_CELLS:], conditions)


def run(shape, trials, directory, in_bochs):
    """Runs (index, start) pairs on the snippets that were assembled there, and yields each end.

    That is a State, or None after a fault, or ILLEGAL.
    """
    _build_runner(shape, directory)
    starts = [_pack(shape, start) for _, start in trials]
    with (directory / "trials").open("wb") as file:
        for (index, _), start in zip(trials, starts, strict=True):
            file.write(struct.pack("<Q", index) + start)

    command = ["sh", "-c", 'cd "$0" && ./runner <trials', directory]
    if in_bochs:
        guest = [ROOT / "scripts/guest", "--copy", directory, "--console", directory / "console"]
        command = [*guest, "6.12-icelake", *command]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    for start, line in zip(starts, output.splitlines(), strict=True):
        yield _end_state(shape, start, line)
