# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whose code a volume or a tunnel runs."""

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
COUNTER = "/sys/kernel/weft/requests/xts-aes-weft-aesni"


class Consumers(Case):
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

    def test_whole_mode_is_not_stale(self):
        self.volumes(XTS.replace("xts-plain64", "cbc-essiv:sha256"))
        self.driver("aes", "aes-weft-aesni", 1005)
        self.expect(4, "kernel weft-idle")
        self.driver("cbc(aes)", "cbc-aes-aesni", 400, 1)
        self.expect(0, "kernel weft-idle")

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
        self.volumes("verity 1 8:1 8:2 4096 4096 1 1 sha256 00 00")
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
