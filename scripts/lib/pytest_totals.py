# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A plugin of pytest, for the closing line that scripts/suite reads."""

import pytest


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    def count(*outcomes: str) -> int:
        return sum(len(terminalreporter.stats.get(outcome, ())) for outcome in outcomes)

    line = f"{count('passed')} passed, {count('failed', 'error')} failed"
    terminalreporter.write_line(f"{line}, {count('skipped')} skipped")
