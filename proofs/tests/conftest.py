# SPDX-License-Identifier: GPL-2.0 OR MIT


def pytest_terminal_summary(terminalreporter):
    """The closing line that scripts/suite reads."""

    def count(*outcomes):
        return sum(len(terminalreporter.stats.get(outcome, ())) for outcome in outcomes)

    line = f"{count('passed')} passed, {count('failed', 'error')} failed"
    terminalreporter.write_line(f"{line}, {count('skipped')} skipped")
