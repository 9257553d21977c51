# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The parts of the kernel that keep their first driver until a reboot.

Each leaves one line in the log when it takes that driver.
"""

import re
from collections.abc import Iterator

from .consumers import Consumer
from .machine import Machine

LOAD = "weft: preferred:"
TELLING = f"^({LOAD}|fs-verity: |fscrypt: |ima: Allocated)"
# blk-crypto's fallback, which encrypts fscrypt's files on newer kernels and with -o inlinecrypt.
FALLBACK_MODES = {
    "AES-256-XTS": "xts(aes)",
    "AES-128-CBC-ESSIV": "essiv(cbc(aes),sha256)",
    "Adiantum": "adiantum(xchacha12,aes)",
}
FALLBACK_SLAB = "/sys/kernel/slab/bio_fallback_crypt_ctx"
DEFAULT_KEY_SLOTS = 100


def _history(machine: Machine, log: list[str]) -> list[str]:
    """The kernel's own log forgets its start, which the journal may still have."""
    if any("Linux version" in line for line in log[:5]):
        return log
    journal = machine.run("journalctl", "--dmesg", "--output=cat", f"--grep={TELLING}")
    return journal.output.splitlines() if journal.ok and journal.output else log


def _key_slots(machine: Machine) -> int:
    pattern = r"blk[-_]crypto[-_]fallback\.num[-_]keyslots=(\d+)"
    return int([DEFAULT_KEY_SLOTS, *re.findall(pattern, machine.read("/proc/cmdline"))][-1])


def _ima_works(machine: Machine) -> bool:
    """It takes its hash on every boot, and without a policy measures only that."""
    measurements = machine.number("/sys/kernel/security/ima/runtime_measurements_count") or 0
    return measurements > 1 or "ima_policy=" in machine.read("/proc/cmdline")


def find_keepers(machine: Machine, log: list[str]) -> Iterator[Consumer]:
    lines = list(filter(re.compile(TELLING).match, _history(machine, log)))
    load = max((number for number, line in enumerate(lines) if line.startswith(LOAD)), default=-1)
    fallback = Consumer("fscrypt", "all files", transforms=_key_slots(machine), permanent=True)
    fallback_logged = False

    for number, line in enumerate(lines):
        if match := re.match(r'fs-verity: (\S+) using implementation "(.+)"', line):
            yield Consumer("fs-verity", "all files", match[1], driver=match[2], permanent=True)
        elif (match := re.match(r"ima: Allocated .*: (\S+)", line)) and _ima_works(machine):
            # It starts before any module can load.
            yield Consumer("ima", "all files", match[1], driver="built-in", permanent=True)
        elif match := re.match(r"fscrypt: (\S+) using blk-crypto-fallback", line):
            fallback_logged = True
            if asked := FALLBACK_MODES.get(match[1]):
                yield fallback._replace(asked=asked, after_load=number > load)
    # It makes this cache when it is first used.
    if not fallback_logged and machine.exists(FALLBACK_SLAB):
        yield fallback
