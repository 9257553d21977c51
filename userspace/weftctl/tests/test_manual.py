# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The man page keeps up with the tool."""

import re
from pathlib import Path

from fake import Case
from weftctl_lib import status_text, tune
from weftctl_lib.output import Exit

MANUAL = (Path(__file__).parent.parent / "weftctl.8").read_text().replace("\\-", "-")


class Manual(Case):
    def test_options(self):
        for command in ("status", "bench", "tune"):
            for option in re.findall(r"--[a-z-]+", self.weftctl(command, "--help")):
                self.assertRegex(MANUAL, rf"\.TP\n.*{option}\b")

    def test_codes(self):
        for code in (*status_text.REASONS, *status_text.EVIDENCE, *tune.REASONS):
            self.assertRegex(MANUAL, rf"\n\.BR? (.* )?{code}\b")
        for code in Exit:
            self.assertIn(f".TP\n.B {code:d}\n", MANUAL)
