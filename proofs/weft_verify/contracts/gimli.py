# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/gimli/cores.h"""

from collections.abc import Iterator

from .. import regroup
from ..build import Tier
from ..machine import Machine
from ..spec import gimli as spec
from .contract import EVERYWHERE, Contract, Scenario, buffer, expect, secret_words

STATE_BYTES = 48


def rounds(tier: Tier) -> Iterator[Scenario]:
    before = secret_words("state", STATE_BYTES)
    state = buffer("state", STATE_BYTES, before, EVERYWHERE, 4)

    def check(machine: Machine, _: int) -> None:
        expect(machine, state, 0, STATE_BYTES, spec.permute(before), regroup.same)

    yield Scenario("any state", [state.at()], [STATE_BYTES], check)


CONTRACTS = {"gimli_rounds": Contract(rounds, spills=False, generic_spills=True)}
