# SPDX-License-Identifier: GPL-2.0 OR MIT
"""AES-GCM: generic/gcm/cores.h, generic/gcm/gcm.h and <weft/aes-gcm.h>."""

from functools import partial

from ...build import Tier
from ..affine import Number, among, every, no, some
from ..call import After, Call
from ..facts import chosen
from ..standards import aes
from ..standards.aes import BLOCK, GHASH_KEY
from ..strings import EMPTY, INPUT, UNSET, Bytes, encoded, zeroes
from .aes import KEY_SIZES, AeadKey, new_schedule, schedule
from .common import (
    Simd,
    cannot_crypt,
    field,
    generic_spills,
    opened,
    overlap,
    pointer_field,
    refuses,
    set_field,
    spills,
    text,
    text_pointers,
    verified,
    wraps,
)
from .ctr import first_counter, group_lengths, short_lengths

NONCE_BYTES = 12
TAG_SIZES = 4, 8, 12, 13, 14, 15, 16
MAX_TEXT_BYTES = BLOCK * (2**32 - 2)
# enum weft_gcm_place
MIDWAY, LAST, LAST_BEHIND = range(3)


def hash_key(call: Call, at: Number) -> Bytes:
    """Returns H."""
    call.buffer(at, size := call.size("weft_ghash_key"))
    h: Bytes = call.made_by(GHASH_KEY, at, size, INPUT("H", length=BLOCK))[0]
    return h


def nonce_at(call: Call, at: Number, **placement: list[Number]) -> Number:
    call.buffer(at, NONCE_BYTES, **placement)  # type: ignore[arg-type]
    return call.number("the nonce", size=NONCE_BYTES, at=at, order="big", secret=True)


class State:
    """struct weft_gcm_state, and its key."""

    def __init__(self, call: Call, address: Number, changes: tuple[str, ...] = ("hash",)):
        self.call, self.at = call, (at := call.fields("weft_gcm_state", address))
        self.key = pointer_field(call, "key", at["key"], 8)
        key = call.fields("weft_aes_gcm_key", self.key)
        self.h, self.keys = hash_key(call, key["hash"]), schedule(call, key["cipher"])
        self.y = call.input(at["hash"], BLOCK, output="hash" in changes)
        self.nonce = nonce_at(call, at["nonce"], output="nonce" in changes)  # type: ignore[arg-type]
        # To a core they are only data.
        self.count, self.ad_len, self.text_len = (
            field(
                call,
                name,
                at[name],
                size=size,
                secret="count" not in changes,
                output=name in changes,
            )
            for name, size in (("count", 4), ("ad_len", 8), ("text_len", 8))
        )

    def crypt(self, dst: Number, src: Number, length: Number, opening: bool) -> Bytes:
        """Returns the ciphertext, padded."""
        given = text(self.call, dst, src, length)
        result = aes.ctr(self.keys, first_counter(self.call, self.nonce, self.count, length), given)
        self.call.write(dst, result)
        return (given if opening else result).padded(BLOCK)

    def absorb(self, blocks: Bytes) -> None:
        self.call.write(self.at["hash"], aes.ghash(self.h, blocks, self.y))

    def tag(self, blocks: Bytes, y: Bytes) -> Bytes:
        blocks += aes.gcm_lengths(self.ad_len, self.text_len)
        return aes.gcm_mask(self.keys, self.nonce, aes.ghash(self.h, blocks, y))


def powers(call: Call, tier: Tier) -> None:
    key, h = call.pointer("key"), call.input(call.pointer("h"), BLOCK)
    call.output(key, GHASH_KEY(h, length=call.size("weft_ghash_key")))
    generic_spills(call, tier)


def alone(is_short: bool, call: Call, tier: Tier) -> None:
    h, at, data = hash_key(call, call.pointer("key")), call.pointer("hash"), call.pointer("data")
    lengths = short_lengths(tier) if is_short else group_lengths(tier)
    blocks = call.input(data, call.number("len", lengths))
    call.write(at, aes.ghash(h, blocks.padded(BLOCK), call.input(at, BLOCK, output=True)))
    generic_spills(call, tier)


def _may_spill(call: Call, tier: Tier) -> None:
    if tier.vec_bytes <= call.build.limit("GCM_SPILLING_VEC_BYTES"):
        spills(call)


def groups(opening: bool, call: Call, tier: Tier) -> None:
    state, (dst, src) = State(call, call.pointer("state", 8)), text_pointers(call)
    state.absorb(state.crypt(dst, src, call.number("len", group_lengths(tier)), opening))
    _may_spill(call, tier)


def short(opening: bool, call: Call, tier: Tier) -> None:
    address, (dst, src) = call.pointer("state", 8), text_pointers(call)
    length, tag = call.number("len", short_lengths(tier)), call.pointer("tag")
    place = call.choice("place", range(3))
    state = State(call, address, ("hash",) if place == MIDWAY else ())
    blocks = state.crypt(dst, src, length, opening)
    if place == MIDWAY:
        state.absorb(blocks)
    elif place == LAST:
        call.output(tag, state.tag(blocks, state.y))
    else:
        call.output(tag, state.tag(state.y.reversed() + blocks, zeroes(BLOCK)))
    _may_spill(call, tier)


def tag_alone(call: Call, tier: Tier) -> None:
    state, ad = State(call, call.pointer("state", 8), ()), call.pointer("ad")
    length, tag = (
        call.number("len", range(BLOCK * (tier.ghash_powers - 1) + 1)),
        call.pointer("tag"),
    )
    call.output(tag, state.tag(call.input(ad, length, may_overlap=[tag]).padded(BLOCK), state.y))


def stream_start(call: Call) -> After:
    at = call.fields("weft_gcm_stream", call.pointer("stream", 16))
    params = call.fields("weft_gcm_params", call.pointer("params", 8))
    set_field(call, at["opening"], call.number("opening", range(2), size=1), 1)
    call.buffer(params["tier"], 4)
    state, tier = call.fields("weft_gcm_state", at["state"]), call.tier("GCM", at=params["tier"])
    ad_len, length, tag_len = (
        field(call, name, params[name], range(2**57)) for name in ("ad_len", "len", "tag_len")
    )
    nonce = nonce_at(call, pointer_field(call, "nonce", params["nonce"]))
    call.output(
        at["state"],
        zeroes(BLOCK)
        + encoded(nonce, NONCE_BYTES, "big")
        + encoded(2, 4)
        + encoded(ad_len, 8)
        + encoded(length, 8),
    )
    set_field(call, state["key"], pointer_field(call, "key", params["key"], 8))
    set_field(call, at["left"], ad_len + length)
    set_field(call, at["tag_len"], tag_len)
    return partial(Simd(call, at["simd"], "GCM").create(tier).ensure, closed=True)


def stream_piece(is_text: bool, call: Call) -> After:
    """The piece that ends the message sets the tag, and closes the section."""
    at = call.fields("weft_gcm_stream", call.pointer("stream", 16))
    dst, src = text_pointers(call) if is_text else (0, call.pointer("ad"))
    length, left = call.length("len"), field(call, "left", at["left"], range(2**59), output=True)
    call.require(length <= left, "no more bytes than are left")
    call.write(at["left"], encoded(left - length, 8))
    state, simd = (
        State(call, at["state"], ("hash", "count")),
        Simd(call, at["simd"], "GCM").require(),
    )
    if is_text:
        call.require(some(length == left, length % BLOCK == 0), "whole blocks until the end")
        opening = bool(field(call, "opening", at["opening"], range(2), size=1))
        blocks = state.crypt(dst, src, length, opening)
    else:
        blocks = call.input(src, length).padded(BLOCK)

    if every(length > 0, length == left):
        call.output(at["tag"], state.tag(blocks, state.y))

        def ended() -> None:
            call.found("count", state.at["count"], 4, range(2**32))
            simd.ensure(closed=True)

        return ended
    call.write(state.at["count"], encoded(state.count + (length // BLOCK if is_text else 0), 4))
    if length:
        state.absorb(blocks)
    else:
        call.write(state.at["hash"], state.y)
        # Nor does it open a section, after one has closed for good.
        if simd.tier == 0:
            return partial(simd.ensure, closed=True)
    return simd.ensure


def _stream_end(call: Call) -> tuple[Bytes, Number, Simd]:
    """Returns the tag, where the caller's is, and the section. It wipes what was secret."""
    address, theirs = call.pointer("stream", 16), call.pointer("tag")
    at = call.fields("weft_gcm_stream", address)
    state = State(call, at["state"], ("hash", "nonce", "count", "ad_len", "text_len"))
    simd, tag = Simd(call, at["simd"], "GCM").require(), call.input(at["tag"], BLOCK, output=True)
    call.may_overlap(state.key, theirs)
    if every(state.ad_len == 0, state.text_len == 0):
        tag = state.tag(EMPTY, state.y)
    else:
        call.require(simd.tier == 0, "that the last piece has closed the section")
    call.write(at["tag"], UNSET(length=BLOCK))
    call.write(at["state"], UNSET(length=state.at["key"] - at["state"]))
    return tag[: field(call, "tag_len", at["tag_len"], TAG_SIZES)], theirs, simd


def stream_tag(call: Call) -> After:
    tag, at, simd = _stream_end(call)
    call.output(at, tag)
    return partial(simd.ensure, closed=True)


def stream_verify(call: Call) -> After:
    tag, at, simd = _stream_end(call)
    return verified(call, tag, at, partial(simd.ensure, closed=True))


def new_key(call: Call, address: Number, key: Bytes, tag_len: Number) -> None:
    at, keys = call.fields("weft_aes_gcm_key", address), aes.expand(key)
    new_schedule(call, at["cipher"], keys, clears_the_rest=True)
    h = aes.cipher(keys, zeroes(BLOCK))
    call.output(at["hash"], GHASH_KEY(h, length=call.size("weft_ghash_key")))
    set_field(call, at["tag_len"], tag_len)


def setkey(call: Call) -> None:
    key, data = call.pointer("key", 8), call.pointer("bytes")
    length, tag_len = call.number("len"), call.number("tag_len")
    call.object(key, size := call.size("weft_aes_gcm_key"))
    sizes = every(among(length, KEY_SIZES), among(tag_len, TAG_SIZES))
    if not refuses(call, "GCM", some(no(sizes), overlap(key, size, data, length))):
        new_key(call, key, call.input(data, chosen(length)), tag_len)


class GcmKey(AeadKey):
    def __init__(self, call: Call, address: Number):
        super().__init__(call, address, "weft_aes_gcm_key", TAG_SIZES)

    def round_keys(self) -> Bytes:
        keys = super().round_keys()
        powers = GHASH_KEY(aes.cipher(keys, zeroes(BLOCK)), length=self.call.size("weft_ghash_key"))
        self.call.holds(self.at["hash"], powers, "a key from setkey")
        return keys


def crypt(
    call: Call,
    keys: Bytes,
    tag_len: Number,
    opening: bool,
    pointers: tuple[Number, ...],
    src_len: Number,
    ad_len: Number,
) -> After | None:
    dst, src, ad_at, nonce_address = pointers
    length = src_len - tag_len if opening else src_len
    nonce = nonce_at(call, nonce_address, may_overlap=[dst])
    ad = call.input(ad_at, ad_len, may_overlap=[dst])
    given = call.input(src, src_len, may_follow=[(dst, 0)])
    call.buffer(dst, length if opening else length + tag_len, output=True)
    result = aes.gcm_text(keys, nonce, given[:length])
    tag = aes.gcm_tag(keys, nonce, ad, given[:length] if opening else result)[:tag_len]
    if opening:
        return opened(call, dst, result, tag, given[length:])
    call.write(dst, result + tag)
    return None


def export(opening: bool, call: Call) -> After | None:
    (dst, src), src_len = text_pointers(call), call.number("src_len")
    ad, ad_len = call.pointer("ad"), call.number("ad_len")
    nonce, nonce_len, at = call.pointer("nonce"), call.number("nonce_len"), call.pointer("key", 8)
    key, call.effects.joins = GcmKey(call, at), True
    length = src_len - key.tag_len if opening else src_len
    invalid = some(nonce_len != NONCE_BYTES, length < 0, length > MAX_TEXT_BYTES)
    dst_len = length if opening else length + key.tag_len
    overlaps = cannot_crypt(call, dst, dst_len, src, src_len, at, key.size)
    if refuses(call, "GCM", some(invalid, wraps(call, ad, ad_len), overlaps), key.is_unset):
        return None
    return crypt(
        call, key.round_keys(), key.tag_len, opening, (dst, src, ad, nonce), src_len, ad_len
    )


def gmac(call: Call) -> None:
    tag, tag_len = call.pointer("tag"), call.number("tag_len")
    pieces = [(call.pointer(name), call.number(f"{name}'s length")) for name in ("prefix", "data")]
    at, nonce_len = call.pointer("nonce"), call.number("nonce_len")
    key = GcmKey(call, address := call.pointer("key", 8))
    sizes = tag_len != key.tag_len, nonce_len != NONCE_BYTES
    if refuses(call, "GCM", some(*sizes, *(wraps(call, *each) for each in pieces)), key.is_unset):
        return
    call.may_overlap(address, tag)
    call.effects.joins = True
    nonce = nonce_at(call, at, may_overlap=[tag])
    prefix, data = (call.input(*each, may_overlap=[tag]) for each in pieces)
    call.output(tag, aes.gcm_tag(key.round_keys(), nonce, prefix + data, EMPTY)[:tag_len])


CORES = {
    "ghash_powers": powers,
    "ghash_short": partial(alone, True),
    "ghash_groups": partial(alone, False),
    "gcm_seal_groups": partial(groups, False),
    "gcm_open_groups": partial(groups, True),
    "gcm_seal_short": partial(short, False),
    "gcm_open_short": partial(short, True),
    "gcm_tag": tag_alone,
}
MODES = {
    "weft_gcm_stream_ad": partial(stream_piece, False),
    "weft_gcm_stream_update": partial(stream_piece, True),
    "weft_gcm_stream_tag": stream_tag,
    "weft_gcm_stream_verify": stream_verify,
}
ENTRIES = {"weft_gcm_stream_start": stream_start}
EXPORTS = {
    "weft_aes_gcm_setkey": setkey,
    "weft_aes_gcm_seal": partial(export, False),
    "weft_aes_gcm_open": partial(export, True),
    "weft_aes_gmac": gmac,
}
