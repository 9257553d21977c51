# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whose code a volume or a tunnel runs.

A consumer keeps the driver that it was opened with, and the kernel seldom tells
which that is. docs/weftctl.md gives the evidence that counts here.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .algorithms import BY_KERNEL_NAME, Algorithm, with_parts
from .consumers import Consumer
from .machine import Machine
from .probe import Outcome, Probe
from .usage import Usage, Use, uses_in

WEFT, KERNEL, UNKNOWN = "weft", "kernel", "unknown"
IPSEC = ("esp", "ah")
AEADS = ("gcm(aes)", "rfc7539(chacha20,poly1305)")
# All that these can ask for. Which of them is not shown.
POSSIBLE = {
    "macsec": ("gcm(aes)",),
    "tls": (*AEADS, "ccm(aes)"),
    "ovpn": AEADS,
    "fscrypt": ("xts(aes)", "adiantum(xchacha12,aes)"),
}


class Verdict(NamedTuple):
    runs_on: str
    evidence: str


PROBED = {
    Outcome.COUNTED: Verdict(WEFT, "probe"),
    Outcome.NOT_COUNTED: Verdict(KERNEL, "probe"),
    Outcome.UNCLEAR: Verdict(UNKNOWN, "probe-unclear"),
    Outcome.UNREADABLE: Verdict(UNKNOWN, "unreadable"),
}


class Finding(NamedTuple):
    consumer: Consumer
    algorithm: Algorithm | None
    verdict: Verdict
    # It is on the kernel's code, and would get Weft's if it were opened now.
    stale: bool = False
    # How often it counts among its driver's users, at the least.
    references: int = 0


class Attribution:
    """What is the same for many consumers is worked out once, so that the time is linear."""

    def __init__(
        self, machine: Machine, usage: Usage, consumers: list[Consumer], probe: bool
    ) -> None:
        self.machine = machine
        self.consumers = consumers
        self.probe = Probe(machine, consumers) if probe else None
        self.loaded = machine.weft_is_loaded()
        self.version = machine.version()
        self.in_parts = usage.in_parts
        self.has_driver = cache(usage.has_driver)
        self.weft_users = cache(usage.weft_users)
        self.sides = cache(usage.sides)
        self.gives_weft = cache(usage.gives_weft)

        # The references of all that have a use, and of those that must have got Weft's driver.
        self.references: Counter[Use] = Counter()
        self.expected: Counter[Algorithm] = Counter()
        for consumer in consumers:
            for use in uses_in(consumer.asked or "", self.in_parts):
                references = self._references(consumer, use)
                if consumer.driver:
                    self.expected[use.algorithm] += references * ("-weft-" in consumer.driver)
                elif not self._calls_library(consumer):
                    self.references[use] += references
                    if consumer.after_load and self.gives_weft(use):
                        self.expected[use.algorithm] += references

    def findings(self) -> Iterator[Finding]:
        for consumer in self.consumers:
            uses = uses_in(consumer.asked or "", self.in_parts)
            if not uses:
                yield Finding(consumer, None, self._without_algorithm(consumer))
            for use in uses:
                verdict = self._judge(consumer, use)
                movable = not consumer.permanent and not self._calls_library(consumer)
                stale = verdict.runs_on == KERNEL and movable and self.gives_weft(use)
                references = self._references(consumer, use)
                yield Finding(consumer, use.algorithm, verdict, stale, references)

    def _references(self, consumer: Consumer, use: Use) -> int:
        """A hash that is asked for as an ahash counts that user twice."""
        as_ahash = consumer.kind in (*IPSEC, "dm-crypt") or (
            consumer.kind in ("dm-verity", "fs-verity") and self.version < (6, 5)
        )
        return consumer.transforms * (2 if as_ahash and use.algorithm.type == "hash" else 1)

    def _calls_library(self, consumer: Consumer) -> bool:
        """Newer kernels' btrfs and dm-verity hash without the crypto API."""
        if consumer.kind == "btrfs":
            return self.version >= (7, 0)
        plain_verity = (consumer.kind, consumer.asked) == ("dm-verity", "sha256")
        return plain_verity and self.version >= (6, 19)

    def _without_algorithm(self, consumer: Consumer) -> Verdict:
        if not self.loaded:
            return Verdict(KERNEL, "not-loaded")
        if consumer.kind == "wireguard":
            stands_in = self.machine.exists("/sys/module/weft/holders/libchacha20poly1305")
            return Verdict(WEFT, "stand-in") if stands_in else Verdict(KERNEL, "library")
        if consumer.asked and "-weft-" in consumer.asked:
            return Verdict(WEFT, "driver-name")
        if consumer.asked:
            return Verdict(KERNEL, "other-algorithm")

        names = POSSIBLE.get(consumer.kind, tuple(BY_KERNEL_NAME))
        # The first is what does the bulk of the work.
        uses = [uses_in(name)[0] for name in names]
        if not any(self.sides(use).weft for use in uses):
            return Verdict(KERNEL, "weft-idle")
        users = self.weft_users(*(use.algorithm.kernel_name for use in uses))
        kernel_busy = any(self.sides(use).kernel for use in uses)
        if consumer.kind in POSSIBLE and not kernel_busy and users >= consumer.transforms:
            return Verdict(WEFT, "kernel-idle")
        return Verdict(UNKNOWN, "algorithm-hidden")

    def _judge(self, consumer: Consumer, use: Use) -> Verdict:
        if not self.loaded:
            return Verdict(KERNEL, "not-loaded")
        if self._calls_library(consumer):
            return Verdict(KERNEL, "library")
        if consumer.driver:
            return Verdict(WEFT if "-weft-" in consumer.driver else KERNEL, "reported")
        if not self.has_driver(use):
            return Verdict(KERNEL, "no-driver")

        name = use.algorithm.kernel_name
        users, sides = self.weft_users(*sorted(with_parts(name))), self.sides(use)
        if not users:
            return Verdict(KERNEL, "weft-idle")
        if not sides.weft or users < self._references(consumer, use):
            return Verdict(KERNEL, "held-by-others")
        if not sides.kernel and users >= self.references[use]:
            return Verdict(WEFT, "kernel-idle")

        unknown = Verdict(UNKNOWN, "both-busy")
        if self.probe and consumer.device and users == self.weft_users(name):
            probed = PROBED[self.probe.read(consumer, use.algorithm)]
            if probed.runs_on != UNKNOWN:
                return probed
            unknown = probed
        return self._by_age(consumer, use) or unknown

    def _by_age(self, consumer: Consumer, use: Use) -> Verdict | None:
        """A volume can be reloaded and a clock can be set, so the counts must agree."""
        users, expected = self.weft_users(use.algorithm.kernel_name), self.expected[use.algorithm]
        if consumer.after_load and self.gives_weft(use):
            agrees = users == expected if consumer.kind in IPSEC else users >= expected
            return Verdict(WEFT, "after-load") if agrees else None
        # With the newer ones counted, too few users are left for it to be one.
        crowded_out = 0 <= users - expected < self._references(consumer, use)
        parts = with_parts(use.algorithm.kernel_name) - {use.algorithm.kernel_name}
        on_parts = any(self.sides(uses_in(part)[0]).weft for part in parts if uses_in(part))
        if consumer.after_load is False and crowded_out and not on_parts:
            return Verdict(KERNEL, "before-load")
        return None
