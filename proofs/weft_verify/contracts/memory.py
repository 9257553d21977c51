# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/dispatch/memory-cores.h"""

from collections.abc import Iterator
from functools import partial

from ..build import Tier
from ..failure import Refuted
from ..machine import Machine
from ..memory import CELL_BYTES, Region
from ..residue import depth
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
# Between the return address and the zeroes, there may be a saved register and padding.
WIPE_GAP_BYTES = 32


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
    """The length of the run of them that starts at the top of the frame."""
    for region, cells in machine.written.items():
        zeroes = {index for index, (cell, _) in cells.items() if cell == 0}
        if region.start < 0 and zeroes:
            top = bottom = max(zeroes)
            while bottom in zeroes:
                bottom -= 1
            if depth(machine, region, top + 1) <= WIPE_GAP_BYTES:
                return CELL_BYTES * (top - bottom)
    return 0


def wipe(tier: Tier) -> Iterator[Scenario]:
    lengths = multiples(WIPE_UNIT, 0, tier.wipe_max_bytes)
    secrets = buffer("secrets", each(lengths), writable=EVERYWHERE)

    def check(machine: Machine, length: int) -> None:
        expect(machine, secrets, 0, length, [0] * length)
        if (zeroes := _zeroes_on_stack(machine)) < tier.wipe_stack_bytes:
            raise Refuted(f"it clears only {zeroes} bytes at the top of its stack")

    yield Scenario("any buffer", [secrets.at(), each(lengths)], lengths, check)


CONTRACTS = {
    "xor": Contract(xor, spills=False),
    "wipe": Contract(wipe, spills=False),
    # Only an architecture that vectorises SHA-2's schedule has it.
    "wipe_256bit": Contract(wipe, spills=False, optional=True),
}
