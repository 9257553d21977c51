# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl status: a report, and its form as text."""

import re

from . import modprobe_config
from .absence import why_not_loaded
from .algorithms import ALGORITHMS, Algorithm, canonical_list, prefer_list
from .attribution import Attribution
from .consumers import survey
from .machine import Machine
from .output import Exit, Json, print_paragraph, print_table
from .registry import PREFERRED_PRIORITY, Driver, read_drivers, winner

DEFAULTS = {"tiers": "all", "prefer": "auto", "algs": "none"}
REASONS = {
    "auto": "preferred on this CPU",
    "asked": "prefer= asks for Weft",
    "outranked": "it outranks Weft's",
    "only-driver": "algs=, and nothing higher is loaded",
    "low-priority": "algs= ranks Weft low",
    "untested": "Weft's has not passed the kernel's self-test",
    "unregistered": "Weft's did not register: see the log",
    "excluded": "prefer= takes it out",
    "not-asked": "prefer= does not name it",
    "on-request": "Weft's only on request",
    "kernel-faster": "the kernel is expected to be faster",
    "not-loaded": "Weft is not loaded",
}
EVIDENCE = {
    "not-loaded": "Weft is not loaded",
    "other-algorithm": "it asked for nothing of Weft's",
    "driver-name": "it named Weft's driver",
    "library": "it calls the kernel's library",
    "stand-in": "Weft stands in for its library",
    "weft-idle": "nothing holds Weft's driver",
    "kernel-idle": "nothing holds the kernel's drivers",
    "before-load": "made before the load",
    "after-load": "made after the load",
    "probe": "a read showed it",
    "both-busy": "both drivers have users",
    "algorithm-hidden": "its algorithm cannot be seen",
    "probe-unclear": "other work hid the read",
    "unreadable": "it could not be read",
}


def _reason(algorithm: Algorithm, drivers: list[Driver], prefer: list[str]) -> str:
    own = [d for d in drivers if d.is_wefts and d.algorithm == algorithm.kernel_name]
    best, wefts_best = winner(drivers, algorithm.kernel_name), winner(own, algorithm.kernel_name)
    asked = algorithm.name in prefer or "all" in prefer

    if wefts_best and wefts_best.priority >= PREFERRED_PRIORITY:
        return "outranked" if best != wefts_best else "asked" if asked else "auto"
    if any(not driver.tested for driver in own):
        return "untested"
    if own:
        return "only-driver" if best == wefts_best else "low-priority"
    if f"-{algorithm.name}" in prefer or "-all" in prefer:
        return "excluded"
    if asked:
        return "unregistered"
    if "auto" not in prefer or "-auto" in prefer:
        return "not-asked"
    return "on-request" if algorithm.name == "aes" else "kernel-faster"


def _algorithm(algorithm: Algorithm, drivers: list[Driver], prefer: list[str] | None) -> Json:
    best = winner(drivers, algorithm.kernel_name)
    return {
        "name": algorithm.name,
        "kernel_name": algorithm.kernel_name,
        "driver": best.name if best else None,
        "priority": best.priority if best else None,
        "weft": bool(best and best.runs_weft),
        "reason": "not-loaded" if prefer is None else _reason(algorithm, drivers, prefer),
    }


def _notes_on_load(machine: Machine, parameters: dict[str, str]) -> list[str]:
    notes = []
    for name, value in parameters.items():
        for source, configured in modprobe_config.settings(machine, name)[-1:]:
            if canonical_list(configured) != canonical_list(value):
                notes.append(f"{source} has {name}={configured}, which this load did not get.")
    in_use = machine.read("/sys/kernel/weft/tiers").split()
    log = "\n".join(machine.kernel_log() or [])
    for tier in sorted(set(re.findall(r"weft: tier (\S+) failed its known-answer", log))):
        if tier not in in_use:
            notes.append(f"The log says that tier {tier} failed its known-answer test.")
    return notes


def report(machine: Machine, probe: bool) -> Json:
    loaded = machine.weft_is_loaded()
    parameters = {
        name: machine.read(f"/sys/module/weft/parameters/{name}") or default
        for name, default in DEFAULTS.items()
        if loaded
    }
    prefer = prefer_list(parameters["prefer"]) if loaded else None
    consumers, gaps = survey(machine)
    drivers = read_drivers(machine)
    return {
        "kernel": machine.release(),
        "loaded": loaded,
        "why_not_loaded": [] if loaded else [why._asdict() for why in why_not_loaded(machine)],
        "tiers": machine.read("/sys/kernel/weft/tiers").split(),
        "parameters": parameters,
        "fallbacks": machine.number("/sys/kernel/weft/fallbacks"),
        "algorithms": [_algorithm(algorithm, drivers, prefer) for algorithm in ALGORITHMS],
        "consumers": [
            {
                "kind": finding.consumer.kind,
                "name": finding.consumer.name,
                "asked_for": finding.consumer.asked,
                "algorithm": finding.algorithm,
                "runs_on": finding.verdict.runs_on,
                "evidence": finding.verdict.evidence,
                "stale": finding.stale,
            }
            for finding in Attribution(machine, drivers, consumers, probe).findings()
        ],
        "notes": gaps + (_notes_on_load(machine, parameters) if loaded else []),
    }


def exit_code(status: Json) -> Exit:
    if not status["loaded"]:
        return Exit.NOT_LOADED
    return Exit.STALE if any(row["stale"] for row in status["consumers"]) else Exit.OK


def _print_consumers(consumers: list[Json]) -> None:
    if not consumers:
        print("No volume or tunnel was found.")
        return
    print_table(
        ("KIND", "NAME", "ALGORITHM", "RUNS ON", "EVIDENCE"),
        [
            (
                row["kind"],
                row["name"],
                row["algorithm"] or row["asked_for"] or "-",
                row["runs_on"] + (" (stale)" if row["stale"] else ""),
                EVIDENCE[row["evidence"]],
            )
            for row in consumers
        ],
    )


def _advice(consumers: list[Json]) -> list[str]:
    stale = {row["kind"] for row in consumers if row["stale"]}
    advice = []
    if any(kind.startswith("dm-") for kind in stale):
        advice.append("A stale volume moves to Weft when it is reopened.")
    if "dm-crypt" in stale:
        advice.append('"cryptsetup refresh NAME" moves a dm-crypt volume while it is in use.')
    if stale & {"esp", "ah"}:
        advice.append("A stale IPsec association moves to Weft when it is next rekeyed.")
    if any((row["kind"], row["evidence"]) == ("dm-crypt", "both-busy") for row in consumers):
        advice.append('"weftctl status --probe" may settle a volume that is unknown.')
    return advice


def print_report(status: Json) -> None:
    if not status["loaded"]:
        print("Weft is not loaded.")
        for why in status["why_not_loaded"]:
            print_paragraph(why["message"], "- ")
        return
    print(f"Weft is loaded in Linux {status['kernel']}.")
    print("Tiers:     ", *status["tiers"])
    print("Parameters:", *(f"{name}={value}" for name, value in status["parameters"].items()))
    print("Fallbacks: ", status["fallbacks"])
    print()
    print_table(
        ("ALGORITHM", "DRIVER", ">PRIORITY", "WHY"),
        [
            (
                row["name"],
                row["driver"] or "(none yet)",
                "-" if row["priority"] is None else str(row["priority"]),
                REASONS[row["reason"]],
            )
            for row in status["algorithms"]
        ],
    )
    print()
    _print_consumers(status["consumers"])
    if notes := _advice(status["consumers"]) + status["notes"]:
        print()
        for note in notes:
            print_paragraph(note, "- ")
