# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/blake2/cores.h"""

from collections.abc import Iterator
from functools import cache, partial

from .. import regroup
from ..build import Tier
from ..machine import Machine
from ..memory import CELL_BYTES
from ..spec.blake2 import BLAKE2B, BLAKE2S, Variant
from ..terms import Value
from ..words import add, data
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    argument32,
    buffer,
    each,
    expect,
    multiples,
    narrowed,
    secret_words,
    widened,
)


def compress(variant: Variant, tier: Tier) -> Iterator[Scenario]:
    """With any counter, and any word for the flag."""
    width, block = variant.width, variant.block_bytes
    lengths = multiples(block, block, tier.section_bytes)
    first, text = secret_words("h", block // 2), secret_words("text", tier.section_bytes)
    (counter,) = widened(secret_words("counter", 8), 64)
    (final,) = widened(secret_words("final", width // 8), width)
    h = buffer("h", block // 2, first, EVERYWHERE, width // 8)

    @cache
    def after(length: int) -> list[Value]:
        if not length:
            return widened(first, width)
        start = length - block
        m = widened(text[start // CELL_BYTES : length // CELL_BYTES], width)
        return variant.compress(after(start), m, data(add(counter, start, 64)), final)

    def check(machine: Machine, length: int) -> None:
        expect(machine, h, 0, block // 2, narrowed(after(length), width), regroup.same)

    blocks = buffer("blocks", each(lengths), text)
    flag = argument32(final) if width == 32 else final
    yield Scenario("any state", [h.at(), blocks.at(), each(lengths), counter, flag], lengths, check)


CONTRACTS = {
    name: Contract(partial(compress, variant), spills=False, generic_spills=True)
    for name, variant in (("blake2s_compress", BLAKE2S), ("blake2b_compress", BLAKE2B))
}
