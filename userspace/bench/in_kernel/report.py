# SPDX-License-Identifier: GPL-2.0 OR MIT
"""From the boots' results to records of build/bench.json, and to Markdown."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import NamedTuple

from weftctl_lib.contest import Request
from weftctl_lib.output import Json

from .cases import CONSUMERS, SWEEP, is_in_sweep
from .consumers import DISKS
from .plan import Result, Side

# A default load is to slow nothing by more than this.
FLOOR = 0.98


class Row(NamedTuple):
    """One request on one kernel, over all its boots."""

    kernel: str
    name: str
    request: Request
    before: Side
    after: Side
    tier: str
    ratios: list[float]

    @property
    def ratio(self) -> float:
        return median(self.ratios)

    @property
    def case(self) -> str:
        direction = self.request.direction
        if self.name in DISKS:
            direction = "write" if direction == "encrypt" else "read"
        words = self.name, direction, "pages" * (self.request.layout == "pages")
        return " ".join(filter(None, words))


def _middle(sides: Sequence[Side]) -> Side:
    return Side(sides[0].driver, median(side.nanoseconds for side in sides))


def combine(kernel: str, boots: list[list[Result]]) -> list[Row]:
    """A name that only Weft has is left out."""
    rows = []
    for results in zip(*boots, strict=True):
        if pairs := [(result.before, result.after) for result in results if result.before]:
            name, request, _, _, tier = results[0]
            before, after = map(_middle, zip(*pairs, strict=True))
            ratios = [old.nanoseconds / new.nanoseconds for old, new in pairs]
            rows.append(Row(kernel, name, request, before, after, tier, ratios))
    return rows


def record(row: Row) -> Json:
    return {
        "case": row.case,
        "bytes": row.request.bytes,
        "tier": row.tier or "none",
        "peer": row.kernel,
        "ratio": round(row.ratio, 3),
        "in_kernel": True,
        "boots": [round(ratio, 3) for ratio in row.ratios],
        "driver": row.after.driver,
        "ns": round(row.after.nanoseconds, 1),
        "peer_driver": row.before.driver,
        "peer_ns": round(row.before.nanoseconds, 1),
    }


def _table(title: str, heading: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    body = [f"| {' | '.join(cells)} |\n" for cells in lines]
    head = f"### {title}\n\n| {' | '.join(heading)} |\n{'|---' * len(heading)}|\n"
    return head + "".join(body) if body else ""


def _group(rows: Iterable[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def _by_kernel(
    title: str, rows: list[Row], key: Callable[[Row], str], cell: Callable[[list[Row]], str]
) -> str:
    """A column for each kernel, and a line for each key that is Weft's on any of them."""

    def text(own: list[Row]) -> str:
        return cell(own) if any(row.tier for row in own) else "unchanged" if own else ""

    kernels = list(_group(rows, lambda row: row.kernel))
    lines = (
        (label, *(text([row for row in group if row.kernel == kernel]) for kernel in kernels))
        for label, group in _group(rows, key).items()
        if any(row.tier for row in group)
    )
    return _table(title, ("Request", *kernels), lines)


def _ratios(rows: list[Row]) -> str:
    return ", ".join(f"{row.ratio:.2f}" for row in rows)


def _costs(rows: list[Row]) -> str:
    return ", ".join(f"{row.ratio:.2f} ({row.after.nanoseconds / 1000:.1f} µs)" for row in rows)


def _median_and_worst(rows: list[Row]) -> str:
    worst = min(rows, key=lambda row: row.ratio)
    return f"{median(row.ratio for row in rows):.2f}, {worst.ratio:.2f} at {worst.request.bytes} B"


def _by_size(title: str, rows: list[Row], cell: Callable[[list[Row]], str]) -> str:
    sizes = {
        case: ", ".join(dict.fromkeys(str(row.request.bytes) for row in group))
        for case, group in _group(rows, lambda row: row.case).items()
    }

    def label(row: Row) -> str:
        return f"`{row.case}`" + f", {sizes[row.case]} B" * bool(row.request.bytes)

    return _by_kernel(title, rows, label, cell)


def _unchanged(rows: list[Row]) -> str:
    """Where both sides run the same code, the ratios show the method's error."""
    lines = []
    for kernel, own in _group((row for row in rows if not row.tier), lambda r: r.kernel).items():
        ratios = [row.ratio for row in own]
        near = sum(abs(ratio - 1) <= 1 - FLOOR for ratio in ratios)
        lines.append((kernel, str(len(own)), str(near), f"{min(ratios):.2f} to {max(ratios):.2f}"))
    heading = "Kernel", "Requests", f"Within {1 - FLOOR:.0%} of 1", "Range"
    return _table("Requests that the load leaves to the kernel", heading, lines)


def details(title: str, rows: Iterable[Row]) -> str:
    heading = "Kernel", "Request", "Bytes", "Ratio", "Boots", "ns before", "ns after", "Drivers"
    lines = (
        (
            *(row.kernel, f"`{row.case}`", str(row.request.bytes), f"{row.ratio:.3f}"),
            f"{min(row.ratios):.2f} to {max(row.ratios):.2f}",
            *(f"{side.nanoseconds:.1f}" for side in (row.before, row.after)),
            row.tier if row.name in CONSUMERS else f"`{row.before.driver}`, `{row.after.driver}`",
        )
        for row in rows
    )
    return _table(title, heading, lines)


def summary(rows: list[Row]) -> str:
    consumers = [row for row in rows if row.name in CONSUMERS]
    swept = [row for row in rows if is_in_sweep(row.name, row.request)]
    usual = [row for row in rows if row not in consumers and not is_in_sweep(row.name, row.request)]
    sweep_title = f"{len(SWEEP)} other sizes from {SWEEP[0]} to {SWEEP[-1]} B: median, and worst"
    tables = (
        _by_size("At consumers' sizes", usual, _ratios),
        _by_kernel(sweep_title, swept, lambda row: f"`{row.case}`", _median_and_worst),
        _by_size("End to end, with the CPU time of a request on Weft", consumers, _costs),
        details(f"Under {FLOOR}", (row for row in rows if row.tier and row.ratio < FLOOR)),
        _unchanged(rows),
    )
    return "\n".join(("## Whole requests, inside a kernel\n", *filter(None, tables)))
