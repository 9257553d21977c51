# SPDX-License-Identifier: GPL-2.0 OR MIT
"""All access to the running system, so that tests can put another in its place."""

import errno
import glob
import mmap
import os
import socket
import struct
import subprocess
from typing import NamedTuple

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

    def number(self, name: str) -> int | None:
        text = self.read(name)
        return int(text) if text.isdecimal() else None

    def glob(self, pattern: str) -> list[str]:
        found = glob.glob(glob.escape(self.root) + pattern)
        return sorted(name.removeprefix(self.root) for name in found)

    def release(self) -> str:
        return self.read("/proc/sys/kernel/osrelease")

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
                errors="replace",
                timeout=COMMAND_SECONDS,
            )
        except FileNotFoundError:
            return Result(False, "", f"{command[0]} is not installed")
        except (OSError, subprocess.TimeoutExpired) as error:
            return Result(False, "", str(error))
        return Result(done.returncode == 0, done.stdout, " ".join(done.stderr.split()))

    def kernel_log(self) -> list[str] | None:
        result = self.run("dmesg", "--notime")
        return result.output.splitlines() if result.ok else None

    def transact(self, device: str, request: str) -> str:
        with open(self.path(device), "r+b", buffering=0) as file:
            file.write(request.encode())
            return file.read(4096).decode()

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
