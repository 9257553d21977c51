# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Lines of modprobe.d as people type them, read by the real modprobe."""

import re
from pathlib import Path

from fake import Case
from weftctl_lib.algorithms import TIERS
from weftctl_lib.machine import Result

CONFIG = "/etc/modprobe.d/site.conf"
# So that a line's number differs from its count of logical lines.
HEAD = "# Ours\noptions other a=1 \\\n  b=2\n"
FAILS, LOADS = True, False


class Mistakes(Case):
    def test_each_has_a_place_and_a_cure(self):
        for line, fails, cure in self.each(
            [
                ("options weft prefer=auto, -sha512", LOADS, '"prefer=auto,-sha512"'),
                ("options weft prefer=auto -aes sha256", LOADS, '"prefer=auto,-aes,sha256"'),
                ("options weft prefer = auto", FAILS, '"prefer=auto"'),
                ("options weft prefer =all", FAILS, '"prefer=all"'),
                ("options weft prefer= all", LOADS, '"prefer=all"'),
                ("options weft algs all", FAILS, '"algs=all"'),
                ("options weft prefer='aes sha256'", FAILS, '"prefer=aes,sha256"'),
                (
                    "options weft prefer=rfc7539(chacha20, poly1305)",
                    FAILS,
                    '"prefer=rfc7539(chacha20,poly1305)"',
                ),
                ("options weft tiers=-avx512 // slow", LOADS, "line of its own"),
                ("options weft prefer=auto,-sha512# IPsec", FAILS, "line of its own"),
                ("options weft prefers=all", LOADS, '"prefer="'),
                ("options weft TIERS=none", LOADS, '"tiers="'),
                ("options weft weft.prefer=all", LOADS, '"prefer="'),
                ("options weft debug=1", LOADS, "tiers=, prefer= and algs="),
                ("options weft prefer=auto # was prefer=all", LOADS, "line of its own"),
                ("options weft prefer=auto # we prefer this", FAILS, "line of its own"),
                ('options weft algs=aes # 19"\noptions weft tiers=none', LOADS, "site.conf:5"),
                ("options weft algs=aes # a -- b\noptions weft tiers=none", LOADS, "of its own"),
                ('options weft algs="aes\noptions weft tiers=none', LOADS, "Close the quote"),
                ("options weft prefer=aes\noptions weft prefer=sha256", LOADS, "Join the two"),
                ("options weft prefer=auto,-sha-512", FAILS, '"-sha512"'),
                ("options weft prefer=auto;aes", FAILS, "commas"),
                ("options weft prefer=“auto”", FAILS, "commas"),
                ("options weft prefer=auto,\u00a0aes", FAILS, "commas"),
                ("options weft tiers=-avx-512", FAILS, '"-avx512"'),
                ("options weft tiers=xts-aes", FAILS, "tiers="),
                (f"options weft algs={'aes,' * 257}", FAILS, "Shorten"),
                ("option weft prefer=all", LOADS, "options weft NAME=VALUE"),
                ("\ufeffoptions weft prefer=all", LOADS, r"\ufeff"),
                ("prefer=all", LOADS, "options weft NAME=VALUE"),
                ("options Weft prefer=all", LOADS, 'Write "weft"'),
                ("options weft.ko prefer=all", LOADS, 'Write "weft"'),
                ("blacklist weft\r", LOADS, r"'weft\r'"),
                ("# Ours\roptions weft prefer=all", LOADS, "Unix line endings"),
                ("# see C:\\\noptions weft prefer=all", LOADS, "Remove the backslash"),
            ]
        ):
            with self.subTest(line):
                self.put(CONFIG, HEAD + line)
                status = self.json("status", code=3)
                (mistake,) = status["mistakes"]
                self.assertEqual((mistake["file"], mistake["line"]), (CONFIG, 4))
                self.assertIn(cure, mistake["message"])
                self.assertEqual(status["why_not_loaded"][0]["code"] == "bad-parameter", fails)
                self.assertEqual(self.weftctl("status", code=3).count(f"- {CONFIG}:4: "), 1)
                self.load_weft()
                self.assertIn(f"- {CONFIG}:4: ", self.weftctl("status"))

    def test_list_wrapped_without_a_backslash(self):
        self.put(CONFIG, "options weft prefer=auto,\n  -sha512, -xts(aes)\n\n# aes\nblacklist x")
        (mistake,) = self.json("status", code=3)["mistakes"]
        self.assertRegex(mistake["message"], f"^{CONFIG}:2: .*list above")

    def test_sound_lines_pass(self):
        for line in self.each(
            [
                "options weft prefer=auto,-sha512 # for IPsec",
                'options weft prefer="auto, -sha512"',
                'options weft "prefer=auto -sha512"',
                "  options\tweft  prefer=AUTO,-SHA512,\r",
                "options weft prefer=auto,\\\n-sha512 tiers=all dyndbg async_probe=1",
                "  # options weft prefer = all\noptions weft prefer=auto,-sha512",
                "options weft_bench prefer=x\noptions weft prefer=auto,-sha512",
            ]
        ):
            self.put(CONFIG, line)
            self.load_weft("auto,-sha512")
            status = self.json("status")
            self.assertEqual(status["mistakes"] + status["notes"], [], line)
            self.load_weft("auto")
            self.assertIn("did not get", self.json("status")["notes"][0])

    def test_tiers_of_every_architecture_pass(self):
        self.put(CONFIG, f"options weft tiers={','.join(f'-{tier}' for tier in TIERS)}")
        self.assertEqual(self.json("status", code=3)["mistakes"], [])
        table = (Path(__file__).parents[3] / "selftests/tiers.txt").read_text()
        names = re.findall(r"^[^#\s]\S*", table, re.MULTILINE)
        self.assertEqual({"generic", *names}, set(TIERS))

    def test_file_that_is_not_read(self):
        self.put("/etc/modprobe.d/weft", "\noptions weft prefer=all")
        self.put("/etc/modprobe.d/weft.conf.bak", "options weft prefer=all")
        (mistake,) = self.json("status", code=3)["mistakes"]
        self.assertRegex(mistake["message"], r'^/etc/modprobe.d/weft:2: .*"\.conf"')

    def test_modprobe_that_fails(self):
        self.machine.show_config = lambda *_: Result(False, "", "it is not installed")
        self.load_weft()
        self.assertIn("not installed", self.json("status")["notes"][0])
        self.assertIn("not installed", self.json("tune", code=1)["error"])
