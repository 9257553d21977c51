# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/gcm/cores.h"""

from collections.abc import Iterator, Sequence
from functools import partial

from .. import lemmas
from ..build import Tier
from ..machine import Machine
from ..memory import Cell, Region, cells_of
from ..spec import aes_modes, ghash
from ..spec.aes import BLOCK_BYTES, Block, blocks_of
from ..spec.aes_modes import reverse_bytes
from ..terms import Value, join, ones, secret, split, xor
from .aes import (
    COUNT,
    NONCE,
    Schedule,
    any_text,
    check_text,
    contract,
    counter_mode,
    group_lengths,
    schedules,
    short_lengths,
)
from .contract import (
    EVERYWHERE,
    Scenario,
    buffer,
    bytes_of,
    each,
    expect,
    expect_value,
    secret_words,
    text_buffers,
)
from .deciders import same_hash, same_text

H, KEY, HASH, TAG = (secret_words(name, BLOCK_BYTES) for name in ("H", "hash key", "hash", "tag"))

# struct weft_gcm_state
_HASH, _TAG, _STATE_BYTES = range(16), range(16, 32), 56

_ZEROES: Block = (0, 0, 0, 0)


def _folded(power: Value) -> Sequence[Value]:
    return 2 * split(xor(*split(power, 64, 2)), 32, 2)


class Key:
    """struct weft_ghash_key, for any H."""

    def __init__(self, tier: Tier):
        self.tier = tier
        self.powers = ghash.powers(join(KEY, 32), tier.ghash_powers)
        self.cells = [word for power in self.powers[::-1] for word in split(power, 32, 4)]
        self.cells += [word for power in self.powers[::-1] for word in _folded(power)]

    def absorb(self, blocks: Sequence[Value], before: Sequence[Value] = HASH) -> Value:
        return ghash.absorb(join(before, 32), blocks, self.powers[0])

    def same(self, found: Value, right: Value) -> bool:
        return same_hash(self.tier)(found, right, self.powers)

    def state(self, schedule: Sequence[Value], writable: range) -> Region:
        """struct weft_gcm_state, and what it points to."""
        cells = [*self.cells, *schedule]
        key = buffer("key", 4 * len(cells), cells, alignment=8)
        pointers = [*cells_of(key.at(), 2), *cells_of(buffer("nonce", 12, NONCE).at(), 2)]
        content: list[Cell] = [*HASH, *TAG, *pointers, COUNT]
        return buffer("state", _STATE_BYTES, content, writable, alignment=8)


def powers(tier: Tier) -> Iterator[Scenario]:
    lemmas.ghash_is_polyval()
    size = BLOCK_BYTES * tier.ghash_powers
    key = buffer("key", 2 * size, writable=EVERYWHERE)

    def check(machine: Machine, _: int) -> None:
        known: tuple[Value, ...] = ()
        for right in ghash.powers(ghash.key_of(join(H, 32)), tier.ghash_powers):
            at = size - BLOCK_BYTES * (len(known) + 1)
            same = partial(same_hash(tier), powers=known)
            expect_value(machine, key, at, BLOCK_BYTES, right, same)
            known += (machine.peek(key, at, BLOCK_BYTES),)
            expect(machine, key, size + at, BLOCK_BYTES, _folded(known[-1]), same_text(tier))

    yield Scenario("any H", [key.at(), buffer("h", BLOCK_BYTES, H).at()], [0], check)


def short(tier: Tier) -> Iterator[Scenario]:
    key, lengths = Key(tier), short_lengths(1, tier)
    text, hash_ = any_text(lengths), buffer("hash", BLOCK_BYTES, HASH, EVERYWHERE)

    def check(machine: Machine, length: int) -> None:
        right = key.absorb(ghash.padded(bytes_of(text, length)))
        expect_value(machine, hash_, 0, BLOCK_BYTES, right, key.same)

    region, size = buffer("key", 4 * len(key.cells), key.cells), each(lengths)
    arguments = region.at(), hash_.at(), buffer("data", size, text).at(), size
    yield Scenario("any data", arguments, lengths, check)


def last(tier: Tier) -> Iterator[Scenario]:
    key, lengths = Key(tier), range(tier.ghash_last_bytes + 1)
    text, state = any_text(lengths), key.state((), writable=_TAG)
    totals = secret("ad_len", ones(64)), secret("text_len", ones(64))

    def same(*tags: Value) -> bool:
        """Each step here can be undone, so the tags are equal if the hashes are."""
        return key.same(*(reverse_bytes(xor(tag, join(TAG, 32)), BLOCK_BYTES) for tag in tags))

    def check(machine: Machine, length: int) -> None:
        y = key.absorb([*ghash.padded(bytes_of(text, length)), ghash.lengths_block(*totals)])
        right = xor(reverse_bytes(y, BLOCK_BYTES), join(TAG, 32))
        expect_value(machine, state, _TAG.start, BLOCK_BYTES, right, same)

    size = each(lengths)
    arguments = state.at(), buffer("data", size, text).at(), size, *totals
    yield Scenario("any data", arguments, lengths, check)


def start(tier: Tier) -> Iterator[Scenario]:
    key, lengths = Key(tier), range(tier.aes_group_bytes + 1)
    ad, size = any_text(lengths), each(lengths)

    def check(mask: Block, state: Region, machine: Machine, length: int) -> None:
        expect(machine, state, _TAG.start, BLOCK_BYTES, mask, same_text(tier))
        right = key.absorb(ghash.padded(bytes_of(ad, length)), before=_ZEROES)
        expect_value(machine, state, _HASH.start, BLOCK_BYTES, right, key.same)

    for schedule in schedules():
        state = key.state(schedule.cells, writable=range(_TAG.stop))
        (mask,) = aes_modes.ctr(schedule.keys, NONCE, ghash.J0_COUNT, [_ZEROES])
        arguments = state.at(), buffer("ad", size, ad).at(), size
        yield Scenario(schedule.name, arguments, lengths, partial(check, mask, state))


def _groups(sealing: bool, schedule: Schedule, tier: Tier) -> Iterator[Scenario]:
    key, lengths = Key(tier), group_lengths(tier)
    text, state = any_text(lengths), key.state(schedule.cells, writable=_HASH)
    result = counter_mode(schedule, text)
    ciphertext = [join(block, 32) for block in blocks_of(result if sealing else text)]

    def check(dst: Region, machine: Machine, length: int) -> None:
        check_text(tier, result, dst, machine, length)
        right = key.absorb(ciphertext[: length // BLOCK_BYTES])
        expect_value(machine, state, _HASH.start, BLOCK_BYTES, right, key.same)

    for name, dst, src, region in text_buffers(lengths, text):
        arguments = state.at(), dst, src, each(lengths)
        yield Scenario(f"{schedule.name}, {name}", arguments, lengths, partial(check, region))


def groups(sealing: bool, tier: Tier) -> Iterator[Scenario]:
    for schedule in schedules():
        yield from _groups(sealing, schedule, tier)


CONTRACTS = {
    "ghash_powers": contract(powers),
    "ghash_short": contract(short),
    "ghash_last": contract(last),
    "gcm_start": contract(start),
    "gcm_seal_groups": contract(groups, True),
    "gcm_open_groups": contract(groups, False),
}
