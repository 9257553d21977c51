# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/keccak/cores.h and module/generic/gimli/cores.h"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from .. import regroup
from ..build import Tier
from ..machine import Machine
from ..spec import gimli, keccak
from ..terms import Value
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    buffer,
    expect,
    narrowed,
    secret_words,
    widened,
)


def in_place(
    permute: Callable[[Sequence[Value]], Sequence[Value]], count: int, width: int, tier: Tier
) -> Iterator[Scenario]:
    """The state is `count` words of `width` bits."""
    size = count * width // 8
    before = secret_words("state", size)
    after = narrowed(permute(widened(before, width)), width)
    state = buffer("state", size, before, EVERYWHERE, width // 8)

    def check(machine: Machine, _: int) -> None:
        expect(machine, state, 0, size, after, regroup.same)

    yield Scenario("any state", [state.at()], [size], check)


CONTRACTS = {
    "keccak_permute": Contract(partial(in_place, keccak.permute, 25, 64), spills=True),
    "gimli_rounds": Contract(
        partial(in_place, gimli.permute, 12, 32), spills=False, generic_spills=True
    ),
}
