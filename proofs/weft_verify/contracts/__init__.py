# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The scenarios of each core, by its name without "weft_" and the tier.

Most are derived from whole/contracts, and the files here give the MEANINGS of the functions that
those name. A core that no mode's proof calls has its scenarios written out, in CONTRACTS.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ..whole.contracts import CORES
from .contract import Contract
from .derive import scenarios_of

# A build may leave out the old hashes. The others are for an architecture that vectorises SHA-2's
# schedule, or has instructions for SHA-512.
_OPTIONAL = "md5_", "sha1_", "cbc_sha1_", "wipe_256bit", "cbc_sha512_"


def _collected(table: str) -> dict[Any, Any]:
    files = (import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__))
    return {name: each for file in files for name, each in getattr(file, table, {}).items()}


_MEANINGS = _collected("MEANINGS")

CONTRACTS: dict[str, Contract] = {
    name: Contract(scenarios_of(contract, _MEANINGS), optional=name.startswith(_OPTIONAL))
    for name, contract in CORES.items()
} | _collected("CONTRACTS")
