# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl tune: from a measurement to a prefer= line."""

import json
import math
import os
import stat
import sys
from typing import NamedTuple

from . import modprobe_config
from .algorithms import BY_NAME, prefer_list, unknown_names, with_parts
from .bench import cpu_model
from .machine import Machine
from .output import JSON_FORMAT, Failure, Json, print_paragraph, print_table, warn

DEFAULT_FILE = "/etc/modprobe.d/weft.conf"
# A smaller difference is taken for noise.
MARGIN = 1.05
REASONS = {
    "faster": "Weft is faster",
    "slower": "the kernel is faster",
    "close": "within 5%",
    "mixed": "it depends on the size",
    "no-rival": "the kernel has no driver",
    "failed": "the measurement failed",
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
        BY_NAME[row["algorithm"]].name == row["algorithm"]
        and isinstance(row["weft_driver"], str | None)
        and isinstance(row["error"], str | None)
        and (ratio is None or (type(ratio) in (int, float) and 0 < ratio < math.inf))
    )


def load_measurement(machine: Machine, file: str) -> Json:
    try:
        with open(sys.stdin.fileno() if file == "-" else file) as stream:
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
    return saved | {"left_behind": []}


def _decide(name: str, rows: list[Json], current: list[str]) -> Decision:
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
    for source, value in modprobe_config.settings(machine, "prefer")[-1:]:
        if unknown := " ".join(unknown_names("prefer", value)):
            raise Failure(f"first correct prefer= in {source}, which has unknown names: {unknown}")
        return value
    return "auto"


def propose(measurement: Json, current: str) -> Json:
    rows: dict[str, list[Json]] = {}
    for row in measurement["results"]:
        rows.setdefault(row["algorithm"], []).append(row)
    words = prefer_list(current)
    decisions = [_decide(name, rows[name], words) for name in rows]
    prefer = _merge(words, decisions)
    return {
        "decisions": [decision._asdict() for decision in decisions],
        "previous": current,
        "prefer": prefer,
        "line": f"options weft prefer={prefer}",
        "written": None,
        "measurement": measurement,
    }


def _replace(path: str, content: bytes) -> None:
    """A crash leaves the old file or the new one. modprobe reads only *.conf."""
    temporary = f"{path}.{os.getpid()}.tmp"
    with open(temporary, "xb") as file:
        try:
            os.fchmod(file.fileno(), 0o644)
            if os.path.exists(path):
                old = os.stat(path)
                os.fchown(file.fileno(), old.st_uid, old.st_gid)
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            os.replace(temporary, path)
        except BaseException:
            os.unlink(temporary)
            raise
    directory = os.open(os.path.dirname(path), os.O_RDONLY)
    try:
        os.fsync(directory)
    finally:
        os.close(directory)


def write(machine: Machine, file: str, prefer: str) -> None:
    path = os.path.realpath(machine.path(file))
    old = b""
    if os.path.exists(path):
        # A link to /dev/null is how a file of modprobe.d is masked.
        if not os.path.isfile(path):
            raise Failure(f"{file} is not a regular file")
        with open(path, "rb") as stream:
            old = stream.read()
    else:
        # The new file hides a package's of the same name, so it takes that over.
        for other in modprobe_config.config_files(machine):
            if file == f"/etc/modprobe.d/{os.path.basename(other)}":
                old = machine.read(other).encode() + b"\n"
    os.makedirs(os.path.dirname(path), exist_ok=True)
    text = modprobe_config.with_option(old.decode("latin-1"), "prefer", prefer)
    _replace(path, text.encode("latin-1"))

    settings = modprobe_config.settings(machine, "prefer")
    if file not in (setting.source for setting in settings):
        warn(f"warning: modprobe does not read {file}")
    elif settings[-1].value != prefer:
        warn(f"warning: prefer= in {settings[-1].source} overrides {file}: remove it there")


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
