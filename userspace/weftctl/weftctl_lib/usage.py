# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the counts of users in /proc/crypto say about who runs an algorithm."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .algorithms import BY_KERNEL_NAME, Algorithm, split_list, with_parts
from .registry import Driver, winner

# Templates whose requests run other parts than their name shows.
HIDDEN_PARTS = {"ccm(aes)": ("ctr(aes)", "aes"), "essiv(cbc(aes),sha256)": ("cbc(aes)",)}
# Weft often has only some parts of these, which then count one by one.
COMPOSITES = {*HIDDEN_PARTS, *(name for name in BY_KERNEL_NAME if name.startswith("authenc"))}
# ESP and dm-crypt put these around the name that they show.
WRAPPERS = ("seqiv", "echainiv", "essiv")


class Use(NamedTuple):
    """One of Weft's algorithms within what a consumer asked for."""

    algorithm: Algorithm
    # The names that it is a part of, the outermost first.
    within: tuple[str, ...] = ()


class Sides(NamedTuple):
    """Whose drivers have users that may be a given consumer."""

    weft: bool
    kernel: bool


def _uses_in(name: str, within: tuple[str, ...], in_parts: frozenset[str]) -> Iterator[Use]:
    if name in BY_KERNEL_NAME and name not in in_parts:
        yield Use(BY_KERNEL_NAME[name], within)
    elif match := re.fullmatch(r"[^(]+\((.*)\)", name):
        for part in HIDDEN_PARTS.get(name) or split_list(match[1]):
            # CCM has the bare cipher through its MAC.
            through = ("cbcmac(aes)",) if (name, part) == ("ccm(aes)", "aes") else ()
            yield from _uses_in(part, (*within, name, *through), in_parts)


@cache
def uses_in(name: str, in_parts: frozenset[str] = frozenset()) -> tuple[Use, ...]:
    return tuple(_uses_in(name, (), in_parts))


class Usage:
    def __init__(self, drivers: list[Driver]) -> None:
        self.drivers = drivers
        self.wefts = [driver for driver in drivers if driver.is_wefts]
        self.in_parts = frozenset(COMPOSITES - {driver.algorithm for driver in self.wefts})
        # The users that a driver has only as a part of an instance that is listed.
        self.through_instances: Counter[str] = Counter()
        for driver in drivers:
            # A hash that is asked for as an ahash counts that user twice.
            transforms = (driver.users + 1) // 2 if driver.is_hash else driver.users
            for part in driver.parts[driver.template in WRAPPERS :]:
                self.through_instances[part] += transforms

    def has_driver(self, use: Use) -> bool:
        names = with_parts(use.algorithm.kernel_name)
        return any(driver.algorithm in names for driver in self.wefts)

    def weft_users(self, *kernel_names: str) -> int:
        return sum(driver.users for driver in self.wefts if driver.algorithm in kernel_names)

    def sides(self, use: Use) -> Sides:
        # An instance leaves /proc/crypto, though still in use, when a better
        # driver for a part of it registers. Its parts stay, so they count too.
        names = with_parts(use.algorithm.kernel_name)
        wefts = {driver.name for driver in self.wefts if driver.algorithm in names}
        on_weft = {
            not wefts.isdisjoint(re.split("[(),]", driver.name))
            for driver in self.drivers
            if driver.algorithm in names or driver.algorithm in use.within
            if driver.users > self.through_instances[driver.name]
        }
        return Sides(True in on_weft, False in on_weft)

    def gives_weft(self, use: Use) -> bool:
        """Whether a new consumer would get Weft's driver."""
        best = winner(self.drivers, use.algorithm.kernel_name)
        whole = any(d.algorithm in use.within and not d.is_instance for d in self.drivers)
        return bool(best and best.is_wefts) and not whole
