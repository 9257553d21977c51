# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Any AEAD, by its number: <weft/aead.h>."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..affine import Number, Truth, among, no, some
from ..call import After, Call
from ..facts import chosen
from ..strings import encoded, zeroes
from . import ccm, chachapoly, gcm
from .aes import AeadKey
from .common import cannot_crypt, field, overlap, refuses, wraps

TAG_BYTES = 16


@dataclass(frozen=True)
class Aead:
    key_bytes: int
    nonce_bytes: int
    family: str


# By enum weft_aead_algorithm.
AEADS = {
    1: Aead(16, 12, "GCM"),
    2: Aead(24, 12, "GCM"),
    3: Aead(32, 12, "GCM"),
    4: Aead(32, 12, "CHACHAPOLY"),
    5: Aead(32, 24, "CHACHAPOLY"),
    6: Aead(16, 12, "CCM"),
    7: Aead(24, 12, "CCM"),
    8: Aead(32, 12, "CCM"),
}


def _known(algorithm: Number) -> Aead | None:
    return AEADS[chosen(algorithm)] if among(algorithm, range(1, len(AEADS) + 1)) else None


def size(of: Callable[[Aead], int], call: Call) -> None:
    aead = _known(call.number("algorithm", size=4))
    call.effects.width = 64
    call.returns(of(aead) if aead else 0)


def setkey(call: Call) -> None:
    key, algorithm = call.pointer("key", 8), call.number("algorithm", size=4)
    data, length = call.pointer("bytes"), call.number("len")
    call.object(key, total := call.size("weft_aead_key"))
    aead, at = _known(algorithm), call.fields("weft_aead_key", key)
    invalid = not aead or some(length != aead.key_bytes, overlap(key, total, data, length))
    if refuses(call, aead.family if aead else None, invalid) or not aead:
        return
    call.object(key, total, is_written=True)
    given = call.input(data, aead.key_bytes)
    # The key before may have been a longer one.
    if aead.family == "GCM":
        gcm.new_key(call, at["gcm"], given, TAG_BYTES)
    elif aead.family == "CCM":
        ccm.new_key(call, at["ccm"], given, TAG_BYTES)
        end = at["ccm"] + call.size("weft_aes_ccm_key")
        call.output(end, zeroes(at["algorithm"] - end))
    else:
        call.output(at["chacha"], given + zeroes(at["algorithm"] - at["chacha"] - given.length))
    call.output(at["algorithm"], encoded(algorithm, 4))


def crypt(opening: bool, call: Call) -> After | None:
    dst, dst_len = call.pointer("dst"), call.number("dst_len")
    src, src_len = call.pointer("src", may_be=[dst]), call.number("src_len")
    ad, ad_len = call.pointer("ad"), call.number("ad_len")
    nonce, nonce_len = call.pointer("nonce"), call.number("nonce_len")
    at = call.fields("weft_aead_key", key := call.pointer("key", 8))
    call.object(key, call.size("weft_aead_key"))
    aead = _known(field(call, "algorithm", at["algorithm"], size=4))
    if not aead:
        refuses(call, None, invalid=False, no_key=True)
        return None

    length = src_len - TAG_BYTES * opening
    needed = length if opening else length + TAG_BYTES
    call.require(no(overlap(dst, needed, at["algorithm"], 4)), "a key that the output spares")
    aes_key: AeadKey | None = None
    too_much_ad: Truth = False
    most = chachapoly.MAX_TEXT_BYTES
    if aead.family == "GCM":
        aes_key, most = gcm.GcmKey(call, at["gcm"]), gcm.MAX_TEXT_BYTES
    elif aead.family == "CCM":
        aes_key, most = ccm.CcmKey(call, at["ccm"]), ccm.max_text_bytes(aead.nonce_bytes)
        too_much_ad = ad_len > ccm.MAX_BYTES
    if aes_key:
        call.require(no(some(aes_key.is_unset, aes_key.tag_len != TAG_BYTES)), "a key from setkey")
    key_bytes = aes_key.size if aes_key else aead.key_bytes
    invalid = some(
        nonce_len != aead.nonce_bytes,
        some(length < 0, length > most, dst_len < needed, too_much_ad),
        some(wraps(call, dst, dst_len), wraps(call, ad, ad_len)),
        cannot_crypt(call, dst, needed, src, src_len, key, key_bytes),
    )
    if refuses(call, aead.family, invalid):
        return None
    message = opening, (dst, src, ad, nonce), src_len, ad_len
    if isinstance(aes_key, gcm.GcmKey):
        return gcm.crypt(call, aes_key.round_keys(), TAG_BYTES, *message)
    if aes_key:
        return ccm.crypt(call, aes_key.round_keys(), TAG_BYTES, aead.nonce_bytes, *message)
    return chachapoly.crypt(call, call.input(at["chacha"], key_bytes), aead.nonce_bytes, *message)


ENTRIES = {
    "weft_aead_key_size": partial(size, lambda aead: aead.key_bytes),
    "weft_aead_nonce_size": partial(size, lambda aead: aead.nonce_bytes),
    "weft_aead_tag_size": partial(size, lambda _: TAG_BYTES),
    "weft_aead_setkey": setkey,
    "weft_aead_seal": partial(crypt, False),
    "weft_aead_open": partial(crypt, True),
}
