# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl tune: from a measurement to a prefer= line."""

import json
import math
import sys
from typing import NamedTuple

from .algorithms import BY_NAME, prefer_list, with_parts
from .bench import cpu_model
from .configuration import read_configuration
from .machine import Machine
from .output import JSON_FORMAT, Failure, Json, print_paragraph, print_table, warn
from .registry import PLAIN_PRIORITY, Driver, winner
from .templates import TIMEABLE

DEFAULT_FILE = "/etc/modprobe.d/weft.conf"
# A smaller difference is taken for noise.
MARGIN = 1.05
REASONS = {
    "faster": "Weft is faster",
    "slower": "the kernel is faster",
    "close": "within 5%",
    "mixed": "it depends on the request",
    "no-rival": "the kernel has no driver",
    "failed": "the measurement failed",
    "other-rival": "a driver that was not measured now wins",
    "part": "templates over it would displace whole modes",
    "pinning": "taken out, which keeps Weft free to unload",
    "constant-time": "chosen for constant time, not speed",
}


class Decision(NamedTuple):
    algorithm: str
    ratio: float | None
    # "weft", "kernel" or "unchanged".
    choice: str
    reason: str


def _is_sound(row: Json) -> bool:
    ratio = row["ratio"]
    return (
        TIMEABLE[row["algorithm"]].name == row["algorithm"]
        and isinstance(row["weft_driver"], str | None)
        and isinstance(row.get("kernel_driver"), str | None)
        and isinstance(row["error"], str | None)
        and (ratio is None or (type(ratio) in (int, float) and 0 < ratio < math.inf))
    )


def load_measurement(machine: Machine, file: str) -> Json:
    try:
        with open(sys.stdin.fileno() if file == "-" else file, "rb") as stream:
            saved: Json = json.load(stream)
        sound = (
            saved["format"] == JSON_FORMAT
            and isinstance(saved["emulated"], bool)
            and saved["results"]
            and all(map(_is_sound, saved["results"]))
        )
        origin = saved["cpu"], saved["kernel"]
    except (ValueError, KeyError, TypeError, RecursionError):
        sound = False
    if not sound:
        raise Failure(f'{file} is not the output of "weftctl bench --json"')
    if origin != (cpu_model(machine), machine.release()):
        warn(f"warning: {file} was measured on another CPU or kernel: {origin[0]}, {origin[1]}")
    return saved | {"left_behind": [], "loaded_weft": False}


def _has_better_rival(name: str, measured: str | None, drivers: list[Driver]) -> bool:
    """Naming the algorithm would then override that driver, such as an engine's, unmeasured."""
    rival = winner((d for d in drivers if not d.runs_weft), BY_NAME[name].kernel_name)
    # One that was loaded only for the measurement is gone again.
    priority = next((d.priority for d in drivers if d.name == measured), PLAIN_PRIORITY)
    return rival is not None and rival.priority > priority


def _decide(name: str, rows: list[Json], current: list[str], drivers: list[Driver]) -> Decision:
    if any(row["error"] for row in rows):
        return Decision(name, None, "unchanged", "failed")
    ratios = [row["ratio"] for row in rows]
    if None in ratios:
        return Decision(name, None, "unchanged", "no-rival")
    mean = round(math.exp(sum(map(math.log, ratios)) / len(ratios)), 3)

    if name == "aes":
        return Decision(name, mean, "unchanged", "part")
    if name in ("sha512", "hmac-sha512") and f"-{name}" in current:
        return Decision(name, mean, "unchanged", "pinning")
    if min(ratios) <= 1 / MARGIN and max(ratios) >= MARGIN:
        return Decision(name, mean, "unchanged", "mixed")
    if mean >= MARGIN:
        if any(_has_better_rival(name, row.get("kernel_driver"), drivers) for row in rows):
            return Decision(name, mean, "unchanged", "other-rival")
        return Decision(name, mean, "weft", "faster")
    if mean > 1 / MARGIN:
        return Decision(name, mean, "unchanged", "close")
    # Without AES instructions, the kernel's faster code looks up tables.
    scalar = (rows[0]["weft_driver"] or "").endswith("-generic")
    if scalar and "aes" in with_parts(BY_NAME[name].kernel_name) and {name, "all"} & set(current):
        return Decision(name, mean, "unchanged", "constant-time")
    return Decision(name, mean, "kernel", "slower")


def _merge(current: list[str], decisions: list[Decision]) -> str:
    signs = {"weft": "", "kernel": "-"}
    decided = {d.algorithm: signs[d.choice] for d in decisions if d.choice in signs}
    # It would take out what is added here too.
    kept = ["none"] if "-all" in current else current
    kept = [word for word in kept if word.removeprefix("-") not in decided]
    # Without it, a list that only takes names out would mean auto.
    if all(word.startswith("-") for word in kept):
        kept.insert(0, "none")
    return ",".join([*kept, *(sign + name for name, sign in decided.items())])


def current_setting(machine: Machine) -> str:
    """What the next load would get. Tuning builds on it."""
    configuration = read_configuration(machine)
    if configuration.error:
        raise Failure(configuration.error)
    if doubts := [str(m) for m in configuration.mistakes if m.parameter == "prefer"]:
        raise Failure("\n".join(["first correct prefer=:", *doubts]))
    for mistake in configuration.mistakes:
        warn(f"warning: {mistake}")
    setting = configuration.settings.get("prefer")
    return setting.value or "" if setting else "auto"


def propose(measurement: Json, current: str, drivers: list[Driver]) -> Json:
    rows: dict[str, list[Json]] = {}
    for row in measurement["results"]:
        rows.setdefault(row["algorithm"], []).append(row)
    words = prefer_list(current)
    # prefer= does not take a template's name.
    decisions = [_decide(name, rows[name], words, drivers) for name in rows if name in BY_NAME]
    prefer = _merge(words, decisions)
    return {
        "decisions": [decision._asdict() for decision in decisions],
        "previous": current,
        "prefer": prefer,
        "line": f"options weft prefer={prefer}",
        "written": None,
        "measurement": measurement,
    }


def print_report(proposal: Json) -> None:
    print_table(
        ("ALGORITHM", ">RATIO", "CHOICE", "WHY"),
        [
            (
                row["algorithm"],
                "-" if row["ratio"] is None else f"{row['ratio']:.2f}",
                row["choice"],
                REASONS[row["reason"]],
            )
            for row in proposal["decisions"]
        ],
    )
    print(f"\nUntil now: prefer={proposal['previous']}\n\n{proposal['line']}\n")
    if proposal["written"]:
        print_paragraph(
            f"Written to {proposal['written']}. It counts from the next load of Weft. If Weft"
            " loads from the initramfs, rebuild that too."
        )
    else:
        print("Nothing was written: --write does that.")
