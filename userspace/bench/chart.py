# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Usage: chart.py BENCH.JSON CHART.SVG

Draws the README's chart: whole requests, against the newest and the oldest kernel.
"""

import json
import math
import re
import sys
from html import escape
from pathlib import Path
from typing import Any

# A label, and the case and size that in_kernel/report.py records.
ROWS = [
    ("AES-XTS, 512 B", "xts(aes) encrypt", 512),
    ("AES-XTS, 4 KiB", "xts(aes) encrypt", 4096),
    ("AES-GCM for ESP, 64 B", "rfc4106(gcm(aes)) encrypt", 64),
    ("AES-GCM for ESP, 1420 B", "rfc4106(gcm(aes)) encrypt", 1420),
    ("AES-GCM, 16 KiB", "gcm(aes) encrypt", 16384),
    ("AES-CTR, 4 KiB", "ctr(aes) encrypt", 4096),
    ("ChaCha20-Poly1305 for ESP, 64 B", "rfc7539esp(chacha20,poly1305) encrypt", 64),
    ("ChaCha20-Poly1305 for ESP, 1420 B", "rfc7539esp(chacha20,poly1305) encrypt", 1420),
    ("ChaCha20-Poly1305, 16 KiB", "rfc7539(chacha20,poly1305) encrypt", 16384),
    ("Adiantum, 4 KiB", "adiantum(xchacha12,aes) encrypt", 4096),
    ("SHA-256, 4 KiB", "sha256", 4096),
    ("SHA-512, 4 KiB", "sha512", 4096),
    ("SHA3-256, 4 KiB", "sha3-256", 4096),
    ("BLAKE2b, 4 KiB", "blake2b-256", 4096),
]

WIDTH, LABELS, BARS, TOP, BAR, ROW = 760, 250, 400, 56, 13, 34
# Against the newest kernel, and against the oldest.
COLOURS = "#2b6cb0", "#a0aec0"

Record = dict[str, Any]
Rows = dict[str, list[Record]]


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{BAR}" fill="{colour}"/>'


def newest_and_oldest(records: list[Record]) -> list[str]:
    kernels = {record["peer"] for record in records}
    ordered = sorted(kernels, key=lambda name: [int(n) for n in re.findall(r"\d+", name)])
    return list(dict.fromkeys(ordered[-1:] + ordered[:1]))


def pick_rows(records: list[Record], kernels: list[str]) -> Rows:
    found = {(record["case"], record["bytes"], record["peer"]): record for record in records}
    return {
        label: [found[case, size, kernel] for kernel in kernels]
        for label, case, size in ROWS
        if all((case, size, kernel) in found for kernel in kernels)
    }


def draw(rows: Rows, kernels: list[str]) -> str:
    scale = BARS / math.ceil(max(record["ratio"] for row in rows.values() for record in row))
    bottom = TOP + ROW * len(rows)
    parts = [
        "<!-- SPDX-License-Identifier: GPL-2.0 OR MIT -->",
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 26}"'
        ' font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(LABELS, 20, "The speed of a whole request after loading Weft, over that before"),
    ]
    for place, kernel in enumerate(kernels):
        x = LABELS + 120 * place
        parts += [bar(x, 30, BAR, COLOURS[place]), text(x + BAR + 6, 41, kernel)]
    for number, (label, row) in enumerate(rows.items()):
        parts.append(text(LABELS - 8, TOP + ROW * number + BAR + 4, label, "end"))
        for place, record in enumerate(row):
            y, ratio = TOP + ROW * number + BAR * place, record["ratio"]
            figure = "left to the kernel" if record["tier"] == "none" else f"{ratio:.2f}"
            parts += [
                bar(LABELS, y, ratio * scale, COLOURS[place]),
                text(LABELS + max(ratio, 1) * scale + 6, y + BAR - 2, figure),
            ]
    parts += [
        f'<path d="M{LABELS + scale:.0f} {TOP - 4}V{bottom}" stroke="black"/>',
        text(LABELS + scale, bottom + 16, "as fast", "middle"),
        "</svg>\n",
    ]
    return "\n".join(parts)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    records = [row for row in json.loads(Path(sys.argv[1]).read_text()) if row.get("in_kernel")]
    kernels = newest_and_oldest(records)
    rows = pick_rows(records, kernels)
    if not kernels or not rows:
        sys.exit(f"{sys.argv[1]} has none of the chart's cases")
    Path(sys.argv[2]).write_text(draw(rows, kernels))


if __name__ == "__main__":
    main()
