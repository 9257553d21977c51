# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The cores.h of generic/sha2, sha1, md5, blake2, keccak and gimli."""

from functools import partial

from ...build import Tier
from ..call import Call
from ..standards import hashes
from ..standards.hashes import KECCAK_BYTES, RATES, MerkleDamgard
from ..strings import UNSET, Function, zeroes
from .common import generic_spills, multiples, pointer_field, spills

GIMLI_BYTES = 48


def is_native(tier: Tier) -> bool:
    return not {"SHA_NI", "SHA1", "SHA2", "SHA512"}.isdisjoint(tier.features)


def lanes_of(tier: Tier, word: int) -> int:
    return tier.sha2_native_lanes if is_native(tier) else -(-tier.vec_bytes // word)


def blocks(c: MerkleDamgard, call: Call, tier: Tier) -> None:
    word = c.word
    to = call.pointer("h", word)
    start, data = call.pointer("from", word, may_be=[to]), call.pointer("blocks")
    length = call.number("len", multiples(16 * word, 16 * word, tier.section_bytes))
    h = call.input(start, c.chaining_bytes, may_follow=[(to, 0)])
    call.output(to, hashes.chain(c.compress, h, call.input(data, length)))
    if not is_native(tier):
        spills(call)
        if not tier.is_scalar:
            size = tier.sha256_schedule_bytes if word == 4 else tier.sha512_schedule_bytes
            scratch = call.pointer("scratch", tier.sha2_scratch_alignment)
            # The core zeroes only what it has used.
            call.output(scratch, UNSET(length=size))
            call.holds(scratch, UNSET(length=size), "no secret in its scratch")


def sha2_lanes(function: Function, word: int, call: Call, tier: Tier) -> None:
    states, table, lanes = call.pointer("h", word), call.pointer("blocks", 8), lanes_of(tier, word)
    length = call.number("len", multiples(16 * word, 16 * word, tier.section_bytes // lanes))
    call.buffer(states, lanes * 8 * word, output=True)
    for n in range(lanes):
        data = call.input(pointer_field(call, f"lane {n}", table + 8 * n), length)
        at = states + 8 * word * n
        call.write(at, hashes.chain(function, call.content(at, 8 * word), data))
    if not is_native(tier):
        spills(call)
        if tier.vec_bytes <= 32:
            scratch = call.pointer("scratch", tier.sha2_scratch_alignment)
            call.buffer(scratch, tier.sha2_lanes_scratch_bytes, output=True)


def md5_block(call: Call, tier: Tier) -> None:
    at, block = call.pointer("h", 4), call.input(call.pointer("block"), 64)
    call.write(at, hashes.chain(hashes.MD5_BLOCKS, call.input(at, 16, output=True), block))
    spills(call)


def blake2_compress(function: Function, word: int, call: Call, tier: Tier) -> None:
    at, data = call.pointer("h", word), call.pointer("blocks")
    length = call.number("len", multiples(16 * word, 16 * word, tier.section_bytes))
    counter, flag = call.number("counter"), call.number("final", size=word)
    call.require(counter + length - 16 * word < 2**64, "a counter that does not wrap")
    h = call.input(at, 8 * word, output=True)
    call.write(at, hashes.blake2_chain(function, h, counter, flag, call.input(data, length)))
    generic_spills(call, tier)


def keccak_absorb(call: Call, tier: Tier) -> None:
    at, data, length = (
        call.pointer("lanes", 8),
        call.pointer("block"),
        call.number("len", [0, *RATES]),
    )
    block = call.input(data, length) + zeroes(KECCAK_BYTES - length)
    call.write(at, hashes.keccak_f(call.input(at, KECCAK_BYTES, output=True) ^ block))
    spills(call)


def gimli_rounds(call: Call, tier: Tier) -> None:
    at = call.pointer("state", 4)
    call.write(at, hashes.GIMLI(call.input(at, GIMLI_BYTES, output=True), length=GIMLI_BYTES))
    generic_spills(call, tier)


CORES = {
    "sha256_blocks": partial(blocks, hashes.SHA256),
    "sha512_blocks": partial(blocks, hashes.SHA512),
    "sha256_lanes": partial(sha2_lanes, hashes.SHA256_BLOCKS, 4),
    "sha512_lanes": partial(sha2_lanes, hashes.SHA512_BLOCKS, 8),
    "md5_block": md5_block,
    "sha1_blocks": partial(blocks, hashes.SHA1),
    "blake2s_compress": partial(blake2_compress, hashes.BLAKE2S_BLOCKS, 4),
    "blake2b_compress": partial(blake2_compress, hashes.BLAKE2B_BLOCKS, 8),
    "keccak_absorb": keccak_absorb,
    "gimli_rounds": gimli_rounds,
}
