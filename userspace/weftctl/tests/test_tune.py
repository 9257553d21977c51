# SPDX-License-Identifier: GPL-2.0 OR MIT
"""tune, from saved measurements."""

import json
import os
from unittest import mock

from fake import RELEASE, Case

CONFIG = "/etc/modprobe.d/weft.conf"
FASTER = {"xts-aes": [2]}


class Tune(Case):
    def saved(self, ratios, tier="aesni", rival="xts-aes-ce", **fields):
        results = [
            {"algorithm": name, "ratio": ratio, "weft_driver": f"x-weft-{tier}", "error": None}
            | {"kernel_driver": rival}
            for name in ratios
            for ratio in ratios[name]
        ]
        head = {"format": 1, "cpu": "Some CPU", "kernel": RELEASE, "emulated": False}
        self.put("/saved", json.dumps(head | {"results": results} | fields))
        return "tune", "--from", self.machine.path("/saved")

    def test_lines(self):
        for before, ratios, after in self.each(
            [
                ("", {"xts-aes": [1.1, 1.2], "sha256": [0.9, 0.8]}, "auto,xts-aes,-sha256"),
                ("", {"xts-aes": [1.04], "sha256": [0.96], "ctr-aes": [0.9, 3]}, "auto"),
                ("", {"aes": [5], "blake2s-256": [None]}, "auto"),
                ("-sha512,-XTS(aes)", FASTER | {"sha512": [2]}, "auto,-sha512,xts-aes"),
                ("all", {"xts-aes": [0.5]}, "all,-xts-aes"),
                ("xts-aes", {"xts-aes": [0.5]}, "none,-xts-aes"),
                ("-all", FASTER, "none,xts-aes"),
                ('"auto rfc7539(chacha20,poly1305)"', FASTER, "auto,rfc7539,xts-aes"),
            ]
        ):
            self.put(CONFIG, text := f"options weft prefer={before}")
            self.assertIn(f"\noptions weft prefer={after}\n", self.weftctl(*self.saved(ratios)))
            self.assertEqual(self.machine.read(CONFIG), text)

    def test_constant_time_aes_is_kept(self):
        self.put(CONFIG, "options weft prefer=auto,xts-aes")
        saved = self.saved({"xts-aes": [0.5], "gcm-aes": [0.5]}, "generic")
        self.assertEqual(self.json(*saved)["prefer"], "auto,xts-aes,-gcm-aes")

    def test_rest_of_the_file_is_kept(self):
        new = "prefer=auto,xts-aes"
        for before, after in self.each(
            [
                ("# options weft prefer=all", f"# options weft prefer=all\noptions weft {new}"),
                ("options other prefer=all", f"options other prefer=all\noptions weft {new}"),
                ("softdep a pre: b \\", f"softdep a pre: b \\\n\noptions weft {new}"),
                (
                    'options weft prefer=auto \\\n tiers="ce neon"\n# é\nblacklist x',
                    f'options weft tiers="ce neon" {new}\n# é\nblacklist x',
                ),
                ("options weft prefer=all\noptions weft prefer=auto", f"options weft {new}"),
            ]
        ):
            self.put(CONFIG, before)
            os.chmod(self.machine.path(CONFIG), 0o640)
            for _ in range(2):
                self.weftctl(*self.saved(FASTER), "--write")
                self.assertEqual(self.machine.read(CONFIG), after)
            self.assertEqual(os.stat(self.machine.path(CONFIG)).st_mode & 0o777, 0o640)
            self.assertEqual(self.errors, "")

    def test_comments_never_reach_the_new_value(self):
        new = "options weft prefer=sha224,xts-aes"
        for before, after in self.each(
            [
                ("options weft prefer=sha224 # IPsec", f"# IPsec\n{new}"),
                ('options weft prefer=sha224 # the 19" rack', f'# the 19" rack\n{new}'),
                ("options weft prefer=sha224 # C:\\\\", f"# C:\\\\\n{new}"),
                ("options\tweft\tprefer=sha224\t#caf\udce9\r", f"#caf\udce9\n{new}"),
                (
                    'options weft prefer=sha224\noptions weft algs=aes # "old',
                    f'{new}\n# "old\noptions weft algs=aes',
                ),
                (
                    "options weft algs=aes # a -- b",
                    "# a -- b\noptions weft algs=aes\noptions weft prefer=auto,xts-aes",
                ),
            ]
        ):
            self.put(CONFIG, before)
            self.weftctl(*self.saved(FASTER), "--write")
            self.assertEqual(self.machine.read_exactly(CONFIG), f"{after}\n")
            self.assertEqual(self.json("status", code=3)["mistakes"], [])

    def test_nothing_is_written_that_would_not_count(self):
        other = "/etc/modprobe.d/{}.conf".format
        for files, cause in self.each(
            [
                ({other("zz"): "options weft prefer=none"}, "zz.conf:1"),
                ({other("zz"): "options weft prefer=none", CONFIG: "# mine"}, "zz.conf:1"),
                ({"/proc/cmdline": "weft.prefer=none"}, "command line"),
                ({other("a"): 'options weft algs=aes # 19"'}, "a.conf:1: A quote"),
                ({CONFIG: "options weft prefer=auto # or prefer=all"}, "weft.conf:1: A comment"),
                ({CONFIG: "options weft prefer=auto # tiers=none"}, "holds or hides"),
                ({CONFIG: "options weft prefer=auto, -sha512"}, "prefer=auto,-sha512"),
            ]
        ):
            for file, text in files.items():
                self.put(file, text)
            self.assertIn(cause, self.json(*self.saved(FASTER), "--write", code=1)["error"])
            self.assertEqual(self.machine.read(CONFIG), files.get(CONFIG, ""))
            self.assertEqual(self.machine.exists(CONFIG), CONFIG in files)

    def test_engine_is_overridden_only_if_it_was_measured(self):
        self.driver("xts(aes)", "xts-aes-ce", 300)
        self.assertEqual(self.json(*self.saved(FASTER))["prefer"], "auto,xts-aes")
        self.driver("xts(aes)", "xts-aes-card", 500)
        self.assertEqual(self.json(*self.saved(FASTER))["prefer"], "auto")
        saved = self.saved(FASTER, rival="xts-aes-card")
        self.assertEqual(self.json(*saved)["prefer"], "auto,xts-aes")

    def test_hidden_file_is_taken_over(self):
        self.put("/usr/lib/modprobe.d/weft.conf", "softdep dm_crypt pre: weft")
        self.weftctl(*self.saved(FASTER), "--write")
        self.assertRegex(self.machine.read(CONFIG), "^softdep .*\noptions weft prefer=")

    def test_failed_write_keeps_the_file(self):
        self.put(CONFIG, "# mine")
        with mock.patch("os.fsync", side_effect=OSError("disk full")):
            self.weftctl(*self.saved(FASTER), "--write", code=1)
        self.assertEqual(self.machine.read(CONFIG), "# mine")
        self.assertEqual(self.machine.glob("/etc/modprobe.d/*"), [CONFIG])

    def test_links_and_directories(self):
        self.put("/etc/real", "# mine")
        os.mkdir(self.machine.path("/etc/modprobe.d"))
        os.symlink("../real", self.machine.path(CONFIG))
        self.weftctl(*self.saved(FASTER), "--write")
        self.assertIn("prefer=", self.machine.read("/etc/real"))
        self.weftctl(*self.saved(FASTER), "--write", "--file", "/etc", code=1)

    def test_warnings(self):
        self.weftctl(*self.saved(FASTER, cpu="Another"), "--write")
        self.assertRegex(self.errors, "another CPU")
        self.weftctl(*self.saved(FASTER), "--write", "--file", "/etc/x")
        self.assertIn("does not read", self.errors)

    def test_measurement_that_an_editor_saved(self):
        saved = self.saved(FASTER)
        self.put("/saved", "\ufeff" + self.machine.read("/saved"))
        self.assertEqual(self.json(*saved)["prefer"], "auto,xts-aes")

    def test_emulated_timings(self):
        saved = self.saved(FASTER, emulated=True)
        self.weftctl(*saved)
        self.assertIn("nothing about speed", self.errors)
        self.weftctl(*saved, "--write", code=6)
        self.put("/sys/class/dmi/id/sys_vendor", "QEMU")
        self.weftctl("tune", "--write", code=6)
        self.assertFalse(self.machine.exists(CONFIG))
        self.assertEqual(self.json(*saved, "--write", "--force")["written"], CONFIG)

    def test_bad_input(self):
        for ratios, fields in [
            ({"xts-aes\ninstall x": [2]}, {}),
            *(({"xts-aes": [ratio]}, {}) for ratio in (0, -1, "2", True, float("nan"))),
            ({}, {}),
            (FASTER, {"format": 2}),
            (FASTER, {"emulated": None}),
            (FASTER, {"results": [1]}),
        ]:
            self.weftctl(*self.saved(ratios, **fields), "--write", code=1)
        for text in ("", "[]", "{"):
            self.put("/saved", text)
            self.weftctl("tune", "--from", self.machine.path("/saved"), code=1)
        self.weftctl("tune", "--from", self.machine.path("/missing"), code=1)
        self.assertFalse(self.machine.exists(CONFIG))
        self.put(CONFIG, "options weft prefer=xts")
        self.assertIn("xts", self.json(*self.saved(FASTER), code=1)["error"])
