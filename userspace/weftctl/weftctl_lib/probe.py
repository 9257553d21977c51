# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Reads from a volume, and watches Weft's counters of requests meanwhile."""

import enum
import os
from functools import cache

from .algorithms import Algorithm
from .consumers import Consumer
from .machine import Machine

# Odd and unequal, so that other work does not match them all by chance.
SECTORS = (23, 37, 59)


class Outcome(enum.Enum):
    COUNTED = enum.auto()
    NOT_COUNTED = enum.auto()
    UNCLEAR = enum.auto()
    UNREADABLE = enum.auto()


class Probe:
    def __init__(self, machine: Machine, consumers: list[Consumer]) -> None:
        self.machine = machine
        self.volumes = {consumer.name for consumer in consumers}
        self.counters = machine.glob("/sys/kernel/weft/requests/*")
        self.may_lie_on_crypto = cache(self._may_lie_on_crypto)

    def _requests(self, algorithm: Algorithm) -> int:
        own = (counter for counter in self.counters if f"/{algorithm.name}-weft-" in counter)
        return sum(self.machine.number(counter) or 0 for counter in own)

    def _may_lie_on_crypto(self, device: str) -> bool:
        """If so, a read of it may be counted for the volume below."""
        links = self.machine.glob(f"/sys/block/{device}/slaves/*")
        return any(
            lower.startswith("loop")
            or self.machine.read(f"/sys/block/{lower}/dm/name") in self.volumes
            or self.may_lie_on_crypto(lower)
            for lower in (os.path.basename(link) for link in links)
        )

    def read(self, volume: Consumer, algorithm: Algorithm) -> Outcome:
        """A volume makes a request for each sector. Other work can only add to those."""
        device = f"/dev/{volume.device}"
        # The read would wait until the volume is resumed.
        if self.machine.number(f"/sys/block/{volume.device}/dm/suspended") != 0:
            return Outcome.UNREADABLE
        exact = not self.may_lie_on_crypto(volume.device)
        try:
            # The first read also hashes the tree above the data.
            if volume.kind == "dm-verity":
                self.machine.read_uncached(device, max(SECTORS) * volume.sector_size)
            for sectors in SECTORS:
                before = self._requests(algorithm)
                self.machine.read_uncached(device, sectors * volume.sector_size)
                rise = self._requests(algorithm) - before
                if rise < sectors:
                    return Outcome.NOT_COUNTED
                exact &= rise == sectors
        except OSError:
            return Outcome.UNREADABLE
        return Outcome.COUNTED if exact else Outcome.UNCLEAR
