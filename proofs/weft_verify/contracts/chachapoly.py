# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/chachapoly/cores.h"""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from .. import terms
from ..build import Tier
from ..cases import Scalar
from ..horner import ZERO, InR
from ..machine import Machine
from ..memory import CELL_BYTES, Region
from ..spec import chacha as chacha_spec
from ..spec.poly1305 import BLOCK_BYTES, pad16
from ..terms import Value
from . import chacha
from .accumulator import STATE_BYTES, TAG_BYTES, Mac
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
    text_buffers,
)

BLOCK_WORDS = BLOCK_BYTES // CELL_BYTES


def backlogs(tier: Tier) -> range:
    vec_bytes = tier.max_vec_bytes if tier.name == "generic" else tier.vec_bytes
    return multiples(BLOCK_BYTES, 0, chacha.batch_bytes(vec_bytes))


@cache
def _absorb_block(mac: Mac, h: InR, block: tuple[Value, ...]) -> InR:
    return mac.absorb(h, bytes_of(block, BLOCK_BYTES))


def after_blocks(mac: Mac, words: Sequence[Value], size: int) -> InR:
    """The accumulator after the first `size` bytes. Most blocks come up in many cases."""
    h = mac.h
    for at in range(0, size // CELL_BYTES, BLOCK_WORDS):
        h = _absorb_block(mac, h, tuple(words[at : at + BLOCK_WORDS]))
    return h


def keystream(tier: Tier) -> Iterator[Scenario]:
    state, mac, counts = chacha.State(chacha.CHACHA20), Mac(), chacha.block_counts(tier)
    mac_state, out = mac.state(), chacha.keystream_buffer(tier, counts)
    text = secret_words("text", backlogs(tier)[-1])

    def check(claim: InR, machine: Machine, blocks: int) -> None:
        chacha.check_keystream(state, out, machine, blocks)
        mac.expect_accumulator(machine, mac_state, claim)

    for length in backlogs(tier):
        claim = after_blocks(mac, text, length)
        cipher_arguments = state.region.at(), out.at(), each(counts)
        mac_arguments = mac_state.at(), buffer("text", length, text).at(), length
        name = f"{length} bytes to absorb"
        yield Scenario(name, [*cipher_arguments, *mac_arguments], counts, partial(check, claim))


class Batches:
    """What sealing and opening share."""

    def __init__(self, tier: Tier):
        self.state, self.mac = chacha.State(chacha.CHACHA20), Mac()
        self.mac_state = self.mac.state()
        self.lengths = chacha.batch_lengths(tier)
        self.text = secret_words("text", tier.section_bytes)
        self.result = chacha_spec.encrypt(self.state.keystream(tier.section_bytes), self.text)

    def arguments(self, dst: Scalar, src: Scalar) -> list[Scalar]:
        return [self.state.region.at(), dst, src, each(self.lengths), self.mac_state.at()]

    def expect_crypted(self, machine: Machine, dst: Region, offset: int, length: int) -> None:
        expect(machine, dst, offset, length, self.result)
        self.state.expect_advanced(machine, length // chacha.BLOCK_BYTES)

    def expect_absorbed(self, machine: Machine, words: Sequence[Value], size: int) -> None:
        self.mac.expect_accumulator(machine, self.mac_state, after_blocks(self.mac, words, size))


def seal(tier: Tier) -> Iterator[Scenario]:
    call, batch = Batches(tier), chacha.batch_bytes(tier.vec_bytes)

    def check(dst: Region, backlog: int, machine: Machine, length: int) -> None:
        call.expect_crypted(machine, dst, backlog, length)
        # The ciphertext in the core's own terms, now that they are shown to be right.
        size = backlog + length - batch
        call.expect_absorbed(machine, machine.peek_words(dst, size), size)

    for backlog in backlogs(tier):
        before = secret_words("backlog", backlog)
        for name, dst, src, region in text_buffers(call.lengths, call.text, before):
            arguments = *call.arguments(dst, src), backlog
            name = f"{name}, backlog {backlog}"
            yield Scenario(name, arguments, call.lengths, partial(check, region, backlog))


def open_(tier: Tier) -> Iterator[Scenario]:
    call = Batches(tier)

    def check(dst: Region, machine: Machine, length: int) -> None:
        call.expect_crypted(machine, dst, 0, length)
        call.expect_absorbed(machine, call.text, length)

    for name, dst, src, region in text_buffers(call.lengths, call.text):
        yield Scenario(name, call.arguments(dst, src), call.lengths, partial(check, region))


def mac_start(tier: Tier) -> Iterator[Scenario]:
    mac, lengths = Mac(), range(tier.poly1305_short_bytes)
    ad = secret_words("text", lengths[-1])
    state = buffer("mac", STATE_BYTES, writable=EVERYWHERE, alignment=8)

    def check(machine: Machine, length: int) -> None:
        mac.expect_keyed(machine, state)
        mac.expect_accumulator(machine, state, mac.absorb(ZERO, pad16(bytes_of(ad, length))))

    arguments = state.at(), mac.key_buffer().at(), buffer("ad", each(lengths), ad).at()
    yield Scenario("any data", [*arguments, each(lengths)], lengths, check)


def mac_finish(tier: Tier) -> Iterator[Scenario]:
    mac, lengths = Mac(), range(chacha.batch_bytes(tier.max_vec_bytes) + 1)
    text, totals = secret_words("text", lengths[-1]), secret_words("totals", 16)
    tag = buffer("tag", TAG_BYTES, writable=EVERYWHERE)

    def check(machine: Machine, length: int) -> None:
        message = pad16(bytes_of(text, length)) + bytes_of(totals, 16)
        mac.expect_tag(machine, tag, mac.absorb(mac.h, message))

    arguments = mac.state(const=True).at(), tag.at(), buffer("text", each(lengths), text).at()
    lengths_in_all = terms.join(totals[:2], 32), terms.join(totals[2:], 32)
    yield Scenario("any text", [*arguments, each(lengths), *lengths_in_all], lengths, check)


CONTRACTS = {
    "chachapoly_keystream": Contract(keystream, spills=True),
    "chachapoly_seal": Contract(seal, spills=True),
    "chachapoly_open": Contract(open_, spills=True),
    "chachapoly_mac_start": Contract(mac_start, spills=False),
    "chachapoly_mac_finish": Contract(mac_finish, spills=False),
}
