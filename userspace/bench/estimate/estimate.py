#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Estimate Weft's speed beside Linux's, on CPUs that are not at hand.

Each figure is llvm-mca's cycle count for the instructions that one whole call
executes, from the real objects. The hot loop is what a call takes for a second
4 KiB. The models know nothing of caches, branch prediction, instruction decoding,
dependencies through memory, or clock speed.
"""

import argparse
import functools
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tracing import ARM64, LLVM_SUFFIX, X86, Architecture, Call, Tracee, output_of


@dataclass(frozen=True)
class Cpu:
    name: str
    model: str
    architecture: Architecture
    linux_variant: str
    tiers: tuple[str, ...]


Cycles = dict[tuple[Cpu, str, Call], int]

CPUS = (
    Cpu("Haswell", "haswell", X86, "avx2", ("avx2",)),
    Cpu("Skylake", "skylake", X86, "avx2", ("avx2",)),
    Cpu("Skylake-X", "skylake-avx512", X86, "skylake-x", ("avx512", "avx2")),
    Cpu("Ice Lake", "icelake-server", X86, "avx512", ("avx512", "avx2")),
    Cpu("Zen 3", "znver3", X86, "avx2", ("avx2",)),
    Cpu("Zen 4", "znver4", X86, "avx512", ("avx512", "avx2")),
    Cpu("Cortex-A55", "cortex-a55", ARM64, "neon", ("neon",)),
    Cpu("Neoverse N1", "neoverse-n1", ARM64, "neon", ("neon",)),
    Cpu("Neoverse V1", "neoverse-v1", ARM64, "neon", ("neon",)),
)
# Opening cannot be traced in AVX-512, where the no-ops spoil the tag.
CASES = ("chacha20", "poly1305", "chacha20-poly1305-seal")
SIZES = (1420, 4096)
SECTION = 4096
LINUX = "peer"

# llvm-mca charges a call 100 cycles for its callee, which here follows in full.
# The kernel patches out the jump to the return thunk.
FREE = re.compile(r"(callq?|retq?|blr?)\b|.*<__x86_return_thunk>")
ANNOTATION = re.compile(r"\s+(# |//).*")
ADDRESS = re.compile(r"0x\w+ <.*>")

# Intel runs 512-bit instructions on two ports, but LLVM 19's models give these a
# third. OR has their latency and the right ports.
ON_A_THIRD_PORT = re.compile(r"^vp(?:add|sub|ternlog)([dq])\s+(?:\$\w+, )?(?=.*%zmm)")
INTEL_512 = ("skylake-avx512", "icelake-server")


def for_model(cpu: Cpu, instruction: str) -> str:
    instruction = ADDRESS.sub("anywhere", ANNOTATION.sub("", instruction))
    return ON_A_THIRD_PORT.sub(r"vpor\1 ", instruction) if cpu.model in INTEL_512 else instruction


def cycles(cpu: Cpu, trace: list[str]) -> int:
    lines = (for_model(cpu, instruction) for instruction in trace if not FREE.match(instruction))
    report = output_of(
        f"llvm-mca{LLVM_SUFFIX}",
        f"-mtriple={cpu.architecture.triple}",
        f"-mcpu={cpu.model}",
        *("-iterations=1", "-instruction-info=false", "-resource-pressure=false"),
        given="\n".join(lines) + "\n",
    )
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0])


def estimate(cpus: list[Cpu], directories: dict[str, Path], calls: list[Call]) -> Cycles:
    @functools.cache
    def tracee(architecture: Architecture, variant: str) -> Tracee:
        return Tracee(architecture, directories[architecture.name] / f"tracee-{variant}")

    traces: dict[tuple[Architecture, str, str], dict[Call, list[str]]] = {}
    pending = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for cpu in cpus:
            for contender in (LINUX, *cpu.tiers):
                # Weft is the same in every program.
                code = (
                    cpu.architecture,
                    contender,
                    cpu.linux_variant * (contender == LINUX),
                )
                if code not in traces:
                    traces[code] = tracee(cpu.architecture, cpu.linux_variant).trace(
                        contender, calls
                    )
                for call, trace in traces[code].items():
                    pending[cpu, contender, call] = pool.submit(cycles, cpu, trace)
    return {key: future.result() for key, future in pending.items()}


def print_case(totals: Cycles, cpus: list[Cpu], case: str, sizes: list[int]) -> None:
    def per_byte(cpu: Cpu, contender: str) -> list[float]:
        def total(size: int) -> int:
            return totals[cpu, contender, Call(case, size)]

        hot_loop = (total(2 * SECTION) - total(SECTION)) / SECTION
        return [total(size) / size for size in sizes] + [hot_loop]

    columns = [f"{size} B" for size in sizes] + ["hot loop"]
    print(f"\n{case + ', estimated':34}" + "".join(f"{column:>22}" for column in columns))
    print(" " * 34 + f"{'Weft':>9}{'Linux':>7}{'ratio':>6}" * len(columns))
    for cpu in cpus:
        for tier in cpu.tiers:
            pairs = zip(per_byte(cpu, tier), per_byte(cpu, LINUX), strict=True)
            row = "".join(f"{weft:9.3f}{linux:7.3f}{linux / weft:6.2f}" for weft, linux in pairs)
            print(f"  {cpu.name:13}{tier:19}{row}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tracees",
        action="append",
        nargs=2,
        required=True,
        metavar=("ARCH", "DIRECTORY"),
        help="where the Makefile built an architecture's programs",
    )
    parser.add_argument("--cases", nargs="+", default=CASES, metavar="CASE")
    parser.add_argument("--sizes", nargs="+", default=SIZES, type=int, metavar="BYTES")
    parser.add_argument("--cpus", nargs="+", choices=[cpu.model for cpu in CPUS])
    arguments = parser.parse_args()
    if min(arguments.sizes) < 1:
        parser.error("a size must be positive")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    directories = {name: Path(directory) for name, directory in arguments.tracees}
    wanted = [cpu for cpu in CPUS if not arguments.cpus or cpu.model in arguments.cpus]
    cpus = [cpu for cpu in wanted if cpu.architecture.name in directories]

    print("\nEstimates by llvm-mca, not measurements: cycles a byte, at equal clock speeds.")
    print("A ratio is the cycles of Linux's best code for that CPU over Weft's.")
    if left_out := [cpu.name for cpu in wanted if cpu not in cpus]:
        print(f"Left out, with no build for them: {', '.join(left_out)}")
    sys.stdout.flush()
    sizes = sorted({*arguments.sizes, SECTION, 2 * SECTION})
    calls = [Call(case, size) for case in arguments.cases for size in sizes]
    totals = estimate(cpus, directories, calls)
    for case in arguments.cases:
        print_case(totals, cpus, case, arguments.sizes)


if __name__ == "__main__":
    main()
