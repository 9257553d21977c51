# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weftctl status: the report as text, with what matters most first."""

from collections import Counter
from collections.abc import Iterable, Iterator

from .algorithms import prefer_list
from .output import Json, print_paragraph, print_table
from .registry import NAMED_PRIORITY

REASONS = {
    "auto": "preferred on this CPU",
    "asked": "prefer= asks for Weft",
    "outranked": "this driver outranks Weft's",
    "left-to-engine": "an offload engine has a part of it",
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
    "reported": "the kernel says so",
    "no-driver": "Weft has no driver for it",
    "held-by-others": "only others hold Weft's driver",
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


def _summary(status: Json) -> str:
    served = sum(row["weft"] for row in status["algorithms"])
    text = f"New users get it for {served} of its {len(status['algorithms'])} algorithms."
    # A consumer with several rows counts once, by the first of these that it has.
    states: dict[tuple[str, str], set[str]] = {}
    for row in status["consumers"]:
        state = "fixed" if row["permanent"] and row["runs_on"] == "kernel" else row["runs_on"]
        state = "stale" if row["stale"] else state
        # Each mode or hash of one that is permanent has a fate of its own.
        name = row["asked_for"] if row["permanent"] else row["name"]
        states.setdefault((row["kind"], name), set()).add(state)
    words = {
        "stale": "stale",
        "weft": "on Weft",
        "unknown": "unknown",
        "fixed": "that cannot move to Weft",
        "kernel": "on the kernel's code",
    }
    counts = Counter(next(word for word in words if word in found) for found in states.values())
    if counts:
        parts = (f"{counts[state]} {word}" for state, word in words.items() if counts[state])
        text += f" Volumes, tunnels and other users: {', '.join(parts)}."
    return text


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
                row["runs_on"] + " (stale)" * row["stale"] + " (for good)" * row["permanent"],
                EVIDENCE[row["evidence"]],
            )
            for row in consumers
        ],
    )


def _advice(status: Json) -> Iterator[str]:
    consumers = status["consumers"]
    stale = {row["kind"] for row in consumers if row["stale"]}
    if any(kind.startswith("dm-") for kind in stale):
        yield "A stale device-mapper volume moves to Weft when it is reopened."
    if "dm-crypt" in stale:
        yield '"cryptsetup refresh NAME" moves a dm-crypt volume while it is in use.'
    if "btrfs" in stale:
        yield "A stale btrfs moves to Weft when it is unmounted and mounted again."
    if stale & {"esp", "ah"}:
        yield "A stale IPsec association moves to Weft when it is next rekeyed."
    served = {row["name"] for row in status["algorithms"] if row["weft"]}
    fixed = {
        row["kind"]
        for row in consumers
        if row["permanent"] and row["runs_on"] == "kernel" and row["algorithm"] in {None, *served}
    }
    if "ima" in fixed:
        yield "ima cannot move to Weft: it takes its driver before any module can load."
    for kind in sorted(fixed - {"ima"}):
        yield (
            f"{kind} cannot move to Weft: it keeps its first driver, whatever is reopened or"
            " mounted again. Reboot, with Weft loaded before its first use."
        )
    unknown = {row["kind"] for row in consumers if row["evidence"] == "both-busy"}
    if unknown & {"dm-crypt", "dm-verity"}:
        yield '"weftctl status --probe" may settle a volume that is unknown.'


def _on_engines(status: Json) -> Iterator[str]:
    prefer = prefer_list(status["parameters"]["prefer"])
    for row in status["algorithms"]:
        if row["reason"] != "outranked":
            continue
        name = row["name"]
        text = f"An offload engine or other driver, {row['driver']}, outranks Weft for {name}. "
        if row["priority"] < NAMED_PRIORITY:
            text += f"Naming the algorithm overrides it: prefer={','.join([*prefer, name])}."
        elif {name, "all"} & {*prefer}:
            text += "It does so although prefer= names the algorithm: blacklist its module."
        else:
            text += f"Naming the algorithm in prefer= gives Weft a priority of {NAMED_PRIORITY}"
            text += " or somewhat more. If that is too little, blacklist the driver's module."
        yield text


def _holder(holder: Json) -> str:
    text: str = holder["description"]
    text += ", until a reboot" * holder["permanent"]
    return f"{holder['algorithm']}: {text}" if holder["algorithm"] else text


def _print_list(heading: str, items: Iterable[str]) -> None:
    for number, item in enumerate(items):
        if number == 0:
            print(f"\n{heading}" if heading else "")
        print_paragraph(item, "- ")


def print_report(status: Json) -> None:
    mistakes = [mistake["message"] for mistake in status["mistakes"]]
    if not status["loaded"]:
        print("Weft is not loaded.")
        reasons = [why["message"] for why in status["why_not_loaded"]]
        for reason in reasons:
            print_paragraph(reason, "- ")
        _print_list("Mistakes in the configuration:", (m for m in mistakes if m not in reasons))
        return
    print(f"Weft is loaded in Linux {status['kernel']}.")
    print_paragraph(_summary(status))
    _print_list("Mistakes in the configuration:", mistakes)
    print()
    _print_consumers(status["consumers"])
    _print_list("", [*_advice(status), *_on_engines(status), *status["notes"]])
    _print_list("What holds Weft, so that it cannot be unloaded:", map(_holder, status["holders"]))
    print()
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
