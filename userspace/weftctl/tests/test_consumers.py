# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whose code a volume or a tunnel runs."""

import sys

from fake import Case

KEY = "5ec2e75ec2e75ec2e7"
XTS = f"crypt aes-xts-plain64 {KEY} 0 8:1 0"
STATE = f"""\
src 192.0.2.1 dst 192.0.2.2
\tproto esp spi 0x0000000{{}}(1) reqid 0(0x00000000) mode tunnel
\taead rfc4106(gcm(aes)) 0x{KEY} (160 bits) 128
\tlifetime current:
\t  add {{}} use -
"""
BEFORE, AFTER = "2001-09-09 01:46:39", "2001-09-09 01:46:41"
VERITY = "verity 1 8:1 8:2 4096 4096 1 1 sha256 00 00"
COUNTER = "/sys/kernel/weft/requests/xts-aes-weft-aesni"


class Loaded(Case):
    def setUp(self):
        super().setUp()
        self.load_weft()

    def volumes(self, *tables):
        for number in range(len(tables)):
            self.put(f"/sys/block/dm-{number}/dm/name", f"v{number}")
            self.put(f"/sys/block/dm-{number}/dm/uuid", f"CRYPT-LUKS2-00-v{number}")
            self.put(f"/sys/block/dm-{number}/dm/suspended", 0)
        lines = (f"v{number}: 0 2048 {table}\n" for number, table in enumerate(tables))
        self.machine.programs["dmsetup table"] = "".join(lines)

    def xts(self, kernel, weft):
        self.driver("xts(aes)", "xts-aes-aesni", 400, kernel)
        self.driver("xts(aes)", "xts-aes-weft-aesni", 1200, weft)

    def expect(self, code, *verdicts, options=()):
        rows = self.json("status", *options, code=code)["consumers"]
        self.assertEqual([f"{row['runs_on']} {row['evidence']}" for row in rows], list(verdicts))
        self.assertNotIn(KEY, str(rows) + self.weftctl("status", *options, code=code))

    def made(self, *after_load):
        for number, after in enumerate(after_load):
            self.machine.serials[f"/sys/block/dm-{number}"] = 1001 if after else 999


class Consumers(Loaded):
    def test_counts_of_users(self):
        self.volumes(XTS, "linear 8:1 0")
        self.xts(1, 0)
        self.expect(4, "kernel weft-idle")
        self.xts(0, 1)
        self.expect(0, "weft kernel-idle")
        self.xts(1, 1)
        self.expect(0, "unknown both-busy")

    def test_instance_that_left_the_list(self):
        self.volumes(XTS)
        self.xts(0, 1)
        self.driver("aes", "aes-generic", 100, 2)
        self.expect(0, "unknown both-busy")

    def test_other_modes_of_aes_hide_nothing(self):
        self.volumes(XTS)
        self.xts(0, 1)
        self.driver("aes", "aes-aesni", 300, 1)
        self.driver("cmac(aes)", "cmac(aes-aesni)", 300, 2)
        self.expect(0, "weft kernel-idle")

    def test_too_few_users_for_all(self):
        self.volumes(XTS, XTS)
        self.xts(0, 1)
        self.expect(0, "unknown both-busy", "unknown both-busy")

    def test_ccm_holds_ctr(self):
        self.machine.programs["ip"] = STATE.format(1, AFTER).replace("4106(gcm", "4309(ccm")
        ccm = "ccm_base(ctr-aes-weft-aesni,cbcmac(aes-aesni))"
        self.driver("ctr(aes)", "ctr-aes-weft-aesni", 401, 1)
        self.driver("aes", "aes-aesni", 300, 1)
        self.driver("cbcmac(aes)", "cbcmac(aes-aesni)", 300, 2)
        self.driver("ccm(aes)", ccm, 350, 1)
        self.driver("rfc4309(ccm(aes))", f"rfc4309({ccm})", 350, 1)
        self.driver("seqiv(rfc4309(ccm(aes)))", f"seqiv(rfc4309({ccm}))", 350, 1)
        self.expect(0, "weft kernel-idle", "kernel no-driver")
        self.assertNotIn("nothing holds Weft", self.weftctl("status"))

    def test_driver_that_only_another_mode_holds(self):
        self.machine.programs["ip"] = STATE.format(1, BEFORE).replace("4106", "4543")
        self.driver("gcm(aes)", "gcm-aes-weft-aesni", 401, 1)
        self.driver("rfc4106(gcm(aes))", "rfc4106(gcm-aes-weft-aesni)", 401, 1)
        self.expect(4, "kernel held-by-others")

    def test_order_of_volumes(self):
        for made, users, code, verdicts in self.each(
            [
                ([True], 1, 0, ["weft after-load"]),
                ([False, True], 1, 4, ["kernel before-load", "weft after-load"]),
                # The first may have been reloaded.
                ([False, True], 2, 0, ["unknown both-busy", "weft after-load"]),
                ([True, True], 1, 0, ["unknown both-busy"] * 2),
            ]
        ):
            self.volumes(*[VERITY] * len(made))
            self.made(*made)
            self.driver("sha256", "sha256-generic", 100, 2)
            self.driver("sha256", "sha256-weft-shani", 251, users)
            self.expect(code, *verdicts)

    def test_hash_of_an_association_counts_twice(self):
        old, new = (
            state.replace("aead rfc4106(gcm(aes))", "enc cbc(des) 0x00\n\tauth-trunc hmac(sha256)")
            for state in (STATE.format(1, BEFORE), STATE.format(2, AFTER))
        )
        self.machine.programs["ip"] = old + new
        self.driver("hmac(sha256)", "hmac(sha256-generic)", 100, 2)
        self.driver("hmac(sha256)", "hmac-sha256-weft-shani", 251, 2)
        self.expect(4, "kernel before-load", "weft after-load")

    def test_btrfs_tells_its_driver(self):
        self.driver("sha256", "sha256-weft-shani", 251, 1)
        self.put("/sys/fs/btrfs/a/checksum", "sha256 (sha256-generic)")
        self.put("/sys/fs/btrfs/b/checksum", "sha256 (sha256-weft-shani)")
        self.put("/sys/fs/btrfs/c/checksum", "crc32c (crc32c-intel)")
        self.expect(4, "kernel reported", "weft reported")
        self.put("/proc/sys/kernel/osrelease", "7.3.0")
        self.expect(0, "kernel library", "kernel library")

    def test_verity_is_probed_unless_a_read_may_harm(self):
        counter = "/sys/kernel/weft/requests/sha256-weft-shani"
        # The first read has the tree to hash too.
        tree = [2]

        def read(_device, size):
            self.put(counter, self.machine.number(counter) + size // 4096 + (tree or [0]).pop())

        self.machine.read_uncached = read
        self.put(counter, 0)
        self.driver("sha256", "sha256-generic", 100, 1)
        self.driver("sha256", "sha256-weft-shani", 251, 1)
        self.volumes(VERITY, f"{VERITY} 1 panic_on_corruption")
        self.expect(0, "weft probe", "unknown both-busy", options=["--probe"])

    def test_whole_mode_is_not_stale(self):
        self.volumes(XTS.replace("xts-plain64", "cbc-essiv:sha256"))
        self.driver("cbc(aes)", "cbc-aes-weft-ce", 1155)
        self.expect(4, "kernel weft-idle")
        self.driver("essiv(cbc(aes),sha256)", "essiv-cbc-aes-sha256-ce", 301, 1)
        self.expect(0, "kernel weft-idle")

    def test_essiv_volume_does_not_depend_on_who_hashes(self):
        self.volumes(XTS.replace("xts-plain64", "cbc-essiv:sha256"))
        self.driver("sha256", "sha256-generic", 100, 1)
        self.driver("essiv(cbc(aes),sha256)", "essiv-cbc-aes-sha256-weft-aesni", 403, 1)
        self.expect(0, "weft kernel-idle")

    def test_cbc_with_hmac_is_whole_if_weft_has_it(self):
        self.machine.programs["ip"] = STATE.format(1, AFTER).replace(
            "aead rfc4106(gcm(aes))", "enc cbc(aes) 0x00\n\tauth-trunc hmac(sha1)"
        )
        name = "authenc(hmac(sha1),cbc(aes))"
        self.driver("cbc(aes)", "cbc-aes-weft-aesni", 402, 1)
        self.driver(name, "authenc(hmac(sha1-avx2),cbc-aes-weft-aesni)", 4190, 1)
        self.expect(0, "weft kernel-idle")
        self.assertEqual(self.json("status")["consumers"][0]["algorithm"], "cbc-aes")

        self.driver("cbc(aes)", "cbc-aes-weft-aesni", 402)
        self.driver(name, "authenc(hmac(sha1-avx2),cbc-aes-weft-aesni)", 4190)
        self.driver(name, "authenc-hmac-sha1-cbc-aes-weft-aesni", 4423, 1)
        self.expect(0, "weft kernel-idle")
        self.assertEqual(
            self.json("status")["consumers"][0]["algorithm"], "authenc-hmac-sha1-cbc-aes"
        )

    def test_driver_that_gave_up_its_name_still_holds_weft(self):
        self.driver("ccm-aes-weft-aesni", "ccm-aes-weft-aesni", 554, 1)
        status = self.json("status")
        (row,) = (row for row in status["algorithms"] if row["name"] == "ccm-aes")
        self.assertEqual((row["driver"], row["reason"]), (None, "left-to-engine"))
        self.assertEqual([holder["algorithm"] for holder in status["holders"]], ["ccm-aes"])

    def test_tables(self):
        self.volumes(
            f"crypt capi:authenc(hmac(sha256),xts(aes))-random {KEY} 0 8:1 0 1 integrity:48:aead",
            f"crypt capi:adiantum(xchacha12,aes)-plain64 {KEY} 0 8:1 0",
            f"crypt serpent:64-cbc-lmk {KEY} 0 8:1 0",
            "verity 1 8:1 8:2 4096 4096 1 1 sha512 00 00",
            f"integrity 8:1 0 32 J 1 internal_hash:hmac(sha256):{KEY}",
            "crypt",
        )
        status = self.json("status")
        self.assertNotIn(KEY, str(status))
        self.assertEqual(
            [row["algorithm"] or row["asked_for"] for row in status["consumers"]],
            [
                "hmac-sha256",
                "xts-aes",
                "xchacha12",
                "aes",
                "cbc(serpent)",
                "sha512",
                "hmac-sha256",
                None,
            ],
        )

    def test_verity_in_newer_kernels(self):
        self.volumes(VERITY)
        self.driver("sha256", "sha256-weft-shani", 1005, 1)
        self.expect(0, "weft kernel-idle")
        self.put("/proc/sys/kernel/osrelease", "7.3.0")
        self.expect(0, "kernel library")

    def probe(self, requests):
        def read(_device, size):
            self.put(COUNTER, self.machine.number(COUNTER) + requests(size // 4096))

        self.volumes(XTS + " 1 sector_size:4096")
        self.xts(1, 1)
        self.put(COUNTER, 7)
        self.machine.read_uncached = read

    def test_probe(self):
        for requests, code, verdict in self.each(
            [
                (lambda sectors: sectors, 0, "weft probe"),
                (lambda sectors: 3, 4, "kernel probe"),
                (lambda sectors: 100, 0, "unknown probe-unclear"),
            ]
        ):
            self.probe(requests)
            self.expect(code, verdict, options=["--probe"])

    def test_probe_is_wary(self):
        for file, verdict in self.each(
            [("dm/suspended", "unknown unreadable"), ("slaves/loop0", "unknown probe-unclear")]
        ):
            self.probe(lambda sectors: sectors)
            self.put(f"/sys/block/dm-0/{file}", 1)
            self.expect(0, verdict, options=["--probe"])

    def test_dates_must_agree_with_counts(self):
        self.machine.programs["ip"] = STATE.format(1, BEFORE) + STATE.format(2, AFTER)
        self.driver("rfc4106(gcm(aes))", "rfc4106-gcm-aesni", 400, 1)
        self.driver("rfc4106(gcm(aes))", "rfc4106-gcm-aes-weft-aesni", 1400, 1)
        self.expect(4, "kernel before-load", "weft after-load")
        self.assertIn("ip -statistics xfrm state list nokeys", self.machine.commands)
        self.machine.programs["ip"] = STATE.format(1, AFTER) + STATE.format(2, AFTER)
        self.expect(0, "unknown both-busy", "unknown both-busy")

    def test_other_tunnels(self):
        self.put("/sys/class/net/wg0/uevent", "DEVTYPE=wireguard\nINTERFACE=wg0")
        self.put("/proc/net/tls_stat", "TlsCurrTxSw \t2\nTlsCurrRxSw \t0")
        self.expect(0, "kernel library", "kernel weft-idle")
        self.put("/sys/module/weft/holders/libchacha20poly1305", "")
        self.driver("gcm(aes)", "gcm-aes-weft-aesni", 1200, 1)
        self.expect(0, "weft stand-in", "unknown algorithm-hidden")
        self.driver("gcm(aes)", "gcm-aes-weft-aesni", 1200, 2)
        self.put("/sys/class/net/vpn/uevent", "DEVTYPE=ovpn")
        self.expect(0, "weft kernel-idle", "weft stand-in", "weft kernel-idle")
        self.driver("gcm(aes)", "gcm-aes-aesni", 400, 1)
        self.expect(0, "unknown algorithm-hidden", "weft stand-in", "unknown algorithm-hidden")

    def test_without_root(self):
        self.machine.root_user = False
        self.volumes(XTS)
        self.xts(1, 0)
        self.expect(0, "kernel weft-idle")
        self.xts(0, 1)
        self.expect(0, "unknown algorithm-hidden")
        self.assertEqual(len(self.json("status")["notes"]), 2)
        self.weftctl("status", "--probe", code=5)

    def test_failing_tools_are_reported(self):
        self.volumes(XTS)
        self.machine.programs.clear()
        self.assertEqual(str(self.json("status")["notes"]).count("it failed"), 2)

    def test_summary_and_volumes_come_first(self):
        self.volumes(XTS, XTS, "crypt serpent-cbc-plain 00 0 8:1 0")
        self.made(False, True)
        self.xts(1, 1)
        self.assertRegex(
            " ".join(self.weftctl("status", code=4).split()),
            "^Weft is loaded [^:]* for 1 of [^:]*: 1 stale, 1 on Weft, 1 on the kernel's code."
            " KIND .* v0 .* ALGORITHM DRIVER",
        )


class Growth(Loaded):
    def steps(self, count):
        """Lines of Python that status runs, and items of lists that it searches."""
        self.setUp()
        self.volumes(*[XTS] * count)
        self.made(False, *[True] * (count - 1))
        self.xts(1, count - 1)
        self.put(COUNTER, 0)
        self.machine.read_uncached = lambda *_: None
        for number in range(1, count):
            self.put(f"/sys/block/dm-{number}/slaves/sda", "")
        dates = [BEFORE, *[AFTER] * (count - 1)]
        self.machine.programs["ip"] = "".join(map(STATE.format, range(count), dates))
        self.driver("rfc4106(gcm(aes))", "rfc4106-gcm-aesni", 400, 1)
        self.driver("rfc4106(gcm(aes))", "rfc4106-gcm-aes-weft-aesni", 401, count - 1)
        steps = 0

        def trace(_frame, _event, _argument):
            nonlocal steps
            steps += 1
            return trace

        def profile(_frame, event, function):
            # A search of a list is one line, however long the list.
            nonlocal steps
            owner = getattr(function, "__self__", None)
            if event == "c_call" and isinstance(owner, list):
                steps += len(owner) * (function.__name__ in ("count", "index", "remove"))

        sys.settrace(trace)
        sys.setprofile(profile)
        try:
            self.weftctl("status", "--probe", code=4)
        finally:
            sys.settrace(None)
            sys.setprofile(None)
        return steps

    def test_each_consumer_costs_the_same(self):
        # The first run also compiles the patterns.
        _, small, middle, large = map(self.steps, (2, 100, 200, 300))
        self.assertLess(large - middle, (middle - small) * 1.02)
