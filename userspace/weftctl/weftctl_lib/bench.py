# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl bench: Weft beside the kernel's driver, timed by weft_bench.ko."""

import contextlib
import os
import re
import sys
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from .algorithms import BY_NAME, Algorithm
from .contest import DEVICE, Contest, Request, requests_for
from .emulation import sign_of_emulation
from .machine import Machine
from .output import Exit, Failure, Json, print_paragraph, print_table, warn
from .registry import Driver, read_drivers, tier_of
from .session import measuring
from .templates import kernels_choice, wefts_choice

WEFT_PREFIX = "__weft-"
# Each has new transforms and buffers, since their addresses affect the time.
ROUNDS = 5
MAX_BYTES = 65536
MAX_MILLISECONDS = 1000 * ROUNDS


class Plan(NamedTuple):
    algorithms: Sequence[Algorithm]
    sizes: Sequence[int] | None
    directions: Sequence[str]
    layouts: Sequence[str]
    milliseconds: int
    module_directory: str | None
    quiet: bool


def _time_round(
    machine: Machine, algorithm: Algorithm, names: Json, request: Request, microseconds: int
) -> dict[str, tuple[str, float]]:
    """For each side, the driver that ran and its nanoseconds for a request."""
    drivers = {}
    with machine.open_device(DEVICE) as device:
        contest = Contest(device)
        try:
            for side, name in names.items():
                culprit = name
                # A template that this kernel lacks is as good as no driver.
                with contextlib.suppress(*[FileNotFoundError] * (side == "kernel")):
                    drivers[side] = contest.add_algorithm(algorithm, name).removeprefix("__")
            culprit = " beside ".join(drivers.values())
            times = contest.time(request, microseconds)
        except OSError as error:
            raise Failure(f"{culprit.removeprefix('__')}: {error.strerror}") from None
    if "-weft-" in drivers.get("kernel", ""):
        raise Failure(f"the kernel built its own from Weft's, as {drivers['kernel']}")
    return {side: (drivers[side], time) for side, time in zip(drivers, times, strict=True)}


def _names(drivers: list[Driver], algorithm: Algorithm) -> Json:
    """What to ask the crypto API for, on each side."""
    if algorithm.name in BY_NAME:
        wefts: str | None = WEFT_PREFIX + algorithm.name
    elif not (wefts := wefts_choice(drivers, algorithm.kernel_name)):
        raise Failure("no driver that Weft has registered would be part of it; see algs=")
    kernels = kernels_choice(drivers, algorithm.kernel_name)
    return {"weft": wefts} | ({"kernel": kernels} if kernels else {})


def _compare(
    machine: Machine, drivers: list[Driver], algorithm: Algorithm, request: Request, plan: Plan
) -> Json:
    row: Json = {"algorithm": algorithm.name} | request._asdict()
    row |= dict.fromkeys(("weft_driver", "weft_ns", "kernel_driver", "kernel_ns", "ratio", "error"))
    microseconds = plan.milliseconds * 1000 // ROUNDS
    try:
        names = _names(drivers, algorithm)
        rounds = [
            _time_round(machine, algorithm, names, request, microseconds) for _ in range(ROUNDS)
        ]
    except Failure as failure:
        # An interruption has an exit code of its own.
        if failure.code != Exit.FAILED:
            raise
        return row | {"error": str(failure)}

    for side, (driver, _) in rounds[0].items():
        row[f"{side}_driver"] = driver
        row[f"{side}_ns"] = round(median(times[side][1] for times in rounds if side in times), 2)
    if row["kernel_ns"]:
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
        (algorithm, request)
        for algorithm in plan.algorithms
        for request in requests_for(algorithm, plan.sizes, plan.directions, plan.layouts)
    ]

    results = []
    allowed = os.sched_getaffinity(0)
    with measuring(machine, plan.module_directory, plan.algorithms) as session:
        try:
            progress("Loading the drivers")
            session.prepare()
            drivers = read_drivers(machine)
            # Cores may be of several kinds.
            os.sched_setaffinity(0, {min(allowed)})
            for number, (algorithm, request) in enumerate(cases, 1):
                size = f", {request.bytes} B" * bool(request.bytes)
                progress(f"[{number}/{len(cases)}] {algorithm.name}{size}")
                results.append(_compare(machine, drivers, algorithm, request, plan))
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
                Request(row["bytes"], row["direction"], row["layout"]).label(row["algorithm"]),
                str(row["bytes"] or "-"),
                tier_of(row["weft_driver"] or "") or "-",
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
