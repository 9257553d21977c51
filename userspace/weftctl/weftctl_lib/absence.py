# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Why Weft is not loaded. Nothing here tries to load it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .configuration import Configuration
from .machine import Machine

LOGGED = (
    ("known-answer", "tier generic failed", "The module or the CPU is faulty: rebuild it first."),
    ("bad-parameter", r"\w+=: unknown name|.* for parameter `", "Correct the parameter."),
    (
        "wrong-kernel",
        "disagrees about version|Unknown symbol|version magic|no symbol version",
        "Rebuild it for this kernel.",
    ),
)
# The kernel does not name the module in these.
SIGNATURE_REFUSED = re.compile(r"Loading of .*module.* is rejected|unsigned module loading is")
# Of an installation through DKMS.
BUILDER = "/usr/lib/weft/modules"
BUILD_LOGS = "/var/lib/dkms/weft/*/build/make.log"
DKMS_SIGNER = "DKMS module signing key"
DKMS_CERTIFICATE = "/var/lib/dkms/mok.pub"


class Reason(NamedTuple):
    code: str
    message: str


def is_installed(machine: Machine, release: str) -> bool:
    index = machine.read(f"/lib/modules/{release}/modules.dep")
    return re.search(r"^(\S*/)?weft\.ko(\.\w+)?:", index, re.MULTILINE) is not None


def _how_to_build(machine: Machine) -> str:
    release = machine.release()
    if not machine.exists(BUILDER):
        return ""
    if not machine.exists(f"/lib/modules/{release}/build/include"):
        return f" Install this kernel's headers, linux-headers-{release}, and it will be built."
    # DKMS leaves a log there only after a failure.
    logs = [log for log in machine.glob(BUILD_LOGS) if release in machine.read(log)]
    failure = f" Its build failed: see {logs[-1]}." if logs else ""
    return f'{failure} To build it, run "{BUILDER} build".'


def _how_to_enrol(signer: str) -> str:
    if signer != DKMS_SIGNER:
        return ""
    return f' To enrol it, run "mokutil --import {DKMS_CERTIFICATE}" and reboot.'


def _from_kernel(machine: Machine) -> Iterator[Reason]:
    if machine.number("/proc/sys/crypto/fips_enabled"):
        yield Reason("fips", "The kernel runs with fips=1, and Weft is not FIPS-certified.")
    if machine.number("/proc/sys/kernel/modules_disabled"):
        yield Reason("modules-disabled", "kernel.modules_disabled bars modules until a reboot.")
    if not is_installed(machine, machine.release()):
        releases = (path.rpartition("/")[2] for path in machine.glob("/lib/modules/*"))
        others = ", ".join(release for release in releases if is_installed(machine, release))
        yield Reason(
            "not-installed",
            f"It is not installed for this kernel, {machine.release()}"
            + (f", but only for {others}." if others else ".")
            + _how_to_build(machine),
        )


def _from_configuration(configuration: Configuration) -> Iterator[Reason]:
    for ban in configuration.bans:
        yield Reason("blacklisted", ban)
    for mistake in configuration.mistakes:
        if mistake.fails_load:
            yield Reason("bad-parameter", str(mistake))


def _from_signature(machine: Machine, log: list[str]) -> Iterator[Reason]:
    lockdown = machine.read("/sys/kernel/security/lockdown")
    enforced = machine.read("/sys/module/module/parameters/sig_enforce") == "Y"
    if not enforced and "[integrity]" not in lockdown and "[confidentiality]" not in lockdown:
        return
    signer = machine.run("modinfo", "--field", "signer", "weft")
    if signer.ok and not signer.output.strip():
        yield Reason("unsigned", "This kernel takes only signed modules, and Weft is not signed.")
    elif signer.ok and any(map(SIGNATURE_REFUSED.search, log)):
        yield Reason(
            "signature-refused",
            "The kernel has refused a module's signature, and does not say whose. See whether"
            f' the key that signed Weft, "{signer.output.strip()}", is enrolled.'
            + _how_to_enrol(signer.output.strip()),
        )


def _from_log(log: list[str]) -> Iterator[Reason]:
    for code, pattern, advice in LOGGED:
        lines = [line for line in log if re.match(f"weft: ({pattern})", line)]
        if lines:
            said = lines[-1].partition("; valid names")[0]
            yield Reason(code, f'A load failed with "{said}". {advice}')


def why_not_loaded(machine: Machine, configuration: Configuration) -> list[Reason]:
    """Every obstacle that shows. There is always an answer, if only "unknown"."""
    whole_log = machine.kernel_log()
    log = whole_log or []
    # What came before a good load has been cured.
    loads = [number for number, line in enumerate(log) if line.startswith("weft: preferred:")]
    log = log[loads[-1] + 1 :] if loads else log

    reasons = [
        *_from_kernel(machine),
        *_from_configuration(configuration),
        *_from_signature(machine, log),
        *_from_log(log),
    ]
    if reasons:
        return reasons
    if whole_log is None:
        return [Reason("unknown", "It is installed. The kernel's log may say more: run as root.")]
    if loads:
        return [Reason("unloaded", 'It was loaded, and then removed. Run "modprobe weft".')]
    return [Reason("not-tried", 'It is installed, and no load is in the log. Run "modprobe weft".')]
