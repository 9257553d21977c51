# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/keccak/cores.h"""

from collections.abc import Iterator

from .. import regroup
from ..build import Tier
from ..machine import Machine
from ..spec import keccak as spec
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    buffer,
    each,
    expect,
    narrowed,
    secret_words,
    widened,
)

STATE_BYTES = 200
RATES = [STATE_BYTES - 2 * bits // 8 for bits in (512, 384, 256, 224, 128)]


def absorb(tier: Tier) -> Iterator[Scenario]:
    lengths = [0, *RATES]
    before, text = secret_words("lanes", STATE_BYTES), secret_words("text", max(RATES))
    lanes = buffer("lanes", STATE_BYTES, before, EVERYWHERE, 8)

    def check(machine: Machine, length: int) -> None:
        after = spec.absorb(widened(before, 64), widened(text, 64)[: length // 8])
        expect(machine, lanes, 0, STATE_BYTES, narrowed(after, 64), regroup.same)

    block = buffer("block", each(lengths), text)
    yield Scenario("any state", [lanes.at(), block.at(), each(lengths)], lengths, check)


CONTRACTS = {"keccak_absorb": Contract(absorb, spills=True)}
