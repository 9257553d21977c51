# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Proves the five properties of one mode or exported function."""

import re
from dataclasses import replace

from ..build import Build
from ..failure import Failure, Property, Undecided
from ..report import Proof, Row
from .call import Call
from .contracts import FUNCTIONS, SEQUENCES
from .explore import Explorer
from .image import Image

# Exports that have other checks or none: see docs/proofs.md. Any other needs a contract.
_NOT_PROVED_WHOLE = re.compile(
    r"\w+_sg|weft_(x25519|ed25519|p256|p384|bench)_\w+|weft_aead_open_hidden|weft_is_preferred"
    r"|weft_ecdsa_(from|to)_der"
)
_OPTIONAL = re.compile(r"weft_(md5|sha1)_\w+|weft_cbc_sha(1|512)_interleave")


def functions_of(build: Build) -> list[str]:
    """A build may leave out the old hashes, and a mode that none of its tiers has cores for."""
    image = Image(build.module)
    absent = set(filter(_OPTIONAL.fullmatch, FUNCTIONS)) - image.addresses.keys()
    exports = sorted(name for name in image.exports if not _NOT_PROVED_WHOLE.fullmatch(name))
    return [name for name in dict.fromkeys([*FUNCTIONS, *exports]) if name not in absent]


def _missing(_: Call) -> None:
    raise Undecided("it has no contract")


def prove_function(build: Build, function: str) -> Proof:
    image = Image(build.module)
    explorer = Explorer(build, image, function, FUNCTIONS.get(function, _missing))
    details = dict.fromkeys(Property, "")
    try:
        if function not in image.addresses and function not in SEQUENCES:
            raise Undecided("the module lacks it")
        explorer.prove()
    except Failure as failure:
        details = dict.fromkeys(
            Property, f"{Undecided.verdict}: the proof stopped at its {failure.property} failure"
        )
        details[failure.property] = (
            f"{failure.verdict}: {failure} ({failure.scenario}), at {failure.place}"
        )

    numbers = {n for family in explorer.families for n in build.families[family].numbers}
    rows = [
        Row(function, build.architecture.name, tier, each, "failed" if detail else "proved", detail)
        for tier in [build.tier_names[n] for n in sorted(numbers)] or ["all"]
        for each, detail in details.items()
    ]
    return Proof(rows, sorted(explorer.used))


def with_their_premises(proofs: list[Proof]) -> list[Row]:
    """A proof is no stronger than those of the contracts that it used."""
    by_name = {(proof.rows[0].arch, proof.rows[0].function): proof for proof in proofs}

    def weakest(arch: str, function: str) -> Row | None:
        if not (proof := by_name.get((arch, function))):
            return None
        premises = (weakest(arch, each) for each in proof.premises)
        return min((*proof.rows, *filter(None, premises)), key=lambda row: row.strength)

    rows = []
    for (arch, function), proof in by_name.items():
        least = weakest(arch, function)
        for row in proof.rows:
            if least and least.function != function and least.strength < row.strength:
                row = replace(row, status=least.status, detail=f"it rests on {least.function}")
            rows.append(row)
    return rows
