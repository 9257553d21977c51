# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Tables for docs/speed.md."""


def markdown_table(table: list[list[str]]) -> str:
    """The first row is the heading."""
    lines = [f"| {' | '.join(cells)} |\n" for cells in table]
    lines.insert(1, "|---" * len(table[0]) + "|\n")
    return "".join(lines)
