# SPDX-License-Identifier: GPL-2.0 OR MIT
"""That the pieces in which a message comes do not matter.

Two updates keep the contract of one, and so by induction do any number. A start, one update and a
finish give the standard's result, and leave no secret in the stream or on the stack.
"""

from functools import partial

from ..affine import Number, every, no
from ..call import After, Call, Contract
from ..meaning import is_address
from ..memory import MAX_BUFFER_BYTES
from ..standards import chacha as standard
from ..standards.aes import BLOCK as AES_BLOCK
from ..standards.chacha import BLOCK, KEY_BYTES, TAG_BYTES
from ..strings import UNSET, encoded
from . import cbc, ccm, chacha, chachapoly, cmac, ctr, gcm, poly1305, salsa, xts
from .common import FORGED, text, text_pointers


def twice(function: str, contract: Contract, unit: int, call: Call, fixed: int = 1) -> After | None:
    """Its arguments are so many that stay `fixed`, then pointers or a tier, and a length."""
    after = contract(call)
    call.require(not any(call.effects.results or ()), "a call that it accepts")
    *arguments, length = call.given
    cut = call.ghost("the first piece", range(MAX_BUFFER_BYTES + 1))
    # What XTS steals from must come with the last piece.
    least = AES_BLOCK if "xts" in function else 1
    call.require(every(cut > 0, cut % unit == 0, length - cut >= least), "")
    later = (x + cut if n >= fixed and is_address(x) else x for n, x in enumerate(arguments))
    call.effects.calls = [(function, *arguments, cut), (function, *later, length - cut)]
    return after


def _scratch(call: Call, structure: str) -> Number:
    """A stream, as it would lie on a caller's stack."""
    at, blank = call.pointer("stream", 64), UNSET(length=call.size(structure))
    call.output(at, blank)
    call.holds(at, blank, "")
    call.in_section(0)
    return at


def _parameters(call: Call, structure: str, **values: Number) -> Number:
    address = call.pointer("params", 8)
    call.buffer(address, max(call.build.layout(structure).values()) + 8)
    for name, at in call.fields(structure, address).items():
        call.holds(at, encoded(values[name], 4 if name in ("tier", "variant") else 8), "")
    return address


def chacha_message(call: Call) -> None:
    stream, tier = _scratch(call, "weft_stream"), call.tier("CHACHA", tries_each=True)
    variant, key_at, iv = (
        call.choice("variant", range(len(chacha.VARIANTS))),
        call.pointer("key"),
        call.pointer("iv"),
    )
    (dst, src), length, most = text_pointers(call), call.length("len"), call.length("most")
    call.require(length <= most, "")
    key, nonce, counter = chacha.from_iv(call, variant, call.input(key_at, KEY_BYTES), iv)
    keystream = standard.chacha(key, nonce, BLOCK * counter, length, chacha.VARIANTS[variant][1])
    call.write(dst, text(call, dst, src, length) ^ keystream)
    call.effects.calls = [
        ("weft_chacha_stream_start", stream, tier, variant, key_at, iv, most),
        ("weft_chacha_stream_update", stream, dst, src, length),
        ("weft_chacha_stream_finish", stream),
    ]


def salsa_message(call: Call) -> None:
    stream, tier = _scratch(call, "weft_salsa_stream"), call.tier("CHACHA", tries_each=True)
    variant, key_at, nonce_at = (
        call.choice("variant", range(2)),
        call.pointer("key"),
        call.pointer("nonce"),
    )
    (dst, src), length = text_pointers(call), call.number("len", range(salsa.MAX_BYTES + 1))
    counter, given = call.number("counter"), call.input(nonce_at, salsa.NONCE_SIZES[variant])
    key, nonce = salsa.extended(call.input(key_at, KEY_BYTES), given)
    call.write(
        dst, text(call, dst, src, length) ^ standard.salsa(key, nonce, BLOCK * counter, length)
    )
    params = _parameters(
        call,
        "weft_salsa_params",
        tier=tier,
        variant=variant,
        key=key_at,
        nonce=nonce_at,
        counter=counter,
        len=length,
    )
    call.effects.calls = [
        ("weft_salsa_stream_start", stream, params),
        ("weft_salsa_stream_update", stream, dst, src, length),
        ("weft_salsa_stream_finish", stream),
    ]


def poly1305_message(is_exported: bool, call: Call) -> None:
    ctx, key, data, tag = (
        _scratch(call, "weft_poly1305_ctx"),
        *map(call.pointer, ("key", "data", "tag")),
    )
    message = call.input(data, length := call.length("len"))
    call.output(tag, standard.poly1305(call.input(key, KEY_BYTES), message))
    if is_exported:
        call.ranked_tier("POLY1305")
        call.keep_apart()
        call.returns(0)
        call.effects.calls = [
            ("weft_poly1305_init", ctx, key, KEY_BYTES),
            ("weft_poly1305_update", ctx, data, length),
            ("weft_poly1305_final", ctx, tag, TAG_BYTES),
        ]
    else:
        call.effects.calls = [
            ("weft_poly1305_stream_start", ctx, key),
            ("weft_poly1305_stream_update", ctx, call.tier("POLY1305"), data, length),
            ("weft_poly1305_stream_finish", ctx, tag),
        ]


def chachapoly_message(opening: bool, call: Call) -> After | None:
    stream, tier = (
        _scratch(call, "weft_chachapoly_stream"),
        call.tier("CHACHAPOLY", tries_each=True),
    )
    variant, (dst, src) = call.choice("variant", range(2)), text_pointers(call)
    key_at, nonce_at, ad_at, tag_at = map(call.pointer, ("key", "nonce", "ad", "tag"))
    length = call.number("len", range(chachapoly.MAX_TEXT_BYTES + 1))
    ad = call.input(ad_at, call.length("ad_len"))
    nonce = call.input(nonce_at, chachapoly.NONCE_SIZES[variant])
    key, nonce = standard.aead_key(call.input(key_at, KEY_BYTES), nonce)
    given = text(call, dst, src, length)
    call.write(dst, result := standard.aead_text(key, nonce, given))
    tag = standard.aead_tag(key, nonce, ad, given if opening else result)
    params = _parameters(
        call,
        "weft_chachapoly_params",
        tier=tier,
        variant=variant,
        key=key_at,
        nonce=nonce_at,
        ad_len=ad.length,
        len=length,
    )
    call.effects.calls = [
        ("weft_chachapoly_stream_start", stream, params, int(opening)),
        ("weft_chachapoly_stream_ad", stream, ad_at, ad.length),
        ("weft_chachapoly_stream_update", stream, dst, src, length),
        (f"weft_chachapoly_stream_{'verify' if opening else 'tag'}", stream, tag_at),
    ]
    if not opening:
        call.output(tag_at, tag)
        return None
    theirs = call.input(tag_at, TAG_BYTES)
    return lambda: call.returns(0 if call.verdict(tag, theirs) else FORGED)


def cmac_message(call: Call) -> None:
    ctx, key = _scratch(call, "weft_aes_cmac_ctx"), cmac.CmacKey(call, call.pointer("key", 4))
    data, length, mac = call.pointer("data"), call.length("len"), call.pointer("mac")
    call.require(no(key.is_unset), "")
    call.output(mac, key.cmac(call.input(data, length)))
    call.ranked_tier("CMAC")
    call.keep_apart()
    call.returns(0)
    call.effects.calls = [
        ("weft_aes_cmac_init", ctx, key.address),
        ("weft_aes_cmac_update", ctx, data, length),
        ("weft_aes_cmac_final", ctx, mac, AES_BLOCK),
    ]


# With the unit in which each takes all its pieces but the last.
_UPDATES = {
    "weft_ctr_stream_update": (ctr, AES_BLOCK),
    "weft_xts_stream_update": (xts, AES_BLOCK),
    "weft_cbc_stream_update": (cbc, AES_BLOCK),
    "weft_ccm_stream_ad": (ccm, 1),
    "weft_ccm_stream_update": (ccm, AES_BLOCK),
    "weft_gcm_stream_ad": (gcm, AES_BLOCK),
    "weft_gcm_stream_update": (gcm, AES_BLOCK),
    "weft_chacha_stream_update": (chacha, 1),
    "weft_salsa_stream_update": (salsa, 1),
    "weft_poly1305_stream_update": (poly1305, 1),
    "weft_poly1305_update": (poly1305, 1),
    "weft_chachapoly_stream_ad": (chachapoly, 1),
    "weft_chachapoly_stream_update": (chachapoly, 1),
}

# The exports of the AES modes take a long message through their streams, and so need no more.
SEQUENCES: dict[str, Contract] = {
    "weft_chacha_streamed": chacha_message,
    "weft_salsa_streamed": salsa_message,
    "weft_poly1305_streamed": partial(poly1305_message, False),
    "weft_poly1305_init_to_final": partial(poly1305_message, True),
    "weft_aes_cmac_init_to_final": cmac_message,
    "weft_aes_cmac_update_twice": partial(twice, "weft_aes_cmac_update", cmac.update, 1),
    "weft_cmac_update_twice": partial(twice, "weft_cmac_update", cmac.stream_update, 1, fixed=3),
    "weft_chachapoly_seal_streamed": partial(chachapoly_message, False),
    "weft_chachapoly_open_streamed": partial(chachapoly_message, True),
}
SEQUENCES |= {
    f"{name}_twice": partial(twice, name, file.MODES[name], unit)
    for name, (file, unit) in _UPDATES.items()
}
