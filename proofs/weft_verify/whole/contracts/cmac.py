# SPDX-License-Identifier: GPL-2.0 OR MIT
"""CBC-MAC and CMAC: generic/aes/{cores,cbc-mac,cmac}.h and <weft/aes-cmac.h>."""

from ...build import Tier
from ..affine import Number, among, no, round_down, some
from ..call import After, Call
from ..facts import chosen
from ..standards import aes
from ..standards.aes import BLOCK
from ..strings import EMPTY, Bytes, encoded, zeroes
from .aes import KEY_SIZES, Key, new_schedule, schedule
from .cbc import WHOLE_BLOCKS, core_lengths
from .common import Simd, generic_spills, overlap, refuses, wraps


def chains(call: Call, keys: Bytes, at: Number, blocks: Bytes) -> None:
    call.write(at, aes.cbc_mac(keys, blocks, call.input(at, BLOCK, output=True)))


def core(call: Call, tier: Tier) -> None:
    keys, data = schedule(call, call.pointer("forward", 4)), call.pointer("data")
    blocks = call.input(data, call.number("len", core_lengths(tier)))
    chains(call, keys, call.pointer("mac"), blocks)
    generic_spills(call, tier)


def subkeys_core(call: Call, tier: Tier) -> None:
    to, block = call.pointer("subkeys"), call.input(call.pointer("block"), BLOCK)
    call.output(to, aes.cmac_subkeys(block))
    generic_spills(call, tier)


class State:
    """struct weft_cbc_mac_state: the chain of the message's first blocks, and the rest of it."""

    def __init__(self, call: Call, address: Number):
        self.call, self.address = call, address
        self.at = call.fields("weft_cbc_mac_state", address)
        self.size, self.most = (
            call.size("weft_cbc_mac_state"),
            call.build.limit("CBC_MAC_HELD_BYTES"),
        )
        call.buffer(address, self.size, output=True)

    def require(self) -> "State":
        call, at = self.call, self.at
        self.y = call.content(at["mac"], BLOCK)
        buffered = call.number("buffered", range(self.most + 1), at=at["buffered"])
        self.held = call.content(at["buffer"], buffered)
        return self

    def leave(self, y: Bytes, held: Bytes) -> None:
        self.call.write(self.at["mac"], y)
        self.call.write(self.at["buffer"], held)
        self.call.write(self.at["buffered"], encoded(held.length, 8))

    def absorb(self, keys: Bytes, data: Bytes) -> None:
        both = self.held + data
        taken = round_down(both.length - 1, self.most) if both.length > self.most else 0
        self.leave(aes.cbc_mac(keys, both[:taken], self.y), both[taken:])

    def wipe(self) -> None:
        self.call.write(self.address, zeroes(self.size))


def blocks(call: Call) -> After | None:
    simd, keys = call.pointer("simd", 8), schedule(call, call.pointer("forward", 4))
    at, data = call.pointer("mac"), call.pointer("data")
    chains(call, keys, at, call.input(data, call.number("len", WHOLE_BLOCKS)))
    call.effects.repeats = True
    return Simd(call, simd, "CBC").carry(looks_inside=True)


def absorb(call: Call) -> After | None:
    simd, keys = call.pointer("simd", 8), schedule(call, call.pointer("forward", 4))
    state = State(call, call.pointer("state", 8)).require()
    state.absorb(keys, call.input(call.pointer("data"), call.length("len")))
    call.effects.joins = call.effects.unrolls_calls = True
    return Simd(call, simd, "CBC").carry()


def _new_key(call: Call, address: Number, key: Bytes) -> None:
    at, keys = call.fields("weft_aes_cmac_key", address), aes.expand(key)
    new_schedule(call, at["cipher"], keys, clears_the_rest=True)
    call.output(at["subkeys"], _subkeys(keys))


def _subkeys(keys: Bytes) -> Bytes:
    return aes.cmac_subkeys(aes.cipher(keys, zeroes(BLOCK)))


def expand_key(call: Call) -> None:
    call.tier("CMAC")
    call.in_section(0)
    key, data = call.pointer("key", 4), call.pointer("bytes")
    call.object(key, call.size("weft_aes_cmac_key"))
    _new_key(call, key, call.input(data, call.choice("len", KEY_SIZES, size=8)))


def _stream(call: Call) -> tuple[dict[str, Number], Bytes, State]:
    """From the first three arguments: the key's fields, its round keys, and the state."""
    call.tier("CMAC")
    call.in_section(0)
    at = call.fields("weft_aes_cmac_key", call.pointer("key", 4))
    return at, schedule(call, at["cipher"]), State(call, call.pointer("state", 8)).require()


def stream_update(call: Call) -> None:
    _, keys, state = _stream(call)
    state.absorb(keys, call.input(call.pointer("data"), call.length("len")))


def stream_finish(call: Call) -> None:
    at, keys, state = _stream(call)
    data, length, to = call.pointer("data"), call.length("len"), call.pointer("mac")
    message = state.held + call.input(data, length, may_overlap=[to])
    call.output(to, aes.cmac(keys, call.input(at["subkeys"], 2 * BLOCK), message, state.y))
    state.wipe()


class CmacKey(Key):
    def __init__(self, call: Call, address: Number):
        self.address, self.size = address, call.size("weft_aes_cmac_key")
        self.at = call.fields("weft_aes_cmac_key", address)
        super().__init__(call, address, self.size, self.at["cipher"])

    def round_keys(self) -> Bytes:
        return self.keys(self.at["cipher"])

    def cmac(self, message: Bytes, y: Bytes | None = None) -> Bytes:
        keys = self.round_keys()
        self.call.holds(self.at["subkeys"], _subkeys(keys), "a key from setkey")
        return aes.cmac(keys, _subkeys(keys), message, y)


def setkey(call: Call) -> None:
    key, data, length = call.pointer("key", 4), call.pointer("bytes"), call.number("len")
    call.object(key, size := call.size("weft_aes_cmac_key"))
    invalid = some(no(among(length, KEY_SIZES)), overlap(key, size, data, length))
    if not refuses(call, "CMAC", invalid):
        _new_key(call, key, call.input(data, chosen(length)))


def export(call: Call) -> None:
    to, mac_len = call.pointer("mac"), call.number("mac_len")
    data, length = call.pointer("data"), call.number("len")
    key = CmacKey(call, call.pointer("key", 4))
    call.require(to + BLOCK < 2**64, "a real buffer")
    overlaps = overlap(to, BLOCK, key.address, key.size)
    invalid = some(mac_len != BLOCK, wraps(call, data, length), overlaps)
    if not refuses(call, "CMAC", invalid, key.is_unset):
        call.output(to, key.cmac(call.input(data, length, may_overlap=[to])))


def _context(call: Call) -> tuple[Number, int, dict[str, Number]]:
    address, size = call.pointer("ctx", 8), call.size("weft_aes_cmac_ctx")
    call.object(address, size)
    return address, size, call.fields("weft_aes_cmac_ctx", address)


def init(call: Call) -> None:
    (address, size, at), key = _context(call), CmacKey(call, call.pointer("key", 4))
    if not refuses(call, None, overlap(address, size, key.address, key.size), key.is_unset):
        State(call, at["state"]).leave(zeroes(BLOCK), EMPTY)
        call.output(at["key"], call.content(key.address, key.size))


def update(call: Call) -> None:
    (address, size, at), data, length = _context(call), call.pointer("data"), call.number("len")
    key = CmacKey(call, at["key"])
    invalid = some(key.is_unset, wraps(call, data, length), overlap(address, size, data, length))
    if not refuses(call, "CMAC", invalid):
        State(call, at["state"]).require().absorb(key.round_keys(), call.input(data, length))


def final(call: Call) -> None:
    (address, size, at), to, mac_len = _context(call), call.pointer("mac"), call.number("mac_len")
    key = CmacKey(call, at["key"])
    call.require(to + BLOCK < 2**64, "a real buffer")
    invalid = some(key.is_unset, mac_len != BLOCK, overlap(to, BLOCK, address, size))
    if not refuses(call, "CMAC", invalid):
        state = State(call, at["state"]).require()
        call.output(to, key.cmac(state.held, state.y))
        call.erases(address, size)


CORES = {"cbc_mac": core, "cmac_subkeys": subkeys_core}
MODES = {
    "weft_cbc_mac_blocks": blocks,
    "weft_cbc_mac_absorb": absorb,
    "weft_cmac_expand_key": expand_key,
    "weft_cmac_update": stream_update,
    "weft_cmac_finish": stream_finish,
}
ENTRIES = {"weft_aes_cmac_final": final}
EXPORTS = {
    "weft_aes_cmac_setkey": setkey,
    "weft_aes_cmac": export,
    "weft_aes_cmac_init": init,
    "weft_aes_cmac_update": update,
}
