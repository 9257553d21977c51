# SPDX-License-Identifier: GPL-2.0 OR MIT
"""AES-CCM: generic/aes/cores.h, generic/aes/ccm.h and <weft/aes-ccm.h>."""

from functools import partial, reduce

from ...build import Tier
from ..affine import Number, among, every, no, round_down, some
from ..call import After, Call
from ..facts import chosen
from ..standards import aes
from ..standards.aes import BLOCK, CcmNonce
from ..strings import UNSET, Bytes, encoded, zeroes
from .aes import KEY_SIZES, AeadKey, new_schedule, schedule
from .cbc import core_lengths
from .cmac import State, chains
from .common import (
    Simd,
    cannot_crypt,
    field,
    multiples,
    opened,
    overlap,
    pointer_field,
    refuses,
    set_field,
    text,
    text_pointers,
    verified,
    wraps,
)
from .ctr import first_counter

NONCE_SIZES = range(7, 14)
TAG_SIZES = range(4, 17, 2)
# Of the associated data, and of the payload.
MAX_BYTES = 2**32 - 1
# The cores count in the last four bytes of a block, of which a long nonce has some.
PREFIX_BYTES = 12


def max_text_bytes(nonce_bytes: int) -> int:
    return min(MAX_BYTES, (1 << 8 * (15 - nonce_bytes)) - 1)


def _big_endian(call: Call, name: str, at: Number, size: int) -> Number:
    return call.number(name, size=size, at=at, order="big", secret=True)


class Counter:
    """A counter block, in a buffer."""

    def __init__(self, call: Call, at: Number):
        self.call, self.at = call, at
        self.prefix = _big_endian(call, "the counter's start", at, PREFIX_BYTES)
        self.count = _big_endian(call, "count", at + PREFIX_BYTES, BLOCK - PREFIX_BYTES)

    def crypt(self, keys: Bytes, dst: Number, given: Bytes, opening: bool) -> Bytes:
        """Returns the plaintext."""
        first = first_counter(self.call, self.prefix, self.count, given.length)
        self.call.write(dst, result := aes.ctr(keys, first, given))
        return result if opening else given


def core(opening: bool, call: Call, tier: Tier) -> None:
    keys, (dst, src) = schedule(call, call.pointer("forward", 4)), text_pointers(call)
    given = text(call, dst, src, call.number("len", core_lengths(tier)))
    mac, at = call.pointer("mac"), call.pointer("counter")
    call.buffer(at, BLOCK)
    chains(call, keys, mac, Counter(call, at).crypt(keys, dst, given, opening))


def _nonce(call: Call, at: Number, size: int, *outputs: Number) -> CcmNonce:
    call.buffer(at, size, may_overlap=outputs)
    digits = (_big_endian(call, f"byte {i} of the nonce", at + i, 1) for i in range(size))
    return CcmNonce(reduce(lambda high, low: 256 * high + low, digits), size)


def stream_start(call: Call) -> After | None:
    at = call.fields("weft_ccm_stream", call.pointer("stream", 8))
    params = call.fields("weft_ccm_params", call.pointer("params", 8))
    set_field(call, at["opening"], call.number("opening", range(2), size=1), 1)
    set_field(call, at["forward"], pointer_field(call, "forward", params["forward"], 4))
    call.buffer(params["tier"], 4)
    tier = call.tier("CCM", at=params["tier"])
    size = chosen(field(call, "nonce_len", params["nonce_len"], NONCE_SIZES))
    nonce = _nonce(call, pointer_field(call, "nonce", params["nonce"]), size)
    ad_len = field(call, "ad_len", params["ad_len"], range(MAX_BYTES + 1))
    length = field(call, "len", params["len"], range(max_text_bytes(size) + 1))
    tag_len = call.each(field(call, "tag_len", params["tag_len"], TAG_SIZES))

    State(call, at["mac"]).leave(zeroes(BLOCK), nonce.header(ad_len, length, tag_len))
    call.output(at["counter"], encoded(nonce.counter(1), BLOCK, "big"))
    set_field(call, at["tag_count"], nonce.counter(0) % 2**32)
    set_field(call, at["tag_len"], tag_len)
    return Simd(call, at["simd"], "CBC").hand_on(tier)


class Stream:
    """struct weft_ccm_stream, from the next argument."""

    def __init__(self, call: Call):
        self.at = at = call.fields("weft_ccm_stream", call.pointer("stream", 8))
        self.keys = schedule(call, pointer_field(call, "forward", at["forward"], 4))
        self.simd = Simd(call, at["simd"], "CBC")


def stream_ad(call: Call) -> After | None:
    stream = Stream(call)
    state = State(call, stream.at["mac"]).require()
    state.absorb(stream.keys, call.input(call.pointer("ad"), call.length("len")))
    return stream.simd.carry()


def _payload(call: Call, stream: Stream, lengths: range) -> Bytes:
    """Of the next three arguments. It counts the whole blocks, and returns the plaintext."""
    (dst, src), length, at = text_pointers(call), call.number("len", lengths), stream.at
    opening = bool(field(call, "opening", at["opening"], range(2), size=1))
    call.buffer(at["counter"], PREFIX_BYTES)
    call.buffer(count := at["counter"] + PREFIX_BYTES, 4, output=True)
    counter = Counter(call, at["counter"])
    call.write(count, encoded(counter.count + length // BLOCK, 4, "big"))
    return counter.crypt(stream.keys, dst, text(call, dst, src, length), opening)


def stream_blocks(call: Call) -> After | None:
    stream = Stream(call)
    mac = call.fields("weft_cbc_mac_state", stream.at["mac"])["mac"]
    chains(call, stream.keys, mac, _payload(call, stream, multiples(BLOCK, 0, MAX_BYTES)))
    call.effects.repeats = True
    return stream.simd.carry(looks_inside=True)


def stream_update(call: Call) -> After | None:
    """It pads what came before, and holds back the plaintext of a partial block."""
    stream = Stream(call)
    state = State(call, stream.at["mac"]).require()
    payload = _payload(call, stream, range(MAX_BYTES + 1))
    whole = round_down(payload.length, BLOCK)
    blocks = state.held.padded(BLOCK) + payload[:whole]
    state.leave(aes.cbc_mac(stream.keys, blocks, state.y), payload[whole:])
    call.effects.joins = True
    return stream.simd.carry(looks_inside=True)


def _stream_end(call: Call) -> tuple[Bytes, Number, After]:
    """Returns the tag, where the caller's is, and what it leaves. It wipes what was secret."""
    stream, theirs = Stream(call), call.pointer("tag")
    at, state = stream.at, State(call, stream.at["mac"]).require()
    call.buffer(at["counter"], at["simd"] - at["counter"], output=True)
    count = call.number("tag_count", range(2**32), at=at["tag_count"], secret=True)
    counter = first_counter(call, Counter(call, at["counter"]).prefix, count, BLOCK)
    t = aes.cbc_mac(stream.keys, state.held.padded(BLOCK), state.y)
    tag = aes.ctr(stream.keys, counter, t)[: field(call, "tag_len", at["tag_len"], TAG_SIZES)]
    call.write(at["mac"], UNSET(length=at["simd"] - at["mac"]))
    return tag, theirs, stream.simd.close()


def stream_tag(call: Call) -> After:
    tag, at, closed = _stream_end(call)
    call.output(at, tag)
    return closed


def stream_verify(call: Call) -> After:
    call.effects.joins = True
    return verified(call, *_stream_end(call))


def new_key(call: Call, address: Number, key: Bytes, tag_len: Number) -> None:
    at = call.fields("weft_aes_ccm_key", address)
    new_schedule(call, at["cipher"], aes.expand(key), clears_the_rest=True)
    set_field(call, at["tag_len"], tag_len)


def setkey(call: Call) -> None:
    key, data = call.pointer("key", 8), call.pointer("bytes")
    length, tag_len = call.number("len"), call.number("tag_len")
    call.object(key, size := call.size("weft_aes_ccm_key"))
    sizes = every(among(length, KEY_SIZES), among(tag_len, TAG_SIZES))
    if not refuses(call, "CCM", some(no(sizes), overlap(key, size, data, length))):
        new_key(call, key, call.input(data, chosen(length)), tag_len)


class CcmKey(AeadKey):
    def __init__(self, call: Call, address: Number):
        super().__init__(call, address, "weft_aes_ccm_key", TAG_SIZES)


def crypt(
    call: Call,
    keys: Bytes,
    tag_len: Number,
    nonce_bytes: int,
    opening: bool,
    pointers: tuple[Number, ...],
    src_len: Number,
    ad_len: Number,
) -> After | None:
    dst, src, ad_at, nonce_at = pointers
    length = src_len - tag_len if opening else src_len
    nonce, ad = (
        _nonce(call, nonce_at, nonce_bytes, dst),
        call.input(ad_at, ad_len, may_overlap=[dst]),
    )
    given = call.input(src, src_len, may_follow=[(dst, 0)])
    call.buffer(dst, length if opening else length + tag_len, output=True)
    result = aes.ccm_text(keys, nonce, given[:length])
    tag = aes.ccm_tag(keys, nonce, ad, result if opening else given, tag_len)
    if opening:
        return opened(call, dst, result, tag, given[length:])
    call.write(dst, result + tag)
    return None


def export(opening: bool, call: Call) -> After | None:
    (dst, src), src_len = text_pointers(call), call.number("src_len")
    ad, ad_len = call.pointer("ad"), call.number("ad_len")
    nonce, nonce_len, at = call.pointer("nonce"), call.number("nonce_len"), call.pointer("key", 8)
    key = CcmKey(call, at)
    length = src_len - key.tag_len if opening else src_len
    dst_len = length if opening else length + key.tag_len
    size = chosen(nonce_len) if among(nonce_len, NONCE_SIZES) else 0
    too_long = length > max_text_bytes(size)
    invalid = some(not size, too_long, length < 0, ad_len > MAX_BYTES, wraps(call, ad, ad_len))
    overlaps = cannot_crypt(call, dst, dst_len, src, src_len, at, key.size)
    if refuses(call, "CCM", some(invalid, overlaps), key.is_unset):
        return None
    message = opening, (dst, src, ad, nonce), src_len, ad_len
    return crypt(call, key.round_keys(), key.tag_len, size, *message)


CORES = {"ccm_seal": partial(core, False), "ccm_open": partial(core, True)}
MODES = {
    "weft_ccm_stream_start": stream_start,
    "weft_ccm_stream_ad": stream_ad,
    "weft_ccm_stream_blocks": stream_blocks,
    "weft_ccm_stream_update": stream_update,
    "weft_ccm_stream_tag": stream_tag,
    "weft_ccm_stream_verify": stream_verify,
}
EXPORTS = {
    "weft_aes_ccm_setkey": setkey,
    "weft_aes_ccm_seal": partial(export, False),
    "weft_aes_ccm_open": partial(export, True),
}
