# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/memory/cores.h"""

from collections.abc import Iterator
from functools import partial

from ..build import Tier
from ..failure import Refuted
from ..machine import Machine
from ..memory import CELL_BYTES, Region
from ..spec.chacha import encrypt
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    buffer,
    each,
    expect,
    multiples,
    secret_words,
    text_buffers,
)

WIPE_UNIT = 64
WIPE_MAX_BYTES = 2048


def xor(tier: Tier) -> Iterator[Scenario]:
    lengths = range(tier.xor_max_bytes + 1)
    text, pad = (secret_words(name, tier.xor_max_bytes) for name in ("text", "pad"))
    result = encrypt(pad, text)

    def check(dst: Region, machine: Machine, length: int) -> None:
        expect(machine, dst, 0, length, result)

    size = each(lengths)
    for name, dst, src, region in text_buffers(lengths, text):
        arguments = dst, src, buffer("pad", size, pad).at(), size
        yield Scenario(name, arguments, lengths, partial(check, region))


def _zeroes_on_stack(machine: Machine) -> int:
    """The longest run of them, in bytes."""
    longest = 0
    for region, cells in machine.written.items():
        run: dict[int, int] = {}
        for index in sorted(cells) if region.start < 0 else ():
            if cells[index][0] == 0:
                run[index] = run.get(index - 1, 0) + CELL_BYTES
        longest = max([longest, *run.values()])
    return longest


def wipe(tier: Tier) -> Iterator[Scenario]:
    lengths = multiples(WIPE_UNIT, 0, WIPE_MAX_BYTES)
    secrets = buffer("secrets", each(lengths), writable=EVERYWHERE)

    def check(machine: Machine, length: int) -> None:
        expect(machine, secrets, 0, length, [0] * length)
        if (zeroes := _zeroes_on_stack(machine)) < tier.wipe_stack_bytes:
            raise Refuted(f"it clears only {zeroes} bytes of stack")

    yield Scenario("any buffer", [secrets.at(), each(lengths)], lengths, check)


CONTRACTS = {
    "xor": Contract(xor, spills=False),
    "wipe": Contract(wipe, spills=False),
}
