# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The contracts: of cores by their name without "weft_" and the tier, and of the rest by symbol.

A file lists those of its cores in CORES, of its modes in MODES, and of its exports in EXPORTS.
Those in ENTRIES are proved too, but a caller's proof runs their code.
"""

from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ...build import Build, Tier
from ..call import After, Call, Contract, CoreContract


def _collected(table: str) -> dict[str, Any]:
    files = (import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__))
    return {name: each for file in files for name, each in getattr(file, table, {}).items()}


CORES: dict[str, CoreContract] = _collected("CORES")
_REPLACED: dict[str, Contract] = _collected("MODES") | _collected("EXPORTS")
SEQUENCES: dict[str, Contract] = _collected("SEQUENCES")
FUNCTIONS: dict[str, Contract] = _REPLACED | _collected("ENTRIES") | SEQUENCES


def _of_core(contract: CoreContract, tier: Tier, call: Call) -> After | None:
    call.runs_in(tier)
    return contract(call, tier)


def contract_at_calls(build: Build, symbol: str) -> Contract | None:
    core = build.cores_by_name.get(symbol)
    if core and core.contract_name in CORES:
        return partial(_of_core, CORES[core.contract_name], core.tier)
    return _REPLACED.get(symbol)
