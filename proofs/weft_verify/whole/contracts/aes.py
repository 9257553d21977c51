# SPDX-License-Identifier: GPL-2.0 OR MIT
"""AES's keys and single blocks: generic/aes/cores.h, and <weft/aes.h>."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...build import Tier
from ..affine import Number, Truth, among, no, some
from ..call import Call
from ..facts import chosen
from ..standards import aes
from ..standards.aes import BLOCK
from ..strings import Bytes, encoded, zeroes
from .common import cannot_crypt, field, generic_spills, overlap, refuses, text, text_pointers

KEY_SIZES = range(16, 33, 8)
ROUNDS = range(10, 15, 2)
KEYS_BYTES = 15 * BLOCK


def schedule(call: Call, at: Number, name: str = "rounds", rounds: Any = None) -> Bytes:
    """Any round keys. A core may read those beyond the last, too."""
    fields = call.fields("weft_aes_schedule", at)
    call.buffer(at, call.size("weft_aes_schedule"))
    if rounds is None:
        rounds = call.number(name, ROUNDS, size=4, at=fields["rounds"])
    else:
        call.holds(fields["rounds"], encoded(rounds, 4), "the same rounds in each schedule")
    return call.content(fields["keys"], BLOCK * (rounds + 1))


def rounds_of(keys: Bytes) -> Number:
    return keys.length // BLOCK - 1


def new_schedule(call: Call, at: Number, keys: Bytes, clears_the_rest: bool = False) -> None:
    """The keys beyond the last would give away those of a longer key that was there before."""
    fields = call.fields("weft_aes_schedule", at)
    call.output(fields["keys"], keys + zeroes(KEYS_BYTES - keys.length if clears_the_rest else 0))
    call.output(fields["rounds"], encoded(rounds_of(keys), 4))


class Key:
    """A schedule of an exported call, which is either as a setkey left it or else zeroed."""

    def __init__(self, call: Call, at: Number, size: int, first: Number):
        call.buffer(at, size)
        where = call.fields("weft_aes_schedule", first)["rounds"]
        self.call, self.rounds = call, field(call, "rounds", where, size=4)
        self.is_unset: Truth = no(among(self.rounds, ROUNDS))

    def keys(self, at: Number) -> Bytes:
        return schedule(self.call, at, rounds=self.rounds)

    def for_direction(self, at: Number, decrypting: bool) -> Bytes:
        """Of a struct weft_aes_key."""
        fields = self.call.fields("weft_aes_key", at)
        forward = self.keys(fields["forward"])
        self.keys(fields["inverse"])
        self.call.holds(fields["inverse"], aes.invert(forward), "the keys of EqInvCipher()")
        return aes.invert(forward) if decrypting else forward


class AeadKey(Key):
    """A structure with a schedule, `cipher`, and the length of its tags."""

    def __init__(self, call: Call, address: Number, structure: str, tag_sizes: Sequence[int]):
        self.at, self.size = call.fields(structure, address), call.size(structure)
        super().__init__(call, address, self.size, self.at["cipher"])
        self.tag_len = field(call, "its tag_len", self.at["tag_len"], range(BLOCK + 1))
        call.require(some(self.is_unset, among(self.tag_len, tag_sizes)), "a key from setkey")

    def round_keys(self) -> Bytes:
        return self.keys(self.at["cipher"])


def expand(call: Call, tier: Tier) -> None:
    forward, key = call.pointer("forward", 4), call.pointer("key")
    new_schedule(call, forward, aes.expand(call.input(key, call.number("len", KEY_SIZES))))
    generic_spills(call, tier)


def invert(call: Call, tier: Tier) -> None:
    inverse, forward = call.pointer("inverse", 4), call.pointer("forward", 4)
    new_schedule(call, inverse, aes.invert(schedule(call, forward)))
    generic_spills(call, tier)


def cipher(decrypting: bool, call: Call, tier: Tier) -> None:
    keys, (dst, src) = schedule(call, call.pointer("schedule", 4)), text_pointers(call)
    call.write(dst, aes.cipher(keys, text(call, dst, src, BLOCK), decrypting))
    generic_spills(call, tier)


def new_key(call: Call, at: Number, key: Bytes) -> None:
    """A struct weft_aes_key."""
    fields, keys = call.fields("weft_aes_key", at), aes.expand(key)
    new_schedule(call, fields["forward"], keys, clears_the_rest=True)
    new_schedule(call, fields["inverse"], aes.invert(keys), clears_the_rest=True)


def setkey(call: Call) -> None:
    key, data, length = call.pointer("key", 4), call.pointer("bytes"), call.number("len")
    call.object(key, size := call.size("weft_aes_key"))
    if not refuses(
        call, "AES", some(no(among(length, KEY_SIZES)), overlap(key, size, data, length))
    ):
        new_key(call, key, call.input(data, chosen(length)))


def block(decrypting: bool, call: Call) -> None:
    (dst, src), length, at = text_pointers(call), call.number("len"), call.pointer("key", 4)
    key = Key(call, at, size := call.size("weft_aes_key"), at)
    invalid = some(length != BLOCK, cannot_crypt(call, dst, length, src, length, at, size))
    if not refuses(call, "AES", invalid, key.is_unset):
        keys = key.for_direction(at, decrypting)
        call.write(dst, aes.cipher(keys, text(call, dst, src, BLOCK), decrypting))


CORES = {
    "aes_expand": expand,
    "aes_invert": invert,
    "aes_cipher": partial(cipher, False),
    "aes_inverse_cipher": partial(cipher, True),
}
EXPORTS = {
    "weft_aes_setkey": setkey,
    "weft_aes_encrypt": partial(block, False),
    "weft_aes_decrypt": partial(block, True),
}
