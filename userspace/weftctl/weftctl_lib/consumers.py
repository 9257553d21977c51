# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The volumes and tunnels that are open, and what they asked the crypto API for.

dmsetup and ip are run so that they leave keys out. Even so, only names of
algorithms are taken from what they print.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from .machine import Machine

DM_TARGETS = ("crypt", "verity", "integrity")
# With these a read may stop the machine, or hash nothing.
VERITY_UNREADABLE = re.compile("(restart|panic)_on_|check_at_most_once|ignore_zero_blocks")


class Consumer(NamedTuple):
    kind: str
    name: str
    # The name that it asked for, where that can be seen.
    asked: str | None = None
    # Whether it was made after Weft's load.
    after_load: bool | None = None
    # The block device's name and sector size, if a read of it is harmless.
    device: str | None = None
    sector_size: int = 512
    # The driver that it has, where the kernel tells.
    driver: str | None = None
    transforms: int = 1
    # It keeps its driver until a reboot.
    permanent: bool = False
    # With ESSIV it holds a hash too, though only to set its key.
    essiv_hash: str | None = None


class Survey(NamedTuple):
    consumers: list[Consumer]
    # What could not be looked at.
    gaps: list[str]


def _option(arguments: list[str], name: str) -> str | None:
    """Its first field only: a key may follow."""
    return next((word.split(":")[1] for word in arguments if word.startswith(f"{name}:")), None)


def _crypt_algorithm(specification: str) -> str:
    if specification in ("aes-cbc-essiv:sha256", "capi:cbc(aes)-essiv:sha256"):
        return "essiv(cbc(aes),sha256)"
    if specification.startswith("capi:"):
        return specification.removeprefix("capi:").rpartition("-")[0]
    cipher, _, rest = specification.partition("-")
    mode = rest.partition("-")[0]
    return f"{'cbc' if mode in ('', 'plain') else mode}({cipher.partition(':')[0]})"


def _dm_targets(table: str, devices: dict[str, str]) -> Iterator[Consumer]:
    rows = re.findall(r"^(.+?): \d+ \d+ (\S+) ?(.*)$", table, re.MULTILINE)
    targets = Counter(name for name, _, _ in rows)
    for name, target, rest in rows:
        arguments = rest.split()
        if target == "crypt" and arguments:
            # A sector that was never written fails its integrity check, loudly.
            readable = targets[name] == 1 and not _option(arguments[5:], "integrity")
            size = _option(arguments[5:], "sector_size") or "512"
            yield Consumer(
                "dm-crypt",
                name,
                _crypt_algorithm(arguments[0]),
                device=devices.get(name) if readable and size.isdecimal() else None,
                sector_size=int(size) if size.isdecimal() else 512,
                essiv_hash=arguments[0].partition("-essiv:")[2] or None,
            )
        elif target == "verity" and len(arguments) > 7:
            size = arguments[3]
            readable = targets[name] == 1 and not VERITY_UNREADABLE.search(rest)
            yield Consumer(
                "dm-verity",
                name,
                arguments[7],
                device=devices.get(name) if readable and size.isdecimal() else None,
                sector_size=int(size) if size.isdecimal() else 512,
            )
        elif target == "integrity":
            for option in ("internal_hash", "journal_crypt", "journal_mac"):
                if asked := _option(arguments, option):
                    yield Consumer("dm-integrity", name, asked)
        elif target in DM_TARGETS:
            yield Consumer(f"dm-{target}", name)


def _volumes(machine: Machine, survey: Survey) -> None:
    devices = {
        machine.read(f"{path}/dm/name"): os.path.basename(path)
        for path in machine.glob("/sys/block/dm-*")
    }
    if not devices:
        return
    problem = "that needs root"
    if machine.is_root():
        result = machine.run("dmsetup", "table")
        if result.ok:
            loaded = machine.sysfs_serial("/sys/kernel/weft")
            for volume in dict.fromkeys(_dm_targets(result.output, devices)):
                made = machine.sysfs_serial(f"/sys/block/{devices.get(volume.name)}")
                after_load = made > loaded if made and loaded else None
                survey.consumers.append(volume._replace(after_load=after_load))
            return
        problem = result.error
    survey.gaps.append(f"The volumes' tables were not read: {problem}.")
    for name, device in devices.items():
        # cryptsetup writes the kind of a volume into its UUID.
        if match := re.match(r"CRYPT-(\w+)-", machine.read(f"/sys/block/{device}/dm/uuid")):
            kinds = {"VERITY": "verity", "INTEGRITY": "integrity", "SUBDEV": "integrity"}
            survey.consumers.append(Consumer(f"dm-{kinds.get(match[1], 'crypt')}", name))


def _associations(listing: str, namespace: str, loaded: int | None) -> Iterator[Consumer]:
    for state in re.split(r"^(?=src )", listing, flags=re.MULTILINE):
        head = re.match(r"src (\S+) dst (\S+)\s+proto (esp|ah) spi (0x[0-9a-f]+)", state)
        uses = dict(re.findall(r"^\s+(aead|enc|auth)(?:-trunc)? (\S+)", state, re.MULTILINE))
        # One that is still being negotiated has no algorithm.
        if not head or not uses:
            continue
        asked = uses.get("aead") or uses.get("enc") or uses["auth"]
        if "enc" in uses and "auth" in uses:
            template = "authencesn" if re.search(r"flag .*\besn\b", state) else "authenc"
            asked = f"{template}({uses['auth']},{uses['enc']})"
        date = re.search(r"^\s+add (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)", state, re.MULTILINE)
        added = datetime.fromisoformat(f"{date[1]}+00:00").timestamp() if date else None
        yield Consumer(
            head[3],
            f"{head[1]}>{head[2]} spi {head[4]}" + (f" netns {namespace}" if namespace else ""),
            asked,
            added >= loaded if added is not None and loaded is not None else None,
        )


def _namespaces(machine: Machine) -> list[str]:
    """Ours, as "", and each other that has a name."""
    found: dict[object, str] = {}
    for path in ["/proc/self/ns/net", *machine.glob("/run/netns/*")]:
        name = os.path.basename(path) if path.startswith("/run") else ""
        identity = os.stat(machine.path(path)).st_ino if machine.exists(path) else path
        found.setdefault(identity, name)
    return list(found.values())


def _ipsec(machine: Machine, survey: Survey) -> None:
    # Asking would load the kernel's IPsec. No association exists without this.
    builtin = machine.read(f"/lib/modules/{machine.release()}/modules.builtin")
    if builtin and "/xfrm_algo.ko" not in builtin and not machine.exists("/sys/module/xfrm_algo"):
        return
    if not machine.is_root():
        survey.gaps.append("IPsec's associations were not listed: that needs root.")
        return
    loaded = machine.number("/sys/kernel/weft/load_time")
    for namespace in _namespaces(machine):
        where = ("-netns", namespace) if namespace else ()
        result = machine.run("ip", *where, "-statistics", "xfrm", "state", "list", "nokeys")
        if result.ok:
            survey.consumers.extend(_associations(result.output, namespace, loaded))
        else:
            survey.gaps.append(f"Some IPsec associations were not listed: {result.error}.")


def _other_tunnels(machine: Machine, survey: Survey) -> None:
    for path in machine.glob("/sys/class/net/*/uevent"):
        if match := re.search(r"(?m)^DEVTYPE=(wireguard|macsec|ovpn)$", machine.read(path)):
            survey.consumers.append(Consumer(match[1], path.split("/")[-2]))
    counts = dict(re.findall(r"TlsCurr(Tx|Rx)Sw\s+(\d+)", machine.read("/proc/net/tls_stat")))
    if any(map(int, counts.values())):
        name = f"{counts.get('Tx', 0)} sending, {counts.get('Rx', 0)} receiving"
        survey.consumers.append(Consumer("tls", name, transforms=sum(map(int, counts.values()))))


def _btrfs(machine: Machine, survey: Survey) -> None:
    names = {"sha256": "sha256", "blake2b": "blake2b-256"}
    for path in machine.glob("/sys/fs/btrfs/*/checksum"):
        match = re.fullmatch(r"(\S+) \((.+)\)", machine.read(path))
        if match and match[1] in names:
            folder = os.path.dirname(path)
            name = machine.read(f"{folder}/label") or os.path.basename(folder)
            survey.consumers.append(Consumer("btrfs", name, names[match[1]], driver=match[2]))


def survey(machine: Machine) -> Survey:
    found = Survey([], [])
    _volumes(machine, found)
    _ipsec(machine, found)
    _other_tunnels(machine, found)
    _btrfs(machine, found)
    return found
