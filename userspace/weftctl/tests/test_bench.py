# SPDX-License-Identifier: GPL-2.0 OR MIT
"""bench, with a timing device that answers from a table."""

import errno
import fcntl
import os
import signal

from fake import RELEASE, Case
from weftctl_lib import session
from weftctl_lib.emulation import sign_of_emulation

DMI = "/sys/class/dmi/id/"
CLOCKS = "/sys/devices/system/clocksource/clocksource0/available_clocksource"


class Bench(Case):
    def setUp(self):
        super().setUp()
        session.PAUSE_SECONDS = 0
        self.modules = ["ext4"]
        self.times = {"__weft-sha256": 100, "sha256-generic": 250}
        self.machine.programs |= {"modprobe": self.modprobe, "rmmod": self.rmmod}
        self.machine.transact = self.transact
        self.put(
            f"/lib/modules/{RELEASE}/modules.dep", "a/crypto/sha-x.ko:\na/net/tun.ko:\nweft.ko:"
        )
        self.rmmod()

    def modprobe(self, module, *_):
        if module == "weft":
            self.load_weft()
        self.modules[:0] = ["tun", "sha_x"] if module == "--quiet" else [module]
        return self.rmmod()

    def rmmod(self, *modules):
        self.modules = [module for module in self.modules if module not in modules]
        self.put("/proc/modules", "\n".join(f"{module} 1 0 - Live" for module in self.modules))
        return ""

    def transact(self, _device, request):
        name = request.split()[1]
        if name not in self.times:
            raise OSError(errno.ENOENT, "No such file")
        return f"{name} 10 {10 * self.times[name]}"

    def test_ratio_and_clean_up(self):
        (row,) = self.json("bench", "sha256", "--sizes", "64")["results"]
        self.assertEqual((row["bytes"], row["weft_ns"], row["ratio"]), (64, 100, 2.5))
        self.assertIn("[1/1] sha256", self.errors)
        self.assertIn("modprobe weft prefer=none algs=none", self.machine.commands)
        self.assertEqual(self.modules, ["tun", "ext4"])

    def test_rival_is_built_without_weft(self):
        self.driver("sha256", "sha256-weft-shani", 1005)
        self.driver("hmac(sha256)", "hmac(sha256-weft-shani)", 1005)
        self.times |= {"__weft-hmac-sha256": 100, "hmac(sha256-generic)": 50}
        self.assertRegex(self.weftctl("bench", "hmac(sha256)"), r"0\.50 +hmac\(sha256-generic\)")

    def test_template_with_a_library_for_its_hash(self):
        self.driver("chacha20", "chacha20-lib", 300)
        self.times |= {"__weft-rfc7539": 100, "rfc7539(chacha20-lib,poly1305-generic)": 200}
        self.assertEqual([row["ratio"] for row in self.json("bench", "rfc7539")["results"]], [2, 2])

    def test_no_rival_and_failure(self):
        self.times["__weft-blake2s-256"] = 1
        self.assertIn("(none)", self.weftctl("bench", "blake2s-256", "--quiet"))
        self.assertEqual(self.errors, "")
        self.assertIn("failed: ", self.weftctl("bench", "sha512", code=1))

    def test_leftovers_are_reported(self):
        def transact(device, request):
            self.driver("hmac(sha256)", "hmac(sha256-generic)", 100)
            return self.transact(device, request)

        self.machine.transact = transact
        self.machine.programs["rmmod"] = None
        self.weftctl("bench", "sha256", code=7)
        self.assertIn("netlink 0x11 hmac(sha256-generic)", self.machine.commands)
        self.assertIn("rmmod sha_x weft_bench weft", self.errors)
        self.assertIn("hmac(sha256) now gets", self.errors)

    def test_interrupt(self):
        self.machine.transact = lambda *_: os.kill(os.getpid(), signal.SIGINT)
        self.weftctl("bench", code=130)
        self.assertEqual(self.modules, ["tun", "ext4"])

    def test_obstacles(self):
        self.machine.programs["modprobe weft_bench"] = None
        self.assertIn("--module-dir", self.json("bench", code=1)["error"])
        self.assertEqual(self.modules, ["ext4"])

        self.unload_weft()
        self.machine.programs["modprobe"] = None
        self.put("/proc/sys/crypto/fips_enabled", 1)
        self.assertIn("fips=1", self.json("bench", code=3)["error"])

        with open(self.machine.path(session.LOCK)) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.assertIn("another weftctl", self.json("bench", code=1)["error"])
        self.machine.root_user = False
        self.weftctl("bench", code=5)

    def test_bad_usage(self):
        for arguments in [
            "",
            "stat",
            "bench md5",
            "bench --sizes 0",
            "bench --sizes 64,",
            "bench --sizes 65537",
            "bench --time 5001",
            "bench --time 1.5",
            "tune --force",
            "tune --file x",
            "tune --from x sha256",
        ]:
            self.weftctl(*arguments.split(), code=2)
        self.assertEqual(self.machine.commands, [])

    def test_emulation(self):
        board = "/sys/firmware/devicetree/base/compatible"
        for files, log, emulated in self.each(
            [
                ({DMI + "sys_vendor": "Dell Inc."}, "", False),
                ({DMI + "sys_vendor": "QEMU", CLOCKS: "hpet"}, "", True),
                ({DMI + "sys_vendor": "QEMU", CLOCKS: "kvm-clock tsc"}, "", False),
                ({DMI + "bios_vendor": "The Bochs Project"}, "", True),
                ({"/proc/cpuinfo": "model name: QEMU TCG CPU"}, "", True),
                ({board: "linux,dummy-virt"}, "", True),
                ({board: "linux,dummy-virt"}, "smccc: KVM: hypervisor services detected", False),
            ]
        ):
            for file, text in files.items():
                self.put(file, text)
            self.machine.programs["dmesg"] = log
            self.assertEqual(bool(sign_of_emulation(self.machine)), emulated, files)
            self.assertEqual(self.json("bench", "sha256")["emulated"], emulated)
            self.assertEqual("warning" in self.errors, emulated)
