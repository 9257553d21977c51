# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What keeps Weft from being unloaded. Every user of its drivers gets a row."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .algorithms import ALGORITHMS, Algorithm
from .attribution import POSSIBLE, UNKNOWN, WEFT, Finding
from .machine import Machine
from .usage import Usage, Use, uses_in

GENERATOR = "the kernel's default random generator"
GENERATOR_HASHES = ("hmac-sha512", "sha512")
MAX_NAMES = 5
FSCRYPT = "fscrypt's keys"
# The kernel's other users of each algorithm, of which it shows no list.
UNLISTED = {
    "xts-aes": (FSCRYPT,),
    "xchacha12": (FSCRYPT,),
    "hmac-sha512": (FSCRYPT,),
    "gcm-aes": ("SMB", "Wi-Fi", "Ceph"),
    "ctr-aes": ("SMB", "Wi-Fi"),
    "cbc-aes": ("Ceph", "eCryptfs", "Kerberos"),
    "cts-cbc-aes": ("fscrypt's names", "Kerberos"),
    "essiv-cbc-aes-sha256": (FSCRYPT,),
    "cmac-aes": ("SMB", "Wi-Fi", "Bluetooth"),
    "ccm-aes": ("SMB", "Wi-Fi"),
    "sha256": ("fs-verity", "IMA", "EVM"),
    "sha512": ("fs-verity", "IMA", "EVM"),
    "hmac-sha256": ("SMB", "SCTP"),
    "ecdh-nist-p256": ("Bluetooth",),
}


class Holder(NamedTuple):
    # "module", "generator", "unidentified", or a consumer's kind.
    kind: str
    description: str
    algorithm: str | None = None
    # It holds Weft until a reboot.
    permanent: bool = False


def _socket_owners(machine: Machine) -> list[str]:
    owners = {
        descriptor.split("/")[2]
        for descriptor in machine.glob("/proc/[0-9]*/fd/*")
        if machine.socket_protocol(descriptor) == "ALG"
    }
    names = (f"{machine.read(f'/proc/{pid}/comm')} (process {pid})" for pid in sorted(owners))
    return [f"an AF_ALG socket of {name}" for name in names]


def _algorithms_of(finding: Finding) -> list[Algorithm]:
    """Those whose drivers it may hold."""
    if finding.algorithm:
        return [finding.algorithm]
    consumer = finding.consumer
    if consumer.asked:
        return [a for a in ALGORITHMS if consumer.asked.startswith(f"{a.name}-weft-")]
    return [uses_in(name)[0].algorithm for name in POSSIBLE.get(consumer.kind, ())]


class Holders:
    def __init__(self, machine: Machine, usage: Usage, findings: list[Finding]) -> None:
        self.machine = machine
        self.usage = usage
        self.socket_owners = cache(lambda: _socket_owners(machine))
        self.findings: dict[Algorithm, list[Finding]] = {algorithm: [] for algorithm in ALGORITHMS}
        self.essiv_volumes: dict[str | None, set[str]] = defaultdict(set)
        for finding in findings:
            self.essiv_volumes[finding.consumer.essiv_hash].add(finding.consumer.name)
            for algorithm in _algorithms_of(finding):
                self.findings[algorithm].append(finding)

    def all(self) -> Iterator[Holder]:
        for path in self.machine.glob("/sys/module/weft/holders/*"):
            yield Holder("module", f"the module {os.path.basename(path)}")
        for algorithm in ALGORITHMS:
            if users := self.usage.weft_users(algorithm.kernel_name):
                yield from self._of(algorithm, users)

    def _of(self, algorithm: Algorithm, users: int) -> Iterator[Holder]:
        known = [f for f in self.findings[algorithm] if f.verdict.runs_on == WEFT]
        kinds = Counter((f.consumer.kind, f.consumer.permanent) for f in known)
        for (kind, permanent), count in kinds.items():
            description = kind if permanent else f"{kind} ({count} listed above)"
            yield Holder(kind, description, algorithm.name, permanent)
        users -= sum(f.references or f.consumer.transforms for f in known)

        volumes = self.essiv_volumes[algorithm.kernel_name]
        if count := max(0, min(users, len(volumes), self._essiv_users(algorithm))):
            names = ", ".join(sorted(volumes)[:MAX_NAMES]) + ", ..." * (len(volumes) > MAX_NAMES)
            some = f"{count} of " * (count < len(volumes))
            yield Holder("dm-crypt", f"dm-crypt, for the ESSIV of {some}{names}", algorithm.name)
            users -= count

        suspects = []
        generator = any(d.algorithm == "stdrng" and d.users for d in self.usage.drivers)
        if users > 0 and generator and algorithm.name in GENERATOR_HASHES:
            if self.usage.sides(Use(algorithm)).kernel:
                suspects.append(GENERATOR)
            else:
                yield Holder("generator", GENERATOR, algorithm.name, True)
                users -= 1
        if users > 0:
            suspects += self._suspects(algorithm)
            description = f"{users} more reference{'s' * (users > 1)}"
            description += f", perhaps from {', '.join(suspects)}" if suspects else ""
            yield Holder("unidentified", description, algorithm.name)

    def _essiv_users(self, algorithm: Algorithm) -> int:
        instances = (d for d in self.usage.drivers if d.template == "essiv")
        return sum(d.users for d in instances if f",{algorithm.name}-weft-" in d.name)

    def _suspects(self, algorithm: Algorithm) -> list[str]:
        own = {d.name for d in self.usage.wefts if d.algorithm == algorithm.kernel_name}
        instances = (d for d in self.usage.drivers if d.users and own & {*d.parts})
        findings = self.findings[algorithm]
        # One whose algorithm is hidden has an unknown number of transforms.
        doubtful = (f for f in findings if f.verdict.runs_on == UNKNOWN or not f.algorithm)
        return [
            *dict.fromkeys(
                f.consumer.kind + " (for good)" * f.consumer.permanent for f in doubtful
            ),
            *(f"users of {instance.algorithm}" for instance in instances),
            *self.socket_owners(),
            *UNLISTED.get(algorithm.name, ()),
        ]
