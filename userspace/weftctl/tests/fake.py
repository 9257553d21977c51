# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A machine whose /proc, /sys and /etc are a scratch directory. It runs no program
but "modprobe --showconfig", since the real one alone can say what a file means.
"""

import contextlib
import io
import json
import os
import shutil
import tempfile
import unittest

from weftctl_lib import cli
from weftctl_lib.kmod import DIRECTORIES
from weftctl_lib.machine import Machine, Result

RELEASE = "6.12.0"
ENTRY = """\
name         : {}
driver       : {}
module       : kernel
priority     : {}
refcnt       : {}
selftest     : {}
internal     : {}
type         : {}

"""


class FakeMachine(Machine):
    def __init__(self, root):
        super().__init__(root)
        self.root_user = True
        self.commands = []
        # By the start of the command: its output, or a function that runs it.
        self.programs = {"dmesg": "", "ip": ""}
        self.serials = {}

    def is_root(self):
        return self.root_user

    def sysfs_serial(self, name):
        return self.serials.get(name)

    def socket_protocol(self, descriptor):
        return self.read(descriptor)

    def show_config(self, *command):
        if "--config" not in command:
            command += tuple(f"--config={self.root}{top}/modprobe.d" for top in DIRECTORIES)
        result = super().run(*command)
        # modprobe has read the real command line, and not this machine's.
        words = self.read("/proc/cmdline").split()
        lines = [f"options weft {word[5:]}\n" for word in words if word.startswith("weft.")]
        lines += ["blacklist weft\n"] * ("modprobe.blacklist=weft" in words)
        return result._replace(output=result.output + "".join(lines))

    def run(self, *command):
        if command[:2] == ("modprobe", "--showconfig"):
            return self.show_config(*command)
        self.commands.append(line := " ".join(command))
        starts = [start for start in self.programs if line.startswith(start)]
        answer = self.programs[max(starts, key=len)] if starts else None
        answer = answer(*command[1:]) if callable(answer) else answer
        return Result(False, "", "it failed") if answer is None else Result(True, answer)

    def tell_crypto_api(self, message, payload=b""):
        self.commands.append(f"netlink {message:#x} {payload.strip(bytes(1)).decode()}".strip())
        return False


class Case(unittest.TestCase):
    def setUp(self):
        root = self.enterContext(tempfile.TemporaryDirectory())
        self.machine = FakeMachine(root)
        self.entries = {}
        os.mkdir(f"{root}/run")
        self.put("/proc/sys/kernel/osrelease", RELEASE)
        self.put("/proc/cpuinfo", "model name\t: Some CPU")
        self.put(f"/lib/modules/{RELEASE}/modules.dep", "updates/dkms/weft.ko.xz:")
        self.driver("sha256", "sha256-generic", 100)

    def put(self, name, text):
        os.makedirs(os.path.dirname(self.machine.path(name)), exist_ok=True)
        with open(self.machine.path(name), "w", errors="surrogateescape") as file:
            file.write(f"{text}\n")

    def driver(self, algorithm, name, priority, users=0, selftest="passed", internal="no"):
        kind = "shash" if algorithm.startswith(("sha", "hmac", "cmac", "cbcmac")) else "other"
        fields = algorithm, name, priority, users + 1, selftest, internal, kind
        self.entries[name] = ENTRY.format(*fields)
        self.put("/proc/crypto", "".join(self.entries.values()))

    def load_weft(self, prefer="auto"):
        self.put("/sys/kernel/weft/tiers", "generic aesni")
        self.put("/sys/kernel/weft/load_time", 1_000_000_000)
        self.put("/sys/module/weft/parameters/prefer", prefer)
        self.put("/sys/module/weft/parameters/algs", "none")
        self.machine.serials["/sys/kernel/weft"] = 1000

    def unload_weft(self):
        shutil.rmtree(self.machine.path("/sys/kernel/weft"))

    def weftctl(self, *arguments, code=0):
        """Returns the output, and keeps the messages in self.errors."""
        output, errors = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
            try:
                status = cli.main(list(arguments), self.machine)
            except SystemExit as exit:
                status = exit.code
        self.errors = errors.getvalue()
        self.assertEqual(status, code, output.getvalue() + self.errors)
        return output.getvalue()

    def json(self, *arguments, code=0):
        return json.loads(self.weftctl(*arguments, "--json", code=code))

    def each(self, cases):
        """Yields each case on a fresh machine."""
        for case in cases:
            self.setUp()
            yield case
