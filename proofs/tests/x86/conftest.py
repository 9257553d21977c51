# SPDX-License-Identifier: GPL-2.0 OR MIT


def pytest_configure(config):
    config.addinivalue_line("markers", "bochs: boots a guest, unless this CPU has AVX-512")
