# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The drivers of the kernel's crypto API, from /proc/crypto."""

import re
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from .algorithms import BY_NAME, split_list
from .machine import Machine
from .output import Failure

# What the kernel gives its plain C. A driver of Weft's is preferred if it is above that.
PLAIN_PRIORITY = 100
# The least that prefer= gives an algorithm that it names.
NAMED_PRIORITY = 1000


class Driver(NamedTuple):
    algorithm: str
    name: str
    priority: int
    # Transforms that hold it.
    users: int
    tested: bool
    # No lookup of the algorithm finds it.
    internal: bool
    is_hash: bool

    @property
    def is_instance(self) -> bool:
        """Whether a template made it from other drivers."""
        return "(" in self.name

    @property
    def template(self) -> str:
        return self.name.partition("(")[0]

    @property
    def parts(self) -> list[str]:
        """The drivers that an instance was made from."""
        return split_list(self.name.partition("(")[2].removesuffix(")"))

    @property
    def runs_weft(self) -> bool:
        return "-weft-" in self.name

    @property
    def is_wefts(self) -> bool:
        return self.runs_weft and not self.is_instance


def read_drivers(machine: Machine) -> list[Driver]:
    drivers = []
    for entry in machine.read("/proc/crypto").split("\n\n"):
        lines = (line.partition(":") for line in entry.splitlines())
        fields = {key.strip(): value.strip() for key, _, value in lines}
        # A larval stands for a driver that is being looked up or tested.
        if fields.get("type") == "larval":
            continue
        try:
            # A driver of Weft's that has left its algorithm to an engine goes by its own name.
            short_name, infix, _ = fields["name"].partition("-weft-")
            withdrawn = BY_NAME.get(short_name) if infix else None
            drivers.append(
                Driver(
                    withdrawn.kernel_name if withdrawn else fields["name"],
                    fields["driver"],
                    int(fields["priority"]),
                    int(fields["refcnt"]) - 1,
                    fields["selftest"] == "passed",
                    fields["internal"] == "yes" or withdrawn is not None,
                    fields["type"] in ("shash", "ahash"),
                )
            )
        except (KeyError, ValueError):
            raise Failure("/proc/crypto is missing, or not in the form that is known") from None
    return drivers


def winner(drivers: Iterable[Driver], kernel_name: str) -> Driver | None:
    """As the kernel picks: the highest priority, and of equals the first listed."""
    usable = (d for d in drivers if d.algorithm == kernel_name and d.tested and not d.internal)
    return max(usable, key=attrgetter("priority"), default=None)


def tier_of(driver: str) -> str:
    """The tier of a driver of Weft's, or those of an instance's parts, joined by a plus."""
    return "+".join(dict.fromkeys(re.findall(r"-weft-([\w-]+)", driver)))
