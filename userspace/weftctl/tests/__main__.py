# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Runs these tests, and closes as scripts/suite expects: python3 userspace/weftctl/tests"""

import os
import sys
import unittest

here = os.path.dirname(os.path.abspath(__file__))
sys.path.append(os.path.dirname(here))
suite = unittest.defaultTestLoader.discover(here)
result = unittest.TextTestRunner(sys.stdout, verbosity=2).run(suite)
bad = result.failures + result.errors + result.skipped
failed = len({getattr(test, "test_case", test).id() for test, _ in bad})
print(f"{result.testsRun - failed} passed, {failed} failed")
sys.exit(failed > 0)
