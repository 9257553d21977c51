# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The record of a Weft that was loaded with no driver, only to be measured.

It is made before the load, so that no death of weftctl can leave such a module
looking like one that was asked for.
"""

import contextlib
import os

from .machine import Machine

RECORD = "/run/weftctl.idle"
PARAMETERS = {"prefer": "none", "algs": "none"}
LOAD_TIME = "/sys/kernel/weft/load_time"


def record(machine: Machine) -> None:
    """After the load it holds the time of that, and so fits no later one."""
    with open(machine.path(RECORD), "w") as file:
        os.fchmod(file.fileno(), 0o644)
        file.write(machine.read(LOAD_TIME))


def forget(machine: Machine) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.unlink(machine.path(RECORD))


def is_loaded(machine: Machine) -> bool:
    return (
        machine.weft_is_loaded()
        and machine.exists(RECORD)
        and machine.read(RECORD) in ("", machine.read(LOAD_TIME))
        and all(
            machine.read(f"/sys/module/weft/parameters/{name}") == value
            for name, value in PARAMETERS.items()
        )
    )
