# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/sha2/cores.h and module/generic/legacy/cores.h"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from ..bitwise_sums import words_of_width
from ..build import Tier
from ..failure import Property, Refuted
from ..machine import Machine
from ..memory import CELL_BYTES, Region, cells_of
from ..spec import legacy
from ..spec.sha2 import SHA256, SHA512, Sha2, Words
from ..terms import Value, ones, secret, split
from .contract import EVERYWHERE, Contract, Scenario, buffer, each, expect, multiples

Compress: TypeAlias = Callable[[Words, Sequence[Value]], Words]


def is_native(tier: Tier) -> bool:
    return not {"SHA_NI", "SHA2", "SHA512"}.isdisjoint(tier.features)


class Message:
    """Any state, any `size` bytes, and the state after each block of them."""

    def __init__(self, name: str, compress: Compress, width: int, state_words: int, size: int):
        self.name, self.width = name, width
        self.state_bytes, block_bytes = state_words * width // 8, 2 * width
        h = self._secrets("h", state_words)
        words = self._secrets("w", 8 * size // width)
        self.cells, self.states = self._cells(words), {0: self._cells(h)}
        for n in range(size // block_bytes):
            h = compress(h, words[16 * n : 16 * n + 16])
            self.states[(n + 1) * block_bytes] = self._cells(h)
        self.lengths = multiples(block_bytes, block_bytes, size)

    def _secrets(self, kind: str, count: int) -> Words:
        return tuple(secret(f"{self.name}.{kind}{i}", ones(self.width)) for i in range(count))

    def _cells(self, words: Words) -> list[Value]:
        return [cell for word in words for cell in split(word, 32, self.width // 32)]

    def blocks(self) -> Region:
        return buffer(self.name, each(self.lengths), self.cells)

    def state(self, name: str, writable: range = EVERYWHERE) -> Region:
        return buffer(name, self.state_bytes, self.states[0], writable, self.width // 8)

    def check(self, h: Region, offset: int, machine: Machine, length: int) -> None:
        same = words_of_width(self.width).same
        expect(machine, h, offset, self.state_bytes, self.states[length], same)


def _scratch(tier: Tier, size: int) -> Region:
    """A tier that ignores it may touch none of it."""
    ignored = is_native(tier) or tier.is_scalar
    return buffer("scratch", 0 if ignored else size, (), EVERYWHERE, tier.sha2_scratch_alignment)


def _expect_wiped(machine: Machine, scratch: Region) -> None:
    for index, (cell, address) in machine.written.get(scratch, {}).items():
        if cell != 0:
            message = f"it does not wipe byte {CELL_BYTES * index} of scratch"
            raise Refuted(message, Property.MEMORY_SAFE, address)


def blocks(sha: Sha2, tier: Tier) -> Iterator[Scenario]:
    message = Message("blocks", sha.compress, sha.width, 8, tier.section_bytes)
    size = tier.sha256_schedule_bytes if sha is SHA256 else tier.sha512_schedule_bytes
    scratch = _scratch(tier, size)
    rest = message.blocks().at(), each(message.lengths), scratch.at()

    def check(h: Region, machine: Machine, length: int) -> None:
        message.check(h, 0, machine, length)
        _expect_wiped(machine, scratch)

    both, start = message.state("h"), message.state("from", range(0))
    apart = buffer("h", message.state_bytes, (), EVERYWHERE, sha.width // 8)
    for name, h, from_ in ("in place", both, both), ("apart", apart, start):
        yield Scenario(name, [h.at(), from_.at(), *rest], message.lengths, partial(check, h))


def lanes(sha: Sha2, tier: Tier) -> Iterator[Scenario]:
    """The blocks are only read, so lanes that overlap are a case of lanes that do not."""
    count = tier.sha2_native_lanes if is_native(tier) else 8 * tier.vec_bytes // sha.width
    messages = [
        Message(f"lane {n}", sha.compress, sha.width, 8, tier.section_bytes // count)
        for n in range(count)
    ]
    lengths, state_bytes = messages[0].lengths, messages[0].state_bytes
    states = [cell for message in messages for cell in message.states[0]]
    h = buffer("h", count * state_bytes, states, EVERYWHERE, sha.width // 8)
    pointers = [cell for message in messages for cell in cells_of(message.blocks().at(), 2)]
    table = buffer("blocks", 8 * count, pointers, alignment=8)

    def check(machine: Machine, length: int) -> None:
        for n, message in enumerate(messages):
            message.check(h, n * state_bytes, machine, length)

    scratch = _scratch(tier, tier.sha2_lanes_scratch_bytes if tier.vec_bytes <= 32 else 0)
    yield Scenario("any lanes", [h.at(), table.at(), each(lengths), scratch.at()], lengths, check)


def legacy_block(compress: Compress, state_words: int, tier: Tier) -> Iterator[Scenario]:
    message = Message("block", compress, 32, state_words, 64)
    h = message.state("h")
    arguments = h.at(), message.blocks().at()
    yield Scenario("any block", arguments, message.lengths, partial(message.check, h, 0))


class SpillsUnlessNative(Contract):
    def may_spill(self, tier: Tier) -> bool:
        return not is_native(tier)


CONTRACTS = {
    "sha256_blocks": SpillsUnlessNative(partial(blocks, SHA256), spills=True),
    "sha512_blocks": SpillsUnlessNative(partial(blocks, SHA512), spills=True),
    "sha256_lanes": SpillsUnlessNative(partial(lanes, SHA256), spills=True),
    "sha512_lanes": SpillsUnlessNative(partial(lanes, SHA512), spills=True),
    "md5_block": Contract(partial(legacy_block, legacy.md5, 4), spills=True, optional=True),
    "sha1_block": Contract(partial(legacy_block, legacy.sha1, 5), spills=True, optional=True),
}
