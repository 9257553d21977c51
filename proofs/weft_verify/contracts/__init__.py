# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The contract of each core, by its name without "weft_" and the tier."""

from importlib import import_module
from pkgutil import iter_modules

from .contract import Contract

# Some files only hold what others share.
CONTRACTS: dict[str, Contract] = {
    name: contract
    for file in iter_modules(__path__)
    for name, contract in getattr(import_module(f"{__name__}.{file.name}"), "CONTRACTS", {}).items()
}
