# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl status: the report, as --json prints it."""

import re
from collections.abc import Iterator

from . import idle_load
from .absence import Reason, why_not_loaded
from .algorithms import ALGORITHMS, Algorithm, canonical_list, prefer_list
from .attribution import Attribution, Finding
from .configuration import Configuration, read_configuration
from .consumers import survey
from .holders import Holders
from .keepers import find_keepers
from .machine import Machine
from .mistakes import Mistake
from .output import Exit, Json
from .parameters import DEFAULTS
from .registry import PLAIN_PRIORITY, Driver, read_drivers, winner
from .usage import Usage

IDLE = Reason(
    "measurement",
    '"weftctl bench" or "tune" loaded it with no driver, only to measure it, and so "modprobe'
    ' weft" does nothing. If neither is still running, run "rmmod weft_bench weft; modprobe weft".',
)


def _reason(algorithm: Algorithm, drivers: list[Driver], prefer: list[str]) -> str:
    own = [d for d in drivers if d.is_wefts and d.algorithm == algorithm.kernel_name]
    best, wefts_best = winner(drivers, algorithm.kernel_name), winner(own, algorithm.kernel_name)
    asked = algorithm.name in prefer or "all" in prefer

    if wefts_best and wefts_best.priority > PLAIN_PRIORITY:
        return "outranked" if best != wefts_best else "asked" if asked else "auto"
    if any(not driver.tested for driver in own):
        return "untested"
    if any(driver.internal for driver in own):
        return "left-to-engine"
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


def _consumer(finding: Finding) -> Json:
    return {
        "kind": finding.consumer.kind,
        "name": finding.consumer.name,
        "asked_for": finding.consumer.asked,
        "algorithm": finding.algorithm.name if finding.algorithm else None,
        "runs_on": finding.verdict.runs_on,
        "evidence": finding.verdict.evidence,
        "stale": finding.stale,
        "permanent": finding.consumer.permanent,
    }


def _mistake(mistake: Mistake) -> Json:
    return {
        "file": mistake.place.file,
        "line": mistake.place.line,
        "message": str(mistake),
        "fails_load": mistake.fails_load,
    }


def _notes_on_load(
    parameters: dict[str, str], configuration: Configuration, tiers: list[str], log: list[str]
) -> Iterator[str]:
    for name, setting in configuration.settings.items():
        if canonical_list(setting.value or DEFAULTS[name]) != canonical_list(parameters[name]):
            yield f"{setting.place} has {name}={setting.value}, which this load did not get."
    failed = re.findall(r"weft: tier (\S+) failed its known-answer", "\n".join(log))
    for tier in sorted(set(failed) - set(tiers)):
        yield f"The log says that tier {tier} failed its known-answer test."


def report(machine: Machine, probe: bool) -> Json:
    idle = idle_load.is_loaded(machine)
    loaded = machine.weft_is_loaded() and not idle
    parameters = {
        name: machine.read(f"/sys/module/weft/parameters/{name}") or default
        for name, default in DEFAULTS.items()
        if loaded
    }
    prefer = prefer_list(parameters["prefer"]) if loaded else None
    tiers = machine.read("/sys/kernel/weft/tiers").split()
    configuration = read_configuration(machine)
    log = machine.kernel_log() or []

    consumers, notes = survey(machine)
    consumers += find_keepers(machine, log)
    drivers = read_drivers(machine)
    usage = Usage(drivers)
    findings = list(Attribution(machine, usage, consumers, probe).findings())

    if configuration.error:
        notes.append(f"modprobe.d was not checked: {configuration.error}.")
    if loaded:
        notes += _notes_on_load(parameters, configuration, tiers, log)
    reasons = [] if loaded else [IDLE] if idle else why_not_loaded(machine, configuration)
    return {
        "kernel": machine.release(),
        "loaded": loaded,
        "why_not_loaded": [why._asdict() for why in reasons],
        "tiers": tiers,
        "parameters": parameters,
        "fallbacks": machine.number("/sys/kernel/weft/fallbacks"),
        "algorithms": [_algorithm(algorithm, drivers, prefer) for algorithm in ALGORITHMS],
        "consumers": list(map(_consumer, findings)),
        "holders": [holder._asdict() for holder in Holders(machine, usage, findings).all()],
        "mistakes": list(map(_mistake, configuration.mistakes)),
        "notes": notes,
    }


def exit_code(status: Json) -> Exit:
    if not status["loaded"]:
        return Exit.NOT_LOADED
    return Exit.STALE if any(row["stale"] for row in status["consumers"]) else Exit.OK
