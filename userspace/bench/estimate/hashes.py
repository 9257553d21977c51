# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Estimates for the hashes, whose vector tiers must also beat Weft's scalar code.

Only a 4 KiB call is costed, since a hash executes many instructions a byte.
"""

import functools
import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from models import cycles
from suites import HASHES, Cpu, Row
from tables import markdown_table
from tracing import LINUX, SECTION, Architecture, Call, Tracee

GENERIC = "generic"


def estimate_hashes(cases: list[str], cpus: list[Cpu], directories: dict[str, Path]) -> str:
    """Prints the estimates, and returns them as a table for docs/speed.md."""

    @functools.cache
    def tracee(architecture: Architecture, variant: str) -> Tracee:
        return Tracee(architecture, directories[architecture.name] / f"tracee-{variant}")

    @functools.cache
    def trace(architecture: Architecture, variant: str, contender: str, case: str) -> list[str]:
        call = Call(case, SECTION)
        return tracee(architecture, variant).trace(contender, [call])[call]

    @functools.cache
    def cost(row: Row, contender: str, case: str) -> Future[int]:
        architecture = row.cpu.architecture
        executed = trace(architecture, row.linux_variant, contender, case)
        return pool.submit(cycles, architecture, row.cpu.model, executed)

    rows = [(case, row) for case in cases for row in HASHES[case] if row.cpu in cpus]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        costs = [[cost(row, who, case) for who in (row.tier, LINUX, GENERIC)] for case, row in rows]

    cells = {}
    print(f"\n{f'Hashes of {SECTION} B, estimated':42}{'Weft':>9}", end="")
    print(f"{'Linux':>9}{'ratio':>6}{GENERIC:>9}{'ratio':>6}")
    for (case, row), futures in zip(rows, costs, strict=True):
        weft, linux, generic = (future.result() / SECTION for future in futures)
        others = "".join(f"{other:9.2f}{other / weft:6.2f}" for other in (linux, generic))
        print(f"  {case:13}{row.cpu.name:17}{row.tier:10}{weft:9.2f}{others}")
        over_generic = "" if row.tier == GENERIC else f", {generic / weft:.2f}"
        cells[row.cpu, case] = f"`{row.tier}` {linux / weft:.2f}{over_generic}"
    return markdown_table(
        [["CPU", *cases], *([cpu.name, *(cells[cpu, case] for case in cases)] for cpu in cpus)]
    )
