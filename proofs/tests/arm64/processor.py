# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Assembles snippets, and runs them under qemu-user."""

import struct
import subprocess
from pathlib import Path

from tests.differential import MEMORY_ADDRESS, MEMORY_BYTES, MEMORY_CELLS, Shape, State
from weft_verify.arm64.flags import CONDITIONS
from weft_verify.arm64.operands import SP
from weft_verify.objects import ObjectFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

SHAPE = Shape(registers=32, vectors=32, lanes=4, sp=SP)
# Where a snippet goes when it ends.
FINISH_ADDRESS = 0x200_0000

_LANES = SHAPE.vectors * SHAPE.lanes
_TRIAL = struct.Struct(f"<{MEMORY_CELLS + _LANES}I{SHAPE.registers}Q16BQ")

_CONSTANTS = """
.section .rodata
.balign 16
constants:
.rept 2048
.long 0x9e3779b9 * (. - constants + 1) & 0xffffffff
.endr
.data
variable: .quad 0
"""


def assemble(sources, directory):
    """Makes a function of each source, and returns them in order."""
    lines = [".arch armv8.5-a+crypto+sha3+sve", _CONSTANTS, ".globl snippets", "snippets:"]
    lines += [f".quad .Lenter{n}" for n in range(len(sources))]
    lines.append(".text")
    for n, source in enumerate(sources):
        lines += [f".Lenter{n}: adrp x30, trial_x30", "ldr x30, [x30, :lo12:trial_x30]"]
        lines += [f".type f{n}, %function", f"f{n}: {source}", f".size f{n}, . - f{n}", "b finish"]
    output = directory / "snippets.o"
    command = ["aarch64-linux-gnu-as", "--noexecstack", "--no-warn", "-o", output]
    subprocess.run(command, input="\n".join(lines) + "\n", text=True, check=True)
    return sorted(ObjectFile(output).functions, key=lambda function: function.address)


def _build_runner(directory):
    command = ["aarch64-linux-gnu-gcc", "-nostdlib", "-static", "-o", directory / "runner"]
    command += [f"-DMEMORY_ADDRESS={MEMORY_ADDRESS}", f"-DMEMORY_BYTES={MEMORY_BYTES}"]
    command += [f"-DCONDITION_NAMES={','.join(CONDITIONS)}"]
    command += [f"-Wl,--section-start=.trial={MEMORY_ADDRESS:#x}"]
    command += [f"-Wl,--section-start=.finish={FINISH_ADDRESS:#x}"]
    subprocess.run([*command, HERE / "runner.S", directory / "snippets.o"], check=True)


def _pack(index, state):
    lanes = (lane for vector in state.vectors for lane in vector)
    return _TRIAL.pack(*state.memory, *lanes, *state.registers, *bytes(16), index)


def _unpack(values):
    memory, values = values[:MEMORY_CELLS], values[MEMORY_CELLS:]
    vectors = tuple(values[at : at + SHAPE.lanes] for at in range(0, _LANES, SHAPE.lanes))
    registers, conditions = values[_LANES:][: SHAPE.registers], values[_LANES + SHAPE.registers :]
    return State(registers, vectors, memory, dict(zip(CONDITIONS, conditions, strict=False)))


def run(trials, directory, cpu):
    """Runs (index, start) pairs on the snippets that were assembled there, and yields each end."""
    _build_runner(directory)
    (directory / "trials").write_bytes(b"".join(_pack(*trial) for trial in trials))
    with (directory / "trials").open("rb") as starts:
        command = ["qemu-aarch64", "-cpu", cpu, directory / "runner"]
        ends = subprocess.run(command, stdin=starts, stdout=subprocess.PIPE, cwd=directory).stdout
    done = len(ends) // _TRIAL.size
    assert done == len(trials), f"f{trials[done][0]} in {directory}/snippets.o faults"
    return map(_unpack, _TRIAL.iter_unpack(ends))
