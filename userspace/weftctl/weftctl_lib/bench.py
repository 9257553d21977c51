# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl bench: Weft beside the kernel's driver, timed by weft_bench.ko."""

import errno
import os
import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

from .algorithms import TEMPLATES, Algorithm
from .emulation import sign_of_emulation
from .machine import Machine
from .output import Exit, Failure, Json, print_paragraph, print_table, warn
from .registry import Driver, read_drivers, winner
from .session import measuring

DEVICE = "/dev/weft_bench"
WEFT_PREFIX = "__weft-"
# The two sides take turns, so that a change of clock or load hits both.
ROUNDS = 5
MAX_BYTES = 65536
MAX_MILLISECONDS = 1000 * ROUNDS


class Plan(NamedTuple):
    algorithms: Sequence[Algorithm]
    sizes: Sequence[int] | None
    milliseconds: int
    module_directory: str | None
    quiet: bool


def kernels_choice(drivers: list[Driver], kernel_name: str) -> str | None:
    """The driver that the kernel would have without Weft: a whole one, or else a template's."""
    whole = winner((d for d in drivers if not d.runs_weft and not d.is_instance), kernel_name)
    # An instance over an engine's parts may outrank it.
    best = winner((d for d in drivers if not d.runs_weft), kernel_name)
    if whole and best:
        return best.name
    if kernel_name not in TEMPLATES:
        return None
    template, parts = TEMPLATES[kernel_name]
    first = kernels_choice(drivers, parts[0])
    # Newer templates take their hash from a library, under its old driver's name.
    others = (kernels_choice(drivers, part) or f"{part}-generic" for part in parts[1:])
    return f"{template}({','.join((first, *others))})" if first else None


def _time(
    machine: Machine, algorithm: Algorithm, name: str, size: int, microseconds: int
) -> tuple[str, float]:
    """The driver that ran, and its nanoseconds for a request."""
    request = f"{algorithm.type} {name} {size} {microseconds} {algorithm.key.hex()}"
    driver, requests, nanoseconds = machine.transact(DEVICE, request).split()
    return driver.removeprefix("__"), int(nanoseconds) / int(requests)


def _compare(
    machine: Machine, algorithm: Algorithm, kernels: str | None, size: int, milliseconds: int
) -> Json:
    row: Json = {"algorithm": algorithm.name, "bytes": size}
    row |= dict.fromkeys(("weft_driver", "weft_ns", "kernel_driver", "kernel_ns", "ratio", "error"))
    names = {"weft": WEFT_PREFIX + algorithm.name} | ({"kernel": kernels} if kernels else {})
    samples: dict[str, list[float]] = {side: [] for side in names}

    for _ in range(ROUNDS):
        for side, name in list(names.items()):
            try:
                driver, time = _time(machine, algorithm, name, size, milliseconds * 1000 // ROUNDS)
            except OSError as error:
                # A template that this kernel lacks is as good as no driver.
                if (side, error.errno) != ("kernel", errno.ENOENT):
                    return row | {"error": f"{name.removeprefix('__')}: {error.strerror}"}
                del names[side]
                continue
            if side == "kernel" and "-weft-" in driver:
                return row | {"error": f"the kernel built its own from Weft's, as {driver}"}
            row[f"{side}_driver"] = driver
            samples[side].append(time)

    for side in names:
        row[f"{side}_ns"] = round(sorted(samples[side])[ROUNDS // 2], 2)
    if "kernel" in names:
        row["ratio"] = round(row["kernel_ns"] / row["weft_ns"], 3)
    return row


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
    elif text:
        print(text, file=sys.stderr, flush=True)


def cpu_model(machine: Machine) -> str:
    names = re.findall(
        r"^(?:model name|CPU implementer|CPU part)\s*: (.*)", machine.read("/proc/cpuinfo"), re.M
    )
    return " ".join(dict.fromkeys(names))


def warn_of_emulation(sign: str) -> None:
    warn(f"warning: these timings say nothing about speed: {sign}")


def measure(machine: Machine, plan: Plan) -> Json:
    if not machine.is_root():
        raise Failure("measuring loads modules, and so needs root", Exit.NEEDS_ROOT)
    if emulation := sign_of_emulation(machine):
        warn_of_emulation(emulation)
    progress = (lambda text: None) if plan.quiet else _progress
    cases = [
        (algorithm, size)
        for algorithm in plan.algorithms
        for size in (plan.sizes if plan.sizes and algorithm.type != "kpp" else algorithm.sizes)
    ]

    results = []
    allowed = os.sched_getaffinity(0)
    with measuring(machine, plan.module_directory) as session:
        try:
            progress("Loading the drivers")
            session.prepare(plan.algorithms)
            drivers = read_drivers(machine)
            # Cores may be of several kinds.
            os.sched_setaffinity(0, {min(allowed)})
            for number, (algorithm, size) in enumerate(cases, 1):
                progress(f"[{number}/{len(cases)}] {algorithm.name}" + f", {size} B" * bool(size))
                kernels = kernels_choice(drivers, algorithm.kernel_name)
                results.append(_compare(machine, algorithm, kernels, size, plan.milliseconds))
        finally:
            os.sched_setaffinity(0, allowed)
            progress("")
    return {
        "kernel": machine.release(),
        "cpu": cpu_model(machine),
        "emulated": emulation is not None,
        "results": results,
        "left_behind": session.left_behind,
        "loaded_weft": session.loaded_weft,
    }


def exit_code(measurement: Json) -> Exit:
    if measurement["left_behind"]:
        return Exit.NOT_RESTORED
    return Exit.FAILED if any(row["error"] for row in measurement["results"]) else Exit.OK


def print_report(measurement: Json) -> None:
    def figure(value: float | None, digits: int) -> str:
        return "-" if value is None else f"{value:.{digits}f}"

    print_table(
        ("ALGORITHM", ">BYTES", "TIER", ">WEFT NS", ">KERNEL NS", ">RATIO", "THE KERNEL'S DRIVER"),
        [
            (
                row["algorithm"],
                str(row["bytes"] or "-"),
                (row["weft_driver"] or "-").rpartition("-weft-")[2],
                figure(row["weft_ns"], 0),
                figure(row["kernel_ns"], 0),
                figure(row["ratio"], 2),
                f"failed: {row['error']}" if row["error"] else row["kernel_driver"] or "(none)",
            )
            for row in measurement["results"]
        ],
    )
    print()
    print_paragraph(
        "Times are for one request. Above a ratio of 1, Weft is faster."
        + " The CPU is emulated, so these say nothing about speed." * measurement["emulated"]
    )
