# SPDX-License-Identifier: GPL-2.0 OR MIT
"""CBC, with stealing or ESSIV: generic/aes/cores.h, generic/aes/cbc.h and <weft/aes-cbc.h>."""

from collections.abc import Callable
from functools import partial

from ...build import Tier
from ..affine import Number, among, no, some
from ..call import After, Call, Contract
from ..facts import chosen
from ..memory import MAX_BUFFER_BYTES
from ..standards import aes, hashes
from ..standards.aes import BLOCK
from ..strings import UNSET, Bytes
from .aes import KEY_SIZES, Key, new_key, new_schedule, schedule
from .common import (
    Simd,
    cannot_crypt,
    field,
    generic_spills,
    multiples,
    overlap,
    pointer_field,
    refuses,
    set_field,
    text,
    text_pointers,
)

WHOLE_BLOCKS = multiples(BLOCK, 0, MAX_BUFFER_BYTES)


def core_lengths(tier: Tier) -> range:
    most = tier.aes_group_bytes if tier.name == "generic" else tier.section_bytes
    return multiples(BLOCK, BLOCK, most)


def _chain(
    call: Call, keys: Bytes, at: Number, dst: Number, given: Bytes, decrypting: bool, steals: bool
) -> None:
    """From the IV at `at`, which becomes the next one."""
    mode = aes.cts if steals else aes.cbc
    result, iv = mode(keys, call.input(at, BLOCK, output=True), given, decrypting)
    call.write(dst, result)
    call.write(at, iv)


def core(decrypting: bool, call: Call, tier: Tier) -> None:
    keys, (dst, src) = schedule(call, call.pointer("schedule", 4)), text_pointers(call)
    given = text(call, dst, src, call.number("len", core_lengths(tier)))
    _chain(call, keys, call.pointer("chain"), dst, given, decrypting, steals=False)
    generic_spills(call, tier)


def _flag(call: Call, name: str, at: dict[str, Number]) -> bool:
    return bool(field(call, name, at[name], range(2), size=1))


class Params:
    """struct weft_cbc_params, but for whether it steals."""

    def __init__(self, call: Call):
        self.call = call
        self.at = at = call.fields("weft_cbc_params", address := call.pointer("params", 8))
        call.buffer(address, size := call.size("weft_cbc_params"))
        call.holds(address, UNSET(length=size), "no secret in the padding of its params")
        self.tier, self.decrypting = call.tier("CBC", at=at["tier"]), _flag(call, "decrypting", at)
        key = call.fields("weft_aes_key", pointer_field(call, "key", at["key"], 4))
        self.schedule = key["inverse" if self.decrypting else "forward"]

    def first_iv(self, iv: Bytes) -> Bytes:
        at = pointer_field(self.call, "iv_key", self.at["iv_key"], 4)
        return aes.cipher(schedule(self.call, at, "the IV's rounds"), iv) if at != 0 else iv


def stream_start(call: Call) -> After:
    at, params = call.fields("weft_cbc_stream", call.pointer("stream", 8)), Params(call)
    call.output(at["chain"], params.first_iv(call.input(call.pointer("iv"), BLOCK)))
    set_field(call, at["schedule"], params.schedule)
    set_field(call, at["decrypting"], int(params.decrypting), 1)
    return Simd(call, at["simd"], "CBC").create(params.tier).ensure


def stream_piece(steals: bool, call: Call) -> After | None:
    at = call.fields("weft_cbc_stream", call.pointer("stream", 8))
    dst, src = text_pointers(call)
    length = call.number("len", range(BLOCK + 1, 2 * BLOCK + 1) if steals else WHOLE_BLOCKS)
    keys = schedule(call, pointer_field(call, "schedule", at["schedule"], 4))
    given = text(call, dst, src, call.each(length) if steals else length)
    _chain(call, keys, at["chain"], dst, given, _flag(call, "decrypting", at), steals)
    call.effects.repeats = not steals
    call.effects.unrolls = steals
    return Simd(call, at["simd"], "CBC").carry(looks_inside=True)


def stream_finish(call: Call) -> After:
    at = call.fields("weft_cbc_stream", call.pointer("stream", 8))
    call.output(call.pointer("iv"), call.input(at["chain"], BLOCK, output=True))
    call.write(at["chain"], UNSET(length=BLOCK))
    return partial(Simd(call, at["simd"], "CBC").require().ensure, closed=True)


def crypt(call: Call) -> None:
    params, at, (dst, src) = Params(call), call.pointer("iv"), text_pointers(call)
    length, steals = call.length("len"), _flag(call, "steals", params.at)
    call.require(length >= BLOCK if steals else length % BLOCK == 0, "a length that it can take")
    call.in_section(0)
    keys, given = schedule(call, params.schedule), text(call, dst, src, length, may_overlap=[at])
    iv = params.first_iv(call.input(at, BLOCK, output=True))
    result, iv = (aes.cts if steals else aes.cbc)(keys, iv, given, params.decrypting)
    call.write(dst, result)
    call.write(at, iv)


def essiv_setkey(call: Call) -> None:
    key, data, length = call.pointer("key", 4), call.pointer("bytes"), call.number("len")
    call.object(key, size := call.size("weft_aes_essiv_key"))
    call.ranked_tier("SHA256")
    invalid = some(no(among(length, KEY_SIZES)), overlap(key, size, data, length))
    if not refuses(call, "CBC", invalid):
        at, given = call.fields("weft_aes_essiv_key", key), call.input(data, chosen(length))
        new_key(call, at["data"], given)
        salt = hashes.DIGEST(hashes.SHA256, hashes.initial(hashes.SHA256, 32, 0), given, length=32)
        new_schedule(call, at["sector"], aes.expand(salt))


def export(steals: bool, decrypting: bool, call: Call) -> None:
    (dst, src), length = text_pointers(call), call.number("len")
    iv, iv_length, at = call.pointer("iv"), call.number("iv_len"), call.pointer("key", 4)
    key = Key(call, at, size := call.size("weft_aes_key"), at)
    call.object(iv, BLOCK)
    invalid = some(
        iv_length != BLOCK,
        length < BLOCK if steals else length % BLOCK != 0,
        cannot_crypt(call, dst, length, src, length, at, size),
        overlap(iv, BLOCK, at, size),
        overlap(iv, BLOCK, dst, length),
    )
    if not refuses(call, "CBC", invalid, key.is_unset):
        keys = key.for_direction(at, decrypting)
        given = text(call, dst, src, length, may_overlap=[iv])
        _chain(call, keys, iv, dst, given, decrypting, steals)


def essiv(decrypting: bool, call: Call) -> None:
    (dst, src), length = text_pointers(call), call.number("len")
    sector, sector_length = call.pointer("sector"), call.number("sector_len")
    at = call.fields("weft_aes_essiv_key", where := call.pointer("key", 4))
    key = Key(call, where, size := call.size("weft_aes_essiv_key"), at["data"])
    overlaps = cannot_crypt(call, dst, length, src, length, where, size)
    invalid = some(sector_length != BLOCK, length % BLOCK != 0, overlaps)
    if not refuses(call, "CBC", invalid, key.is_unset):
        sector_keys = schedule(call, at["sector"], rounds=14)
        iv = aes.cipher(sector_keys, call.input(sector, BLOCK, may_overlap=[dst]))
        keys = key.for_direction(at["data"], decrypting)
        call.write(dst, aes.cbc(keys, iv, text(call, dst, src, length), decrypting)[0])


_DIRECTIONS = {"encrypt": False, "decrypt": True}
_KINDS: dict[str, Callable[[bool, Call], None]] = {
    "cbc": partial(export, False),
    "cts": partial(export, True),
    "essiv": essiv,
}

CORES = {f"cbc_{name}": partial(core, decrypting) for name, decrypting in _DIRECTIONS.items()}
MODES = {
    "weft_cbc_stream_update": partial(stream_piece, False),
    "weft_cbc_stream_steal": partial(stream_piece, True),
    "weft_cbc_crypt": crypt,
}
ENTRIES = {"weft_cbc_stream_start": stream_start, "weft_cbc_stream_finish": stream_finish}
EXPORTS: dict[str, Contract] = {"weft_aes_essiv_setkey": essiv_setkey} | {
    f"weft_aes_{mode}_{name}": partial(contract, decrypting)
    for mode, contract in _KINDS.items()
    for name, decrypting in _DIRECTIONS.items()
}
