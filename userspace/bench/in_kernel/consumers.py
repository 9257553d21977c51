# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Volumes and tunnels, made inside User-Mode Linux. Its only network is the loopback."""

import base64
import contextlib
import itertools
import os
import socket
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

from weftctl_lib.contest import Contest

# The cipher, the bytes of its key, and those of a sector.
DISKS = {
    "dm-crypt-xts-512": ("aes-xts-plain64", 64, 512),
    "dm-crypt-xts-4096": ("aes-xts-plain64", 64, 4096),
    "dm-crypt-adiantum-4096": ("xchacha12,aes-adiantum-plain64", 32, 4096),
}
ESP = {"esp-gcm": "rfc4106(gcm(aes))", "esp-chacha20-poly1305": "rfc7539esp(chacha20,poly1305)"}
WIREGUARD = "wireguard"
TUNNELS = (*ESP, WIREGUARD)

KEY = bytes(range(1, 65))
PORT = 5000
PATIENCE_SECONDS = 10

numbers = itertools.count(1)


def run(*command: str, input: str = "") -> str:
    return subprocess.run(
        command, input=input, text=True, stdout=subprocess.PIPE, check=True
    ).stdout


def prepare_network() -> None:
    run("ip", "link", "set", "lo", "up")
    settings = {"lo/disable_xfrm": "0", "lo/disable_policy": "0", "all/accept_local": "1"}
    for name, value in settings.items():
        Path("/proc/sys/net/ipv4/conf", name).write_text(value)


def add_disk(contest: Contest, name: str) -> None:
    cipher, key_size, sector = DISKS[name]
    number = next(numbers)
    # Volumes share the disk, since where its pages lie affects the time.
    table = f"0 2048 crypt {cipher} {KEY[:key_size].hex()} 0 /dev/ram0 0"
    os.environ["DM_DISABLE_UDEV"] = "1"
    run("dmsetup", "create", f"v{number}", "--table", f"{table} 1 sector_size:{sector}")
    with open(f"/dev/mapper/v{number}", "r+b", buffering=0) as volume:
        contest.add("disk", str(volume.fileno()))


def add_sockets(contest: Contest, source: str, destination: str, device: str = "") -> None:
    with (
        socket.socket(type=socket.SOCK_DGRAM) as sender,
        socket.socket(type=socket.SOCK_DGRAM) as receiver,
    ):
        patience = struct.pack("ll", PATIENCE_SECONDS, 0)
        receiver.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, patience)
        receiver.bind((destination, PORT))
        # Or a packet to an address of this machine would go straight there.
        sender.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, device.encode())
        sender.bind((source, PORT))
        sender.connect((destination, PORT))
        contest.add("tunnel", f"{sender.fileno()},{receiver.fileno()}")


def add_esp(contest: Contest, name: str) -> None:
    """The inbound policy drops whatever was not encrypted."""
    number = next(numbers)
    source, destination = f"127.0.{number}.1", f"127.0.{number}.2"
    ends = f"src {source} dst {destination}"
    commands = f"""\
        xfrm state add {ends} proto esp spi {256 + number} aead {ESP[name]} 0x{KEY[:36].hex()} 128
        xfrm policy add {ends} dir out tmpl proto esp
        xfrm policy add {ends} dir in tmpl proto esp
        """
    run("ip", "-batch", "-", input=commands)
    add_sockets(contest, source, destination)


def add(contest: Contest, name: str) -> None:
    """On the driver that the name gets now."""
    (add_disk if name in DISKS else add_esp)(contest, name)


def configure_wireguard(end: int) -> None:
    own, other = (base64.b64encode(KEY[32 * i :][:32]).decode() for i in (end, 1 - end))
    Path("key").write_text(own)
    run(
        *("wg", "set", f"wg{end}", "private-key", "key", "listen-port", str(PORT + 1 + end)),
        *("peer", run("wg", "pubkey", input=other).strip(), "allowed-ips", "0.0.0.0/0"),
        *("endpoint", f"127.0.0.1:{PORT + 2 - end}"),
    )


@contextlib.contextmanager
def wireguard(library: str, driver: str) -> Iterator[None]:
    """Two devices that are each other's peer, on that module's cipher."""
    run("insmod", library)
    run("insmod", driver)
    commands = (
        f"link add wg{end} up type wireguard\naddress add 10.0.0.{end + 1} dev wg{end}\n"
        for end in (0, 1)
    )
    run("ip", "-batch", "-", input="".join(commands))
    configure_wireguard(0)
    configure_wireguard(1)
    yield
    run("rmmod", driver, library)


def add_wireguard(contest: Contest) -> None:
    add_sockets(contest, "10.0.0.1", "10.0.0.2", "wg0")
