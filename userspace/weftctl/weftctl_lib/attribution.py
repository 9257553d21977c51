# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whose code a volume or a tunnel runs.

A consumer keeps the driver that it was opened with, and the kernel does not
tell which that is. docs/weftctl.md gives the evidence that counts here.
"""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from .algorithms import BY_KERNEL_NAME, Algorithm, split_list, with_parts
from .consumers import Consumer
from .machine import Machine
from .registry import Driver, winner

WEFT, KERNEL, UNKNOWN = "weft", "kernel", "unknown"
# Odd and unequal, so that other work does not match them all by chance.
PROBE_SECTORS = (23, 37, 59)
# All that these can ask for. Which of them is not shown.
POSSIBLE = {
    "macsec": with_parts("gcm(aes)"),
    "tls": with_parts("gcm(aes)") | with_parts("rfc7539(chacha20,poly1305)"),
}


class Verdict(NamedTuple):
    runs_on: str
    evidence: str


class Use(NamedTuple):
    """One of Weft's algorithms within what a consumer asked for."""

    algorithm: Algorithm
    # The names that it is a part of, the outermost first.
    within: tuple[str, ...]


class Finding(NamedTuple):
    consumer: Consumer
    algorithm: str | None
    verdict: Verdict
    # It is on the kernel's code, and would get Weft's if it were opened now.
    stale: bool = False


def uses_in(name: str, within: tuple[str, ...] = ()) -> Iterator[Use]:
    if name in BY_KERNEL_NAME:
        yield Use(BY_KERNEL_NAME[name], within)
    elif match := re.fullmatch(r"[^(]+\((.*)\)", name):
        for part in split_list(match[1]):
            yield from uses_in(part, (*within, name))


class Attribution:
    def __init__(
        self, machine: Machine, drivers: list[Driver], consumers: list[Consumer], probe: bool
    ) -> None:
        self.machine = machine
        self.drivers = drivers
        self.consumers = consumers
        self.probe = probe

    def findings(self) -> Iterator[Finding]:
        for consumer in self.consumers:
            uses = list(uses_in(consumer.asked or ""))
            if not uses:
                yield self._without_algorithm(consumer)
            for use in uses:
                verdict = self._judge(consumer, use)
                stale = verdict.runs_on == KERNEL and self._would_move(consumer, use)
                yield Finding(consumer, use.algorithm.name, verdict, stale)

    def _weft_users(self, *kernel_names: str) -> int:
        return sum(d.users for d in self.drivers if d.is_wefts and d.algorithm in kernel_names)

    def _may_call_library(self, consumer: Consumer) -> bool:
        """Newer kernels' dm-verity can hash without the crypto API."""
        version = tuple(map(int, re.findall(r"\d+", self.machine.release())[:2]))
        return (consumer.kind, consumer.asked) == ("dm-verity", "sha256") and version >= (6, 19)

    def _would_move(self, consumer: Consumer, use: Use) -> bool:
        best = winner(self.drivers, use.algorithm.kernel_name)
        whole = any(d.algorithm in use.within and not d.is_instance for d in self.drivers)
        return bool(best and best.is_wefts) and not whole and not self._may_call_library(consumer)

    def _without_algorithm(self, consumer: Consumer) -> Finding:
        if not self.machine.weft_is_loaded():
            verdict = Verdict(KERNEL, "not-loaded")
        elif consumer.kind == "wireguard":
            stands_in = self.machine.exists("/sys/module/weft/holders/libchacha20poly1305")
            verdict = Verdict(WEFT, "stand-in") if stands_in else Verdict(KERNEL, "library")
        elif consumer.asked and "-weft-" in consumer.asked:
            verdict = Verdict(WEFT, "driver-name")
        elif consumer.asked:
            verdict = Verdict(KERNEL, "other-algorithm")
        elif not self._weft_users(*POSSIBLE.get(consumer.kind, BY_KERNEL_NAME)):
            verdict = Verdict(KERNEL, "weft-idle")
        else:
            verdict = Verdict(UNKNOWN, "algorithm-hidden")
        return Finding(consumer, None, verdict)

    def _judge(self, consumer: Consumer, use: Use) -> Verdict:
        name = use.algorithm.kernel_name
        if not self.machine.weft_is_loaded():
            return Verdict(KERNEL, "not-loaded")
        if self._may_call_library(consumer):
            return Verdict(KERNEL, "library")

        # An instance leaves /proc/crypto, though still in use, when a better
        # driver for a part of it registers. Its parts stay, so they count too.
        related = with_parts(name) | set(use.within)
        busy = [d for d in self.drivers if d.algorithm in related and d.users > 0]
        if not any(driver.is_wefts for driver in busy):
            return Verdict(KERNEL, "weft-idle")
        if all(driver.runs_weft for driver in busy):
            return Verdict(WEFT, "kernel-idle")

        # The tests below see only Weft's driver for the whole algorithm.
        if not self._weft_users(*with_parts(name) - {name}):
            if consumer.added is not None:
                return self._by_date(consumer.added, use.algorithm)
            if consumer.device and self.probe:
                return self._by_reading(consumer.device, consumer.sector_size, use.algorithm)
        return Verdict(UNKNOWN, "both-busy")

    def _by_date(self, added: int, algorithm: Algorithm) -> Verdict:
        """A clock can be set, so the dates must agree with the count of Weft's users."""
        loaded = self.machine.number("/sys/kernel/weft/load_time")
        if loaded is None:
            return Verdict(UNKNOWN, "both-busy")
        later = sum(
            use.algorithm == algorithm
            for consumer in self.consumers
            if consumer.added is not None and consumer.added >= loaded
            for use in uses_in(consumer.asked or "")
        )
        if later != self._weft_users(algorithm.kernel_name):
            return Verdict(UNKNOWN, "both-busy")
        return Verdict(WEFT, "after-load") if added >= loaded else Verdict(KERNEL, "before-load")

    def _requests(self, algorithm: Algorithm) -> int:
        counters = self.machine.glob(f"/sys/kernel/weft/requests/{algorithm.name}-weft-*")
        return sum(self.machine.number(counter) or 0 for counter in counters)

    def _may_lie_on_crypt(self, device: str) -> bool:
        """If so, a read of it may be counted for the volume below."""
        for link in self.machine.glob(f"/sys/block/{device}/slaves/*"):
            lower = os.path.basename(link)
            name = self.machine.read(f"/sys/block/{lower}/dm/name")
            if (
                lower.startswith("loop")
                or any(consumer.name == name for consumer in self.consumers)
                or self._may_lie_on_crypt(lower)
            ):
                return True
        return False

    def _by_reading(self, device: str, sector_size: int, algorithm: Algorithm) -> Verdict:
        """dm-crypt makes a request for each sector. Other work can only add to those."""
        # The read would wait until the volume is resumed.
        if self.machine.number(f"/sys/block/{device}/dm/suspended") != 0:
            return Verdict(UNKNOWN, "unreadable")
        exact = not self._may_lie_on_crypt(device)
        for sectors in PROBE_SECTORS:
            before = self._requests(algorithm)
            try:
                self.machine.read_uncached(f"/dev/{device}", sectors * sector_size)
            except OSError:
                return Verdict(UNKNOWN, "unreadable")
            rise = self._requests(algorithm) - before
            if rise < sectors:
                return Verdict(KERNEL, "probe")
            exact &= rise == sectors
        return Verdict(WEFT, "probe") if exact else Verdict(UNKNOWN, "probe-unclear")
