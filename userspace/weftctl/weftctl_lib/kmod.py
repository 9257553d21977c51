# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What modprobe makes of its configuration.

modprobe itself is asked, for the whole and for single lines. The files are read
here only to say where a directive stands, which it does not tell.
"""

import os
import re
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

from .machine import Machine
from .output import Failure

# A file hides one of the same name in a later directory.
DIRECTORIES = ("/etc", "/run", "/usr/local/lib", "/usr/lib", "/lib")
# A backslash takes the next character along, and so may continue a line.
LINE = re.compile(r"(?:\\[\s\S]|[^\n])+\n?|\n")
CONCERNS_WEFT = re.compile(r"weft|\b(prefer|algs|tiers)\s*=", re.IGNORECASE)


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


COMMAND_LINE = Place("the kernel's command line")
ELSEWHERE = Place("modprobe's configuration")


class Directive(NamedTuple):
    verb: str
    module: str
    text: str
    place: Place = ELSEWHERE

    @property
    def sets_weft(self) -> bool:
        return (self.verb, self.module) == ("options", "weft")


class Line(NamedTuple):
    """A line of a file, with its continuations."""

    place: Place
    text: str
    # None if modprobe takes nothing from it, or it does not concern Weft.
    directive: Directive | None


def config_files(machine: Machine) -> list[str]:
    files: dict[str, str] = {}
    for directory in DIRECTORIES:
        for file in machine.glob(f"{directory}/modprobe.d/*.conf"):
            files.setdefault(os.path.basename(file), file)
    return [files[name] for name in sorted(files)]


class Kmod:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._command_line = self._show("")

    def _show(self, text: str | None = None) -> list[Directive]:
        """Of the machine's files or else of this text, and then of the command line."""
        with tempfile.TemporaryDirectory() as scratch:
            # With no modules there, it has no index to print after the configuration.
            command = ["modprobe", "--showconfig", "--dirname", scratch]
            if text is not None:
                with open(f"{scratch}/weft.conf", "wb") as file:
                    file.write(os.fsencode(text))
                command += ["--config", file.name]
            result = self.machine.run(*command)
        if not result.ok:
            raise Failure(f"modprobe did not show its configuration: {result.error}")
        rows = re.findall(r"^(\w+) ([^ \n]+) ?(.*)", result.output, re.MULTILINE)
        return [Directive(*row) for row in rows]

    def meaning(self, text: str) -> list[Directive]:
        """Of a file with this text, taken alone."""
        found = self._show(text)[::-1]
        for directive in self._command_line:
            found.remove(directive)
        return found[::-1]

    def lines(self, file: str, text: str) -> Iterator[Line]:
        number = 1
        for line in LINE.findall(text):
            place = Place(file, number)
            asks = CONCERNS_WEFT.search(line) and not line.startswith("#")
            found = self.meaning(line) if asks else []
            yield Line(place, line, found[0]._replace(place=place) if found else None)
            number += line.count("\n")

    def read(self) -> tuple[list[Directive], list[Line]]:
        """The directives in the order in which modprobe applies them, and all the files' lines."""
        lines = [
            line
            for file in config_files(self.machine)
            for line in self.lines(file, self.machine.read_exactly(file))
        ]
        known = [line.directive for line in lines if line.directive]
        known += [directive._replace(place=COMMAND_LINE) for directive in self._command_line]
        directives = []
        for directive in self._show():
            placed = next((other for other in known if other[:3] == directive[:3]), None)
            if placed:
                known.remove(placed)
            directives.append(placed or directive)
        return directives, lines
