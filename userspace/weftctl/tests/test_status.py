# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Why Weft is not loaded, and which driver wins."""

from fake import RELEASE, Case

CONFIG = "/etc/modprobe.d/x.conf"
ENFORCE = "/sys/module/module/parameters/sig_enforce"


class NotLoaded(Case):
    def reasons(self):
        self.assertIn("not loaded", self.weftctl("status", code=3))
        return [why["code"] for why in self.json("status", code=3)["why_not_loaded"]]

    def test_files(self):
        for file, text, code in self.each(
            [
                ("/proc/sys/crypto/fips_enabled", 1, "fips"),
                ("/proc/sys/crypto/fips_enabled", 0, "not-tried"),
                ("/proc/sys/kernel/modules_disabled", 1, "modules-disabled"),
                (
                    f"/lib/modules/{RELEASE}/modules.dep",
                    "a/weft_bench.ko: a/weft.ko",
                    "not-installed",
                ),
                ("/proc/cmdline", "ro module_blacklist=a,weft", "blacklisted"),
                ("/proc/cmdline", "modprobe.blacklist=weft", "blacklisted"),
                ("/proc/cmdline", "modprobe.blacklist=weft_bench", "not-tried"),
                ("/proc/cmdline", "weft.algs=auto", "bad-parameter"),
                (CONFIG, "blacklist weft", "blacklisted"),
                (CONFIG, "#blacklist weft", "not-tried"),
                (CONFIG + ".old", "blacklist weft", "not-tried"),
                (CONFIG, "install weft /bin/false", "blacklisted"),
                (CONFIG, "install weft modprobe --ignore-install weft", "not-tried"),
                (CONFIG, "options weft \\\n prefer=auto,xts", "bad-parameter"),
                (CONFIG, 'options weft prefer="AES -rfc7539(chacha20, poly1305)"', "not-tried"),
            ]
        ):
            self.put(file, text)
            self.assertEqual(self.reasons(), [code], text)

    def test_log(self):
        failed = "weft: tier generic failed its known-answer test and is left out\n"
        for log, code in self.each(
            [
                (failed, "known-answer"),
                (failed + "weft: preferred: aes", "unloaded"),
                ("weft: preferred: aes\n" + failed, "known-answer"),
                (failed.replace("generic", "avx2"), "not-tried"),
                ('weft: tiers=: unknown name "x"; valid names: all', "bad-parameter"),
                ("weft: disagrees about version of symbol module_layout", "wrong-kernel"),
                ("Loading of unsigned module is rejected", "not-tried"),
                (None, "unknown"),
            ]
        ):
            self.machine.programs["dmesg"] = log
            self.assertEqual(self.reasons(), [code], log)

    def test_signatures(self):
        refused = "Loading of module with unavailable key is rejected"
        for file, text, signer, log, code in self.each(
            [
                (ENFORCE, "Y", "", "", "unsigned"),
                (ENFORCE, "N", "", "", "not-tried"),
                ("/sys/kernel/security/lockdown", "none [integrity]", "", "", "unsigned"),
                ("/sys/kernel/security/lockdown", "[none] integrity", "", "", "not-tried"),
                (ENFORCE, "Y", "DKMS", refused, "signature-refused"),
                (ENFORCE, "Y", "DKMS", "", "not-tried"),
            ]
        ):
            self.put(file, text)
            self.machine.programs |= {"modinfo": signer, "dmesg": log}
            self.assertEqual(self.reasons(), [code], (text, signer))

    def test_other_kernel_is_named(self):
        self.put("/proc/sys/kernel/osrelease", "6.13.0")
        self.assertIn(f"only for {RELEASE}", self.weftctl("status", code=3))

    def advice(self):
        return self.json("status", code=3)["why_not_loaded"][0]["message"]

    def test_advice_follows_the_installation(self):
        log = "/var/lib/dkms/weft/0.1/build/make.log"
        self.put("/proc/sys/kernel/osrelease", "6.13.0")
        self.assertNotIn("headers", self.advice())
        self.put("/usr/lib/weft/modules", "")
        self.assertIn("linux-headers-6.13.0", self.advice())
        self.put("/lib/modules/6.13.0/build/include", "")
        self.put(log, "DKMS make.log for weft-0.1 for kernel 6.14.0 (x86_64)")
        self.assertIn("modules build", self.advice())
        self.assertNotIn(log, self.advice())
        self.put(log, "DKMS make.log for weft-0.1 for kernel 6.13.0 (x86_64)")
        self.assertIn(log, self.advice())

    def test_only_the_key_of_dkms_has_a_known_file(self):
        self.put(ENFORCE, "Y")
        self.machine.programs["dmesg"] = "Loading of module with unavailable key is rejected"
        for signer, known in (("DKMS module signing key", True), ("Our key", False)):
            self.machine.programs["modinfo"] = signer
            self.assertEqual("mokutil --import" in self.advice(), known)

    def test_etc_hides_lib(self):
        self.put("/lib/modprobe.d/x.conf", "blacklist weft")
        self.put(CONFIG, "")
        self.assertEqual(self.reasons(), ["not-tried"])


class Winners(Case):
    def test_reasons(self):
        weft, kernel = "sha256-weft-shani", "sha256-generic"
        for prefer, drivers, expected in self.each(
            [
                ("auto", [(weft, 101)], (weft, "auto")),
                ("auto", [(weft, 301), ("card", 400)], ("card", "outranked")),
                ("SHA256", [(weft, 1005)], (weft, "asked")),
                ("auto", [(weft, 1005), ("card", 4001)], ("card", "outranked")),
                ("auto", [(weft, 1005), ("__card", 4001, 0, "passed", "yes")], (weft, "auto")),
                ("auto", [(weft, 1005, 0, "unknown")], (kernel, "untested")),
                ("none", [(weft, 55)], (kernel, "low-priority")),
                ("none", [(weft, 55), (kernel, 0)], (weft, "only-driver")),
                ("all", [], (kernel, "unregistered")),
                ("all,-sha256", [], (kernel, "excluded")),
                ("-aes", [], (kernel, "kernel-faster")),
                ("xts(aes)", [], (kernel, "not-asked")),
            ]
        ):
            self.load_weft(prefer)
            for driver in drivers:
                self.driver("sha256", *driver)
            (row,) = (a for a in self.json("status")["algorithms"] if a["name"] == "sha256")
            self.assertEqual((row["driver"], row["reason"]), expected)
            self.assertIn(expected[0], self.weftctl("status"))

    def test_engine_and_its_cure(self):
        for prefer, priority, cure in self.each(
            [
                ("-aes", 500, "overrides it: prefer=auto,-aes,sha256."),
                ("auto", 4001, "If that is too little"),
                ("sha256", 4001, "although prefer= names"),
            ]
        ):
            self.load_weft(prefer)
            self.driver("sha256", "sha256-weft-ce", 301)
            self.driver("sha256", "sha256-card", priority)
            text = " ".join(self.weftctl("status").split())
            self.assertIn("sha256-card, outranks Weft for sha256", text)
            self.assertIn(cure, text)

    def test_notes(self):
        self.load_weft()
        self.put(CONFIG, "options weft prefer=all tiers=ALL")
        self.machine.programs["dmesg"] = "weft: tier avx2 failed its known-answer test"
        self.assertRegex(str(self.json("status")["notes"]), r"^\['[^']*=all[^']*', '[^']*avx2")

    def test_bad_proc_crypto(self):
        for text in self.each(["", "name : x", self.entries["sha256-generic"].replace("100", "x")]):
            self.put("/proc/crypto", text)
            self.assertIn("/proc/crypto", self.json("status", code=1)["error"])
