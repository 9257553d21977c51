# SPDX-License-Identifier: GPL-2.0 OR MIT
"""bench, with a timing device that answers from a table."""

import errno
import fcntl
import os
import signal
from pathlib import Path

from fake import RELEASE, Case
from weftctl_lib import idle_load, session
from weftctl_lib.emulation import sign_of_emulation
from weftctl_lib.machine import Machine
from weftctl_lib.templates import TIMEABLE

DMI = "/sys/class/dmi/id/"
CLOCKS = "/sys/devices/system/clocksource/clocksource0/available_clocksource"

TEMPLATES = Path(__file__).parents[3] / "selftests/templates.txt"


class Device:
    def __init__(self, case):
        self.case, self.names = case, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def write(self, command):
        self.case.on_command()
        verb, *words = command.decode().split()
        if verb == "time":
            factor = self.case.weft_factors.get(tuple(words[2:]), 1)
            times = [self.case.times[name] * 1000 for name in self.names]
            self.reply = " ".join(map(str, [times[0] * factor, *times[1:]]))
        elif words[1] in self.case.times:
            self.names.append(words[1])
            self.reply = words[1]
        else:
            raise OSError(errno.ENOENT, "No such file")

    def read(self, _size):
        return self.reply.encode()


class Bench(Case):
    def setUp(self):
        super().setUp()
        session.PAUSE_SECONDS = 0
        self.put("/proc/modules", "ext4 1 0 - Live")
        self.times = {"__weft-sha256": 100, "sha256-generic": 250}
        self.machine.programs |= dict.fromkeys(("modprobe", "insmod"), self.modprobe)
        self.machine.programs["rmmod"] = self.rmmod
        self.machine.open_device = lambda _: Device(self)
        self.on_command = lambda: None
        # By direction and layout.
        self.weft_factors = {}
        self.put(
            f"/lib/modules/{RELEASE}/modules.dep", "a/crypto/sha-x.ko:\na/net/tun.ko:\nweft.ko:"
        )

    @property
    def modules(self):
        return [line.split()[0] for line in self.machine.read("/proc/modules").splitlines()]

    def list_modules(self, modules):
        self.put("/proc/modules", "\n".join(f"{module} 1 0 - Live" for module in modules))
        return ""

    def modprobe(self, module, *parameters):
        module = os.path.basename(module).removesuffix(".ko")
        if module in self.modules:
            return ""
        if module == "weft":
            self.load_weft("none" if "prefer=none" in parameters else "auto")
        new = ["tun", "sha_x"] if module == "--quiet" else [module]
        return self.list_modules([name for name in new if name not in self.modules] + self.modules)

    def rmmod(self, *modules):
        if "weft" in modules:
            self.unload_weft()
        return self.list_modules([module for module in self.modules if module not in modules])

    def blacklist(self):
        self.put("/etc/modprobe.d/x.conf", "blacklist weft")

    def test_ratio_and_clean_up(self):
        self.blacklist()
        (row,) = self.json("bench", "sha256", "--sizes", "64")["results"]
        self.assertEqual((row["bytes"], row["weft_ns"], row["ratio"]), (64, 100, 2.5))
        self.assertIn("[1/1] sha256", self.errors)
        self.assertIn("modprobe weft prefer=none algs=none", self.machine.commands)
        self.assertEqual(self.modules, ["tun", "ext4"])
        self.assertIn("Weft is not loaded", self.errors)
        self.assertFalse(self.machine.exists(idle_load.RECORD))

    def test_modprobe_during_the_measurement_is_not_lost(self):
        for options in self.each([(), ("--module-dir", "/build")]):
            self.on_command = lambda: self.modprobe("weft")
            self.assertTrue(self.json("bench", "sha256", *options)["loaded_weft"])
            self.assertIn("stays so", self.errors)
            self.assertEqual(self.json("status")["parameters"]["prefer"], "auto")
            self.assertEqual(sorted(self.modules), ["ext4", "tun", "weft"])

    def test_bad_configuration_does_not_stop_the_measurement(self):
        self.machine.programs["modprobe weft"] = lambda *words: (
            None if words == ("weft",) else self.modprobe(*words)
        )
        self.assertFalse(self.json("bench", "sha256")["loaded_weft"])
        self.assertIn('"modprobe weft" failed', self.errors)

    def test_weft_that_was_loaded_stays(self):
        self.blacklist()
        self.modprobe("weft", "prefer=none")
        self.assertFalse(self.json("bench", "sha256")["loaded_weft"])
        self.assertEqual(self.json("status")["parameters"]["prefer"], "none")

    def killed_bench(self, *options):
        """Returns once the lock is free again."""
        self.on_command = lambda: os.kill(os.getpid(), signal.SIGKILL)
        if not (child := os.fork()):
            try:
                self.weftctl("bench", *options)
            finally:
                os._exit(1)
        self.assertEqual(os.waitpid(child, 0)[1], signal.SIGKILL)
        with open(self.machine.path(session.LOCK)) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
        self.on_command = lambda: None

    def test_kill_leaves_weft_as_configured(self):
        for options in self.each([(), ("--module-dir", "/build")]):
            self.killed_bench(*options)
            self.assertEqual(self.json("status")["parameters"]["prefer"], "auto")
            self.assertEqual(sorted(self.modules), ["ext4", "tun", "weft"])

    def test_kill_during_the_load(self):
        """The program that loads lives on, and only then is there anything to undo."""
        done = self.machine.path("/loaded")

        def slow_load(*_):
            Machine.run(self.machine, "sh", "-c", 'kill -9 $PPID; sleep 0.5; touch "$0"', done)

        def final_load(module, *parameters):
            self.put("/too-early", not os.path.exists(done))
            return self.modprobe(module, *parameters)

        self.machine.programs |= {"insmod": slow_load, "modprobe weft": final_load}
        self.killed_bench("--module-dir", "/build")
        self.assertEqual(self.machine.read("/too-early"), "False")

    def test_idle_weft_that_is_left_is_reported_and_replaced(self):
        self.machine.programs["rmmod"] = None
        self.killed_bench("--module-dir", "/build")
        (why,) = self.json("status", code=3)["why_not_loaded"]
        self.assertEqual(why["code"], "measurement")

        self.put(idle_load.LOAD_TIME, 2_000_000_000)
        self.weftctl("status")
        self.load_weft("none")

        self.machine.programs["rmmod"] = self.rmmod
        self.weftctl("bench", "sha256")
        self.assertEqual(self.json("status")["parameters"]["prefer"], "auto")

    def test_rival_may_be_an_instance_over_an_engine(self):
        self.driver("xts(aes)", "xts-aes-ce", 300)
        self.driver("xts(aes)", "xts(ecb-aes-card)", 500)
        self.times |= {"__weft-xts-aes": 100, "xts-aes-ce": 200, "xts(ecb-aes-card)": 50}
        self.assertEqual(self.json("tune", "xts-aes")["prefer"], "auto,-xts-aes")

    def test_rival_is_built_without_weft(self):
        self.driver("sha256", "sha256-weft-shani", 1005)
        self.driver("hmac(sha256)", "hmac(sha256-weft-shani)", 1005)
        self.times |= {"__weft-hmac-sha256": 100, "hmac(sha256-generic)": 50}
        self.assertRegex(self.weftctl("bench", "hmac(sha256)"), r"0\.50 +hmac\(sha256-generic\)")

    def test_template_with_a_library_for_its_hash(self):
        self.driver("chacha20", "chacha20-lib", 300)
        self.times |= {"__weft-rfc7539": 100, "rfc7539(chacha20-lib,poly1305-generic)": 200}
        self.assertEqual([row["ratio"] for row in self.json("bench", "rfc7539")["results"]], [2, 2])

    def test_directions_and_layouts(self):
        self.driver("gcm(aes)", "gcm-aesni", 400)
        self.times |= {"__weft-gcm-aes": 100, "gcm-aesni": 200}
        self.weft_factors = {("decrypt", "flat"): 2, ("decrypt", "pages"): 4}
        options = "--sizes", "64", "--directions", "encrypt,decrypt", "--layouts", "flat,pages"
        rows = self.json("bench", "gcm-aes", "sha256", *options)["results"]
        self.assertEqual(
            [(row["algorithm"], row["direction"], row["layout"], row["ratio"]) for row in rows],
            [
                ("gcm-aes", "encrypt", "flat", 2),
                ("gcm-aes", "decrypt", "flat", 1),
                ("gcm-aes", "encrypt", "pages", 2),
                ("gcm-aes", "decrypt", "pages", 0.5),
                ("sha256", None, "flat", 2.5),
                ("sha256", None, "pages", 2.5),
            ],
        )
        text = self.weftctl("bench", "gcm-aes", *options)
        self.assertRegex(text, r"\ngcm-aes decrypt pages +64 .* 0\.50 ")
        self.assertEqual(self.json("tune", "gcm-aes", *options)["decisions"][0]["reason"], "mixed")

    def test_template_over_registered_drivers(self):
        self.driver("aes", "aes-aesni", 300)
        self.driver("ctr(aes)", "ctr-aesni", 400)
        self.assertIn("see algs=", self.weftctl("bench", "rfc4309(ccm(aes))", code=1))

        self.driver("ctr(aes)", "ctr-aes-weft-aesni", 1)
        self.driver("ctr(aes)", "ctr-aes-weft-vaes-avx2", 2)
        self.times["rfc4309(ccm_base(ctr-aes-weft-vaes-avx2,cbcmac(aes-aesni)))"] = 200
        self.times["rfc4309(ccm_base(ctr-aesni,cbcmac(aes-aesni)))"] = 100
        self.assertRegex(
            self.weftctl("bench", "rfc4309(ccm(aes))"), r"64 +vaes-avx2 +200 +100 +0\.50"
        )

        saved = self.machine.path("/saved")
        self.put("/saved", self.weftctl("bench", "--json", "rfc4309(ccm(aes))", "sha256"))
        self.assertEqual(self.json("tune", "--from", saved)["prefer"], "auto,sha256")

    def test_whole_mode_meets_the_kernels_template(self):
        self.driver("cbc(aes)", "cbc-aes-aesni", 400)
        self.times["__weft-authenc-hmac-sha256-cbc-aes"] = 100
        self.times["authenc(hmac(sha256-generic),cbc-aes-aesni)"] = 150
        rows = self.json("bench", "authenc(hmac(sha256),cbc(aes))")["results"]
        self.assertEqual([(row["bytes"] % 16, row["ratio"]) for row in rows], [(0, 1.5)] * 3)

    def test_template_instances_are_removed(self):
        self.on_command = lambda: self.driver("xcbc(aes)", "xcbc(aes-weft-aesni)", 1)
        self.driver("aes", "aes-weft-aesni", 1)
        self.times["xcbc(aes-weft-aesni)"] = 1
        self.weftctl("bench", "xcbc(aes)", code=7)
        self.assertIn("netlink 0x11 xcbc(aes-weft-aesni)", self.machine.commands)

    def test_every_template_can_be_timed(self):
        rows = [line.split() for line in TEMPLATES.read_text().splitlines() if line[0] != "#"]
        # These run none of Weft's code in a request, but for kw, which no consumer uses.
        untimed = ("ffdhe", "kw(", "p1363(", "pkcs1", "x962(")
        self.assertEqual(
            [name for _, name, *_ in rows if name not in TIMEABLE and not name.startswith(untimed)],
            [],
        )

    def test_no_rival_and_failure(self):
        self.times["__weft-blake2s-256"] = 1
        self.modprobe("weft")
        self.assertIn("(none)", self.weftctl("bench", "blake2s-256", "--quiet"))
        self.assertEqual(self.errors, "")
        self.assertIn("failed: ", self.weftctl("bench", "sha512", code=1))

    def test_leftovers_are_reported(self):
        self.on_command = lambda: self.driver("hmac(sha256)", "hmac(sha256-generic)", 100)
        self.machine.programs["rmmod"] = None
        self.blacklist()
        self.weftctl("bench", "sha256", code=7)
        self.assertIn("netlink 0x11 hmac(sha256-generic)", self.machine.commands)
        self.assertIn("rmmod sha_x weft_bench weft", self.errors)
        self.assertIn("hmac(sha256) now gets", self.errors)

    def test_interrupt(self):
        self.on_command = lambda: os.kill(os.getpid(), signal.SIGINT)
        self.blacklist()
        self.weftctl("bench", code=130)
        self.assertEqual(self.modules, ["tun", "ext4"])

    def test_obstacles(self):
        self.blacklist()
        self.machine.programs["modprobe weft_bench"] = None
        self.assertIn("--module-dir", self.json("bench", code=1)["error"])
        self.assertEqual(self.modules, ["ext4"])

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
            "bench --directions both",
            "bench --layouts flat,",
            "tune rfc4309(ccm(aes))",
            "tune --from x --layouts pages",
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
