# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the next "modprobe weft" would get."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from .kmod import COMMAND_LINE, Directive, Kmod
from .machine import Machine
from .mistakes import Mistake, find_mistakes
from .output import Failure
from .parameters import Argument, settings


class Configuration(NamedTuple):
    settings: dict[str, Argument]
    mistakes: list[Mistake]
    # What keeps Weft from loading on purpose.
    bans: list[str]
    # Why modprobe could not be asked. The rest is then empty.
    error: str | None = None


def _bans(machine: Machine, directives: list[Directive]) -> Iterator[str]:
    for verb, module, text, place in directives:
        loads_it = {"--ignore-install", "-i"} & set(text.split())
        if (verb, module) == ("blacklist", "weft"):
            yield f"It is blacklisted in {place}."
        elif verb == "install" and fnmatchcase("weft", module) and not loads_it:
            yield f"An install line in {place} runs in its place."
    # This one is the kernel's own, and modprobe knows nothing of it.
    for names in re.findall(r"(?<!\S)module_blacklist=(\S*)", machine.read("/proc/cmdline")):
        if "weft" in names.strip('"').split(","):
            yield f"It is blacklisted in {COMMAND_LINE}."


def read_configuration(machine: Machine) -> Configuration:
    try:
        directives, lines = Kmod(machine).read()
    except (Failure, OSError) as error:
        return Configuration({}, [], [], str(error))
    mistakes = find_mistakes(machine, directives, lines)
    return Configuration(settings(directives), mistakes, list(_bans(machine, directives)))
