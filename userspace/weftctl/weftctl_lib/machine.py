# SPDX-License-Identifier: GPL-2.0 OR MIT
"""All access to the running system, so that tests can put another in its place."""

import errno
import glob
import mmap
import os
import re
import socket
import struct
import subprocess
from typing import BinaryIO, NamedTuple

NETLINK_CRYPTO = 21
NLM_F_REQUEST_AND_ACK = 5
NETLINK_HEADER = struct.Struct("=IHHII")
COMMAND_SECONDS = 120


class Result(NamedTuple):
    ok: bool
    output: str
    error: str = ""


class Machine:
    def __init__(self, root: str = "") -> None:
        self.root = root
        # The descriptors that each program is to keep open while it runs.
        self.inherited: tuple[int, ...] = ()

    def is_root(self) -> bool:
        return os.geteuid() == 0

    def path(self, name: str) -> str:
        return self.root + name

    def exists(self, name: str) -> bool:
        return os.path.exists(self.path(name))

    def read(self, name: str) -> str:
        """The stripped text, or nothing if the file is missing or forbidden."""
        try:
            with open(self.path(name), errors="replace") as file:
                return file.read().strip()
        except OSError:
            return ""

    def read_exactly(self, name: str) -> str:
        """The same with every byte kept, as os.fsencode() gives it back."""
        try:
            with open(self.path(name), "rb") as file:
                return os.fsdecode(file.read())
        except OSError:
            return ""

    def number(self, name: str) -> int | None:
        text = self.read(name)
        return int(text) if text.isdecimal() else None

    def glob(self, pattern: str) -> list[str]:
        found = glob.glob(glob.escape(self.root) + pattern)
        return sorted(name.removeprefix(self.root) for name in found)

    def release(self) -> str:
        return self.read("/proc/sys/kernel/osrelease")

    def version(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", self.release())[:2]))

    def sysfs_serial(self, name: str) -> int | None:
        """sysfs numbers its nodes in the order in which they are made."""
        try:
            return os.stat(self.path(name)).st_ino
        except OSError:
            return None

    def socket_protocol(self, descriptor: str) -> str:
        """Of an entry in /proc/PID/fd, or nothing if that is no socket."""
        try:
            # Any other file may be on a server that does not answer.
            if os.readlink(self.path(descriptor)).startswith("socket:"):
                name = os.getxattr(self.path(descriptor), "system.sockprotoname")
                return name.rstrip(b"\0").decode()
        except OSError:
            pass
        return ""

    def weft_is_loaded(self) -> bool:
        return self.exists("/sys/kernel/weft/tiers")

    def run(self, *command: str) -> Result:
        # The output is parsed, and a user's PATH often lacks sbin.
        path = os.environ.get("PATH", "/usr/bin:/bin") + ":/usr/sbin:/sbin"
        try:
            done = subprocess.run(
                command,
                env=os.environ | {"LC_ALL": "C", "TZ": "UTC", "PATH": path},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                pass_fds=self.inherited,
                timeout=COMMAND_SECONDS,
            )
        except FileNotFoundError:
            return Result(False, "", f"{command[0]} is not installed")
        except (OSError, subprocess.TimeoutExpired) as error:
            return Result(False, "", str(error))
        errors = " ".join(os.fsdecode(done.stderr).split())
        return Result(done.returncode == 0, os.fsdecode(done.stdout), errors)

    def kernel_log(self) -> list[str] | None:
        result = self.run("dmesg", "--notime")
        return result.output.splitlines() if result.ok else None

    def open_device(self, device: str) -> BinaryIO:
        return open(self.path(device), "r+b", buffering=0)

    def read_uncached(self, device: str, size: int) -> None:
        """Reads the start of a block device, and discards it."""
        descriptor = os.open(self.path(device), os.O_RDONLY | os.O_DIRECT)
        try:
            with mmap.mmap(-1, size) as aligned:
                if os.readv(descriptor, [aligned]) != size:
                    raise OSError(errno.EIO, "short read")
        finally:
            os.close(descriptor)

    def tell_crypto_api(self, message: int, payload: bytes = b"") -> bool:
        """Sends a message of <linux/cryptouser.h>, and returns whether it succeeded."""
        size = NETLINK_HEADER.size + len(payload)
        try:
            with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, NETLINK_CRYPTO) as link:
                link.send(NETLINK_HEADER.pack(size, message, NLM_F_REQUEST_AND_ACK, 0, 0) + payload)
                (error,) = struct.unpack_from("=i", link.recv(4096), NETLINK_HEADER.size)
        except OSError:
            return False
        return bool(error == 0)
