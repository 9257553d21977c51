# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/chacha/cores.h"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from ..build import Tier
from ..machine import Machine
from ..memory import Region, cells_of
from ..spec import chacha as spec
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    argument32,
    buffer,
    each,
    expect,
    multiples,
    secret_words,
    text_buffers,
)

BLOCK_BYTES = 64
KEY_BYTES = 32
CHACHA20, CHACHA12 = 10, 6

KEY = secret_words("key", KEY_BYTES)
(COUNTER,) = secret_words("counter", 4)
NONCE = secret_words("nonce", 12)


def batch_bytes(vec_bytes: int) -> int:
    return vec_bytes // 4 * BLOCK_BYTES


def set_bytes(vec_bytes: int) -> int:
    return max(vec_bytes // 16, 1) * BLOCK_BYTES


class State:
    """struct weft_stream_state, with any key, counter and nonce."""

    _COUNTER = 8

    def __init__(self, double_rounds: int, const: bool = False):
        self.double_rounds = double_rounds
        key = cells_of(buffer("key", KEY_BYTES, KEY).at(), 2)
        writable = range(0) if const else range(self._COUNTER, self._COUNTER + 4)
        self.region = buffer("state", 32, [*key, COUNTER, *NONCE, double_rounds], writable, 8)

    def keystream(self, size: int) -> spec.Words:
        return spec.keystream(KEY, COUNTER, NONCE, self.double_rounds, -(-size // BLOCK_BYTES))

    def expect_advanced(self, machine: Machine, blocks: int) -> None:
        expect(machine, self.region, self._COUNTER, 4, [spec.add32(COUNTER, blocks)])


# Makes one state for each number of rounds that a core takes.
States: TypeAlias = Callable[[], list[State]]


def both_states() -> list[State]:
    return [State(CHACHA20), State(CHACHA12)]


def keystream_buffer(tier: Tier, counts: range) -> Region:
    unit = set_bytes(tier.vec_bytes)
    size = each(counts, lambda blocks: -(-blocks * BLOCK_BYTES // unit) * unit)
    return buffer("out", size, writable=EVERYWHERE)


def block_counts(tier: Tier) -> range:
    return range(1, batch_bytes(tier.vec_bytes) // BLOCK_BYTES + 1)


def batch_lengths(tier: Tier) -> range:
    batch = batch_bytes(tier.vec_bytes)
    return multiples(batch, batch, tier.section_bytes)


def check_keystream(state: State, out: Region, machine: Machine, blocks: int) -> None:
    expect(machine, out, 0, blocks * BLOCK_BYTES, state.keystream(blocks * BLOCK_BYTES))
    state.expect_advanced(machine, blocks)


def keystream(states: States, tier: Tier) -> Iterator[Scenario]:
    counts = block_counts(tier)
    for state in states():
        out = keystream_buffer(tier, counts)
        arguments = state.region.at(), out.at(), each(counts)
        name = f"{2 * state.double_rounds} rounds"
        yield Scenario(name, arguments, counts, partial(check_keystream, state, out))


def batches(states: States, tier: Tier) -> Iterator[Scenario]:
    lengths, batch = batch_lengths(tier), batch_bytes(tier.vec_bytes)
    text = secret_words("text", tier.section_bytes)
    most = min(2 * batch, batch_bytes(tier.max_vec_bytes))
    room = each(lengths, lambda length: most if length > batch else 0)
    scratch = buffer("scratch", room, writable=EVERYWHERE, alignment=tier.vec_bytes)

    def check(state: State, result: spec.Words, dst: Region, machine: Machine, length: int) -> None:
        expect(machine, dst, 0, length, result)
        state.expect_advanced(machine, length // BLOCK_BYTES)

    for state in states():
        result = spec.encrypt(state.keystream(tier.section_bytes), text)
        for name, dst, src, region in text_buffers(lengths, text):
            yield Scenario(
                f"{2 * state.double_rounds} rounds, {name}",
                [state.region.at(), dst, src, each(lengths), scratch.at()],
                lengths,
                partial(check, state, result, region),
            )


def short(tier: Tier) -> Iterator[Scenario]:
    most = set_bytes(tier.vec_bytes)
    lengths, text = range(most + 1), secret_words("text", most)

    def check(result: spec.Words, dst: Region, machine: Machine, length: int) -> None:
        expect(machine, dst, 0, length, result)

    for state in State(CHACHA20, const=True), State(CHACHA12, const=True):
        result = spec.encrypt(state.keystream(most), text)
        for name, dst, src, region in text_buffers(lengths, text):
            yield Scenario(
                f"{2 * state.double_rounds} rounds, {name}",
                [state.region.at(), dst, src, each(lengths)],
                lengths,
                partial(check, result, region),
            )


def hchacha(tier: Tier) -> Iterator[Scenario]:
    nonce = secret_words("nonce", 16)
    subkey = buffer("subkey", KEY_BYTES, writable=EVERYWHERE)
    inputs = [buffer("key", KEY_BYTES, KEY).at(), buffer("nonce", 16, nonce).at()]

    def check(machine: Machine, double_rounds: int) -> None:
        expect(machine, subkey, 0, KEY_BYTES, spec.hchacha(KEY, nonce, double_rounds))

    for rounds in CHACHA20, CHACHA12:
        arguments = [subkey.at(), *inputs, argument32(rounds)]
        yield Scenario(f"{2 * rounds} rounds", arguments, [rounds], check)


CONTRACTS = {
    "chacha_keystream": Contract(partial(keystream, both_states), spills=True),
    "chacha_batches": Contract(partial(batches, both_states), spills=True),
    "chacha_short": Contract(short, spills=False),
    "hchacha": Contract(hchacha, spills=True),
}
