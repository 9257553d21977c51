# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/poly1305/cores.h: the scalar cores."""

from collections.abc import Iterator

from ..build import Tier
from ..horner import ZERO
from ..machine import Machine
from ..spec import poly1305 as spec
from ..spec.poly1305 import BLOCK_BYTES
from ..terms import join
from .accumulator import H_AT, R_AT, STATE_BYTES, TAG_BYTES, Mac
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    buffer,
    bytes_of,
    each,
    expect,
    multiples,
    secret_words,
)


def setkey(tier: Tier) -> Iterator[Scenario]:
    mac = Mac()
    state = buffer("mac", STATE_BYTES, writable=EVERYWHERE, alignment=8)

    def check(machine: Machine, _: int) -> None:
        mac.expect_keyed(machine, state)
        expect(machine, state, H_AT, R_AT, [0] * R_AT)

    yield Scenario("any key", [state.at(), mac.key_buffer().at()], [0], check)


def blocks(tier: Tier) -> Iterator[Scenario]:
    mac, text = Mac(), secret_words("text", tier.section_bytes)
    state = mac.state()
    lengths = multiples(BLOCK_BYTES, BLOCK_BYTES, tier.section_bytes)

    def check_whole(machine: Machine, length: int) -> None:
        mac.expect_accumulator(machine, state, mac.absorb(mac.h, bytes_of(text, length)))

    def check_padded(machine: Machine, length: int) -> None:
        mac.expect_accumulator(machine, state, spec.absorb(mac.h, [join(text[:4], 32)], mac.r))

    data = buffer("data", each(lengths), text).at()
    yield Scenario("whole blocks", [state.at(), data, each(lengths), 1], lengths, check_whole)
    yield Scenario("padded block", [state.at(), data, BLOCK_BYTES, 0], [BLOCK_BYTES], check_padded)


def tag(tier: Tier) -> Iterator[Scenario]:
    mac, out = Mac(), buffer("tag", TAG_BYTES, writable=EVERYWHERE)

    def check(machine: Machine, _: int) -> None:
        mac.expect_tag(machine, out, mac.h)

    yield Scenario("any state", [mac.state(const=True).at(), out.at()], [0], check)


def short(tier: Tier) -> Iterator[Scenario]:
    mac, out = Mac(), buffer("tag", TAG_BYTES, writable=EVERYWHERE)
    lengths, text = (
        range(tier.poly1305_short_bytes),
        secret_words("text", tier.poly1305_short_bytes),
    )

    def check(machine: Machine, length: int) -> None:
        mac.expect_tag(machine, out, mac.absorb(ZERO, bytes_of(text, length)))

    data = buffer("data", each(lengths), text)
    arguments = mac.key_buffer().at(), out.at(), data.at(), each(lengths)
    yield Scenario("any message", arguments, lengths, check)


CONTRACTS = {
    "poly1305_setkey": Contract(setkey, spills=False),
    "poly1305_blocks": Contract(blocks, spills=False),
    "poly1305_tag": Contract(tag, spills=False),
    "poly1305_short": Contract(short, spills=False),
}
