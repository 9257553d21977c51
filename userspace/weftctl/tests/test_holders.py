# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What holds Weft, and what cannot move to it."""

from test_consumers import XTS, Loaded

BOOT = "Linux version 6.12.0"
LOAD = "weft: preferred: xts-aes sha256"
FALLBACK = "fscrypt: AES-256-XTS using blk-crypto-fallback"
VERITY = 'fs-verity: sha256 using implementation "{}"'.format


class Holders(Loaded):
    def log(self, *lines):
        self.machine.programs["dmesg"] = "\n".join(lines)

    def holders(self):
        return [(row["kind"], row["permanent"]) for row in self.json("status")["holders"]]

    def text(self):
        return " ".join(self.weftctl("status").split())

    def test_first_use_after_the_load_pins(self):
        self.log(BOOT, LOAD, FALLBACK, VERITY("sha256-weft-shani"))
        self.xts(1, 100)
        self.driver("sha256", "sha256-weft-shani", 251, 1)
        self.expect(0, "weft after-load", "weft reported")
        self.assertEqual(self.holders(), [("fscrypt", True), ("fs-verity", True)])
        self.assertIn("xts-aes: fscrypt, until a reboot", self.text())

    def test_first_use_before_the_load_never_moves(self):
        ima = "ima: Allocated hash algorithm: sha256"
        self.log(BOOT, ima, LOAD, FALLBACK, VERITY("sha256-generic"), LOAD)
        self.xts(100, 0)
        self.driver("sha256", "sha256-weft-shani", 251)
        self.expect(0, "kernel weft-idle", "kernel reported")
        self.put("/sys/kernel/security/ima/runtime_measurements_count", 9)
        self.expect(0, "kernel reported", "kernel weft-idle", "kernel reported")
        self.assertEqual(self.holders(), [])
        self.assertRegex(
            self.text(), "ima cannot move.* fs-verity cannot move.* fscrypt cannot move"
        )
        self.assertNotIn("moves to Weft when", self.text())

    def test_each_hash_has_its_own_fate(self):
        early = 'fs-verity: sha512 using implementation "sha512-generic"'
        self.log(BOOT, early, LOAD, VERITY("sha256-weft-shani"))
        self.driver("sha256", "sha256-weft-shani", 251, 1)
        self.assertIn("1 on Weft, 1 that cannot move", self.text())
        # No reboot would put it on a driver that Weft does not register.
        self.assertNotIn("Reboot", self.text())
        self.driver("sha512", "sha512-weft-avx2", 171)
        self.assertIn("Reboot", self.text())

    def test_key_slots_are_counted(self):
        self.log(BOOT, LOAD, FALLBACK)
        self.put("/proc/cmdline", "blk-crypto-fallback.num_keyslots=8")
        self.xts(0, 8)
        self.assertEqual(self.holders(), [("fscrypt", True)])

    def test_log_that_has_lost_its_start(self):
        self.xts(0, 100)
        self.assertEqual(self.holders(), [("unidentified", False)])
        self.put("/sys/kernel/slab/bio_fallback_crypt_ctx", "")
        self.assertEqual(self.holders(), [("fscrypt", True)])

        self.xts(1, 100)
        self.assertIn("perhaps from fscrypt (for good)", self.text())

        self.driver("sha256", "sha256-weft-shani", 251, 1)
        self.assertIn("sha256: 1 more reference, perhaps from fs-verity", self.text())
        self.machine.programs["journalctl"] = VERITY("sha256-weft-shani")
        self.assertIn(("fs-verity", True), self.holders())

    def test_essiv_volume_holds_its_hash(self):
        essiv = XTS.replace("xts-plain64", "cbc-essiv:sha256")
        self.volumes(essiv)
        self.driver("sha256", "sha256-weft-shani", 251, 1)
        self.driver("essiv(cbc(aes),sha256)", "essiv(cbc-aes-aesni,sha256-weft-shani)", 400, 1)
        self.assertEqual(self.holders(), [("dm-crypt", False)])
        self.assertIn("for the ESSIV of v0", self.text())
        self.volumes(essiv, XTS, essiv)
        self.assertIn("for the ESSIV of 1 of v0, v2", self.text())

    def test_every_user_has_a_row(self):
        self.put("/sys/module/weft/holders/weft_protocols", "")
        self.volumes(XTS)
        self.xts(0, 3)
        self.driver("stdrng", "drbg_nopr_hmac_sha512", 221, 1)
        self.driver("hmac(sha512)", "hmac-sha512-weft-avx2", 171, 1)
        self.put("/proc/77/fd/3", "ALG")
        self.put("/proc/77/comm", "kcapi-enc")
        self.put("/proc/78/fd/3", "TCP")
        self.assertEqual(
            self.holders(),
            [("module", False), ("dm-crypt", False), ("unidentified", False), ("generator", True)],
        )
        self.assertIn(
            "2 more references, perhaps from an AF_ALG socket of kcapi-enc (process 77), fscrypt",
            self.text(),
        )
