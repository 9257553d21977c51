# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What modprobe.d and the kernel's command line say about Weft."""

import os
import re
from typing import NamedTuple

from .machine import Machine

# A file hides one of the same name in a later directory.
DIRECTORIES = ("/etc", "/run", "/usr/local/lib", "/usr/lib", "/lib")
COMMAND_LINE = "the kernel's command line"
# Quotes keep spaces inside a word.
WORD = re.compile(r'(?:"[^"]*"?|[^\s"])+')
# A backslash continues a line.
LINE = re.compile(r"(?:\\\n|[^\n])+\n?|\n")


class Directive(NamedTuple):
    source: str
    verb: str
    arguments: list[str]


class Option(NamedTuple):
    source: str
    value: str


def words_of(line: str) -> list[str]:
    return WORD.findall(line.replace("\\\n", ""))


def option_value(word: str, parameter: str) -> str | None:
    name, equals, value = word.replace('"', "").partition("=")
    return value if equals and name == parameter else None


def config_files(machine: Machine) -> list[str]:
    files: dict[str, str] = {}
    for directory in DIRECTORIES:
        for file in machine.glob(f"{directory}/modprobe.d/*.conf"):
            files.setdefault(os.path.basename(file), file)
    return [files[name] for name in sorted(files)]


def directives(machine: Machine) -> list[Directive]:
    """In the order in which modprobe applies them."""
    found = []
    for file in config_files(machine):
        for words in map(words_of, LINE.findall(machine.read(file))):
            if words[1:2] == ["weft"] and not words[0].startswith("#"):
                found.append(Directive(file, words[0], words[2:]))
    for word in words_of(machine.read("/proc/cmdline")):
        name, _, value = word.replace('"', "").partition("=")
        if name.startswith("weft."):
            found.append(Directive(COMMAND_LINE, "options", [word.replace("weft.", "", 1)]))
        elif name in ("modprobe.blacklist", "module_blacklist") and "weft" in value.split(","):
            found.append(Directive(COMMAND_LINE, name, []))
    return found


def settings(machine: Machine, parameter: str) -> list[Option]:
    """Each value that a parameter is given. The last one counts."""
    return [
        Option(directive.source, value)
        for directive in directives(machine)
        if directive.verb == "options"
        for word in directive.arguments
        if (value := option_value(word, parameter)) is not None
    ]


def with_option(text: str, parameter: str, value: str) -> str:
    """A file's text with one parameter of Weft's set, and all else as it was."""
    lines = LINE.findall(text)
    last = None
    for number, line in enumerate(lines):
        words = words_of(line)
        kept = [word for word in words if option_value(word, parameter) is None]
        if words[:2] == ["options", "weft"] and kept != words:
            lines[number] = " ".join(kept) + "\n" if kept[2:] else ""
            last = number
    if last is None:
        # A last line that is unfinished would swallow the new one.
        while text and (not text.endswith("\n") or text.endswith("\\\n")):
            text += "\n"
        return f"{text}options weft {parameter}={value}\n"
    lines[last] = f"{lines[last].strip() or 'options weft'} {parameter}={value}\n"
    return "".join(lines)
