# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The results: as rows, as a table, and as JSON."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from .build import identifier
from .failure import Property

# From the weakest to the strongest.
STATUSES = ("failed", "tested", "bounded", "proved")


@dataclass(frozen=True)
class Row:
    function: str
    arch: str
    tier: str
    property: str
    status: str
    detail: str = ""


def as_json(rows: Iterable[Row]) -> str:
    fields = [{k: v for k, v in asdict(row).items() if k != "detail"} for row in rows]
    return json.dumps(fields, indent=1) + "\n"


def table(rows: Sequence[Row]) -> str:
    """In Markdown. A function's tiers share a line where they have the same results."""
    results: dict[tuple[str, str, str], dict[str, str]] = {}
    for row in rows:
        function = re.sub(f"_{identifier(row.tier)}$", "_TIER", row.function)
        statuses = results.setdefault((function, row.arch, row.tier), {})
        both = row.status, statuses.get(row.property, row.status)
        statuses[row.property] = min(both, key=STATUSES.index)

    lines: dict[tuple[str, ...], dict[str, list[str]]] = {}
    for (function, arch, tier), statuses in results.items():
        key = function, *(statuses.get(each, "") for each in Property)
        lines.setdefault(key, {}).setdefault(arch, []).append(tier)

    cells = [["Function", "Tiers", *Property]]
    for (function, *columns), tiers in lines.items():
        where = "; ".join(f"{arch}: {' '.join(names)}" for arch, names in tiers.items())
        cells.append([function, where, *columns])
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, line, widths))} |\n" for line in cells)


def with_table(page: str, rows: Sequence[Row]) -> str:
    """Replaces all that follows the marker."""
    before, marker, _ = page.partition("<!-- The rest is written by make verify. -->\n")
    if not marker:
        raise ValueError("the page has no place for the table")
    return f"{before}{marker}\n{table(rows)}"
