# SPDX-License-Identifier: GPL-2.0 OR MIT
"""CBC with HMAC: the headers of generic/cbc-hmac, and <weft/aes-cbc-hmac.h>."""

from functools import partial

from ...build import Tier
from ..affine import Number, among, no, one_of, some, within
from ..call import After, Call, Contract, CoreContract
from ..facts import chosen
from ..memory import MAX_BUFFER_BYTES
from ..standards import aes, hashes
from ..standards.aes import BLOCK
from ..standards.hashes import Hash, MerkleDamgard
from ..strings import INPUT, Bytes, zeroes
from .aes import KEY_SIZES, Key, new_key, schedule
from .cbc import WHOLE_BLOCKS
from .common import (
    FORGED,
    cannot_crypt,
    field,
    multiples,
    overlap,
    pointer_field,
    refuses,
    set_field,
    text,
    text_pointers,
    wraps,
)
from .hash import hash_of, start_both
from .hash_modes import State, family_of, key_and_text
from .sequences import twice

MIN_TAG_BYTES = 10
CONSTRUCTIONS = hashes.SHA1, hashes.SHA256, hashes.SHA512


def _interleaved_family(c: hashes.Construction) -> str:
    return f"CBC_{family_of(c)}"


def _hash_of(call: Call, algorithm: Number) -> Hash | None:
    """SHA-1, SHA-256, SHA-384 or SHA-512."""
    h = hash_of(call, algorithm)
    return h if h and h.construction in CONSTRUCTIONS and h.size != 28 else None


def _required_hash(call: Call, algorithm: Number) -> Hash:
    h = _hash_of(call, algorithm)
    call.require(h is not None, "a hash that it takes")
    assert h
    return h


def cipher_core(c: MerkleDamgard, call: Call, tier: Tier, is_one_block: bool = False) -> None:
    keys, (dst, src) = schedule(call, call.pointer("schedule", 4)), text_pointers(call)
    length = c.block if is_one_block else call.number("len", multiples(BLOCK, BLOCK, c.block))
    plaintext, iv = text(call, dst, src, length), call.pointer("chain")
    results = aes.cbc(keys, call.input(iv, BLOCK, output=True), plaintext, decrypting=False)
    for at, result in zip((dst, iv), results, strict=True):
        call.write(at, result)


def both_core(c: MerkleDamgard, call: Call, tier: Tier) -> None:
    cipher_core(c, call, tier, is_one_block=True)
    at, block = call.pointer("h", c.word), call.input(call.pointer("block"), c.block)
    call.write(at, hashes.chain(c.compress, call.input(at, c.chaining_bytes, output=True), block))


def _encrypts(
    call: Call, state: State, keys: Bytes, chain: Number, lengths: range, may_decline: bool
) -> After:
    """The last three arguments. It returns how much of the ciphertext the state has taken."""
    (dst, src), length = text_pointers(call), call.number("len", lengths)
    iv = call.input(chain, BLOCK, output=True)
    ciphertext, next_iv = aes.cbc(keys, iv, text(call, dst, src, length), decrypting=False)
    before = call.content(dst, length)
    state.followed_by(ciphertext)
    call.buffer(state.at, state.size, output=True)

    def after() -> None:
        taken = call.result("count of bytes taken", lengths[-1])
        call.ensure(taken <= length, "a count within the text")
        declines = may_decline and not taken
        call.write(dst, before if declines else ciphertext)
        call.write(chain, iv if declines else next_iv)
        call.write(state.at, state.content(state.message + ciphertext[:taken]))

    return after


def interleave(c: MerkleDamgard, call: Call) -> After:
    state = State(call, call.pointer("state", 8), c, call.is_goal).require()
    job = call.fields("weft_cbc_hash_job", call.pointer("job", 8))
    call.buffer(job["tier"], 4)
    call.require(call.tier(_interleaved_family(c), at=job["tier"]) != 0, "a tier with its cores")
    call.in_section(0)
    keys = schedule(call, pointer_field(call, "forward", job["forward"], 4))
    lengths = multiples(BLOCK, 0, call.build.limit("SECTION_BYTES"))
    call.effects.joins = True
    chain = pointer_field(call, "chain", job["chain"])
    return _encrypts(call, state, keys, chain, lengths, may_decline=True)


class Params:
    """struct weft_cbc_hmac_params, and the hash of its key."""

    def __init__(self, call: Call, address: Number):
        self.call, self.at = call, call.fields("weft_cbc_hmac_params", address)
        key = pointer_field(call, "key", self.at["key"], 8)
        self.key = call.fields("weft_aes_cbc_hmac_key", key)
        self.hash = _required_hash(call, field(call, "hash", self.key["hash"], size=4))
        self.c = self.hash.construction

    def tier(self, name: str, family: str) -> None:
        at = self.call.fields("weft_cbc_hmac_tiers", self.at["tiers"])[name]
        self.call.buffer(at, 4)
        self.call.tier(family, name=f"{name} tier", at=at)


def _stream(call: Call) -> tuple[dict[str, Number], Params, State]:
    """The next argument."""
    at = call.fields("weft_cbc_hmac_stream", call.pointer("stream", 8))
    params = Params(call, pointer_field(call, "params", at["params"], 8))
    params.tier("hash", family_of(params.c))
    call.in_section(0)
    return at, params, State(call, at["inner"], params.c)


def start(call: Call) -> None:
    at = call.fields("weft_cbc_hmac_stream", call.pointer("stream", 8))
    params = Params(call, address := call.pointer("params", 8))
    keyed = State(call, params.key["inner"], params.c, call.is_goal).require()
    call.buffer(keyed.at, keyed.size)
    call.require(keyed.message.length % params.c.block == 0, "a state with an empty buffer")
    State(call, at["inner"], params.c, call.is_goal).start(keyed.initial, keyed.message)
    call.output(at["chain"], call.input(call.pointer("iv"), BLOCK))
    set_field(call, at["params"], address)


def absorb(call: Call) -> None:
    _, _, state = _stream(call)
    state.require().update(call.input(call.pointer("data"), call.length("len")))


def encrypt(call: Call) -> After:
    at, params, state = _stream(call)
    params.tier("cipher", "CBC")
    params.tier("interleaved", _interleaved_family(params.c))
    keys = schedule(call, call.fields("weft_aes_key", params.key["cipher"])["forward"])
    return _encrypts(call, state.require(), keys, at["chain"], WHOLE_BLOCKS, may_decline=False)


def _end(call: Call) -> tuple[Bytes, Number]:
    """Returns the tag, and where the caller's is."""
    _, params, state = _stream(call)
    at, size = params.at, params.hash.size
    key, so_far = key_and_text(state, State(call, params.key["outer"], params.c))
    data = call.input(call.pointer("data"), call.length("len"))
    trailer_len = field(call, "trailer_len", at["trailer_len"], range(MAX_BUFFER_BYTES + 1))
    data += call.input(pointer_field(call, "trailer", at["trailer"]), trailer_len)
    state.followed_by(data)
    state.wipe()
    h = partial(hashes.DIGEST, params.c, state.initial, length=size)
    tag_len = field(call, "tag_len", at["tag_len"], range(size + 1))
    call.effects.joins = True
    return hashes.hmac(h, key, so_far + data)[:tag_len], call.pointer("tag")


def tag(call: Call) -> None:
    right, at = _end(call)
    call.output(at, right)


def verify(call: Call) -> After:
    right, at = _end(call)
    given, call.effects.unrolls = call.input(at, right.length), True
    return lambda: call.returns(0 if not right.length or call.verdict(right, given) else FORGED)


def _new_mac_key(call: Call, address: Number, algorithm: Number, h: Hash, key: Bytes) -> None:
    """The key before may have had a longer state."""
    at = call.fields("weft_aes_cbc_hmac_key", address)
    call.object(at["inner"], at["hash"] - at["inner"], is_written=True)
    start_both(call, h, at["inner"], at["outer"], hashes.hmac_key(h, key))
    used = State(call, at["inner"], h.construction).size
    for state in at["inner"], at["outer"]:
        call.output(state + used, zeroes(at["outer"] - at["inner"] - used))
    set_field(call, at["hash"], algorithm, 4)


def expand_mac_key(call: Call) -> None:
    tier, key = call.number("hash_tier", size=4), call.pointer("key", 8)
    h = _required_hash(call, algorithm := call.number("hash", size=4))
    family = family_of(h.construction)
    call.require(one_of(tier, call.build.families[family].numbers), "a tier of its hash")
    call.offer(tier, family)
    call.in_section(0)
    _new_mac_key(call, key, algorithm, h, call.input(call.pointer("bytes"), call.length("len")))


def _rank_tiers(call: Call) -> None:
    for c in CONSTRUCTIONS:
        call.ranked_tier(family_of(c))
        call.ranked_tier(_interleaved_family(c))


def setkey(call: Call) -> None:
    key, algorithm = call.pointer("key", 8), call.number("hash", size=4)
    cipher, mac = ((call.pointer(x), call.number(f"{x}_len")) for x in ("cipher_key", "mac_key"))
    tag_len, h = call.number("tag_len"), _hash_of(call, algorithm)
    call.object(key, size := call.size("weft_aes_cbc_hmac_key"))
    _rank_tiers(call)
    invalid = not h or some(
        no(among(cipher[1], KEY_SIZES)),
        no(within(tag_len, MIN_TAG_BYTES, h.size)),
        wraps(call, *mac),
        *(overlap(key, size, *each) for each in (cipher, mac)),
    )
    if not refuses(call, "CBC", invalid) and h:
        at = call.fields("weft_aes_cbc_hmac_key", key)
        new_key(call, at["cipher"], call.input(cipher[0], chosen(cipher[1])))
        _new_mac_key(call, key, algorithm, h, call.input(*mac))
        set_field(call, at["tag_len"], tag_len)


class CbcHmacKey(Key):
    def __init__(self, call: Call, address: Number):
        self.at = call.fields("weft_aes_cbc_hmac_key", address)
        self.size = call.size("weft_aes_cbc_hmac_key")
        super().__init__(call, address, self.size, self.at["cipher"])
        self.tag_len = field(call, "its tag_len", self.at["tag_len"], range(65))

    def mac(self, message: Bytes) -> Bytes:
        """Requires the rest of what a setkey leaves."""
        call, at = self.call, self.at
        h = _required_hash(call, field(call, "its hash", at["hash"], size=4))
        call.require(within(self.tag_len, MIN_TAG_BYTES, h.size), "a key from setkey")
        c, key = h.construction, INPUT("HMAC's key", length=h.construction.block)
        for name, pad in zip(("inner", "outer"), hashes.hmac_pads(key), strict=True):
            State(call, at[name], c).holds(hashes.initial(c, h.size), pad)
        return hashes.hmac(h, key, message)[: self.tag_len]


def export(opening: bool, call: Call) -> After | None:
    (dst, src), src_len = text_pointers(call), call.number("src_len")
    ad, iv, trailer = ((call.pointer(x), call.number(f"{x}_len")) for x in ("ad", "iv", "trailer"))
    key = CbcHmacKey(call, address := call.pointer("key", 8))
    length = src_len - key.tag_len if opening else src_len
    dst_len = length if opening else length + key.tag_len
    invalid = some(
        some(iv[1] != BLOCK, length < 0, length % BLOCK != 0),
        some(wraps(call, *ad), wraps(call, *trailer), overlap(dst, dst_len, *trailer)),
        cannot_crypt(call, dst, dst_len, src, src_len, address, key.size),
    )
    _rank_tiers(call)
    if refuses(call, "CBC", invalid, key.is_unset):
        return None
    header = call.input(*ad, may_overlap=[dst])
    first_iv = call.input(iv[0], BLOCK, may_overlap=[dst])
    given = call.input(src, src_len, may_follow=[(dst, 0)])
    call.buffer(dst, dst_len, output=True)
    keys = key.for_direction(key.at["cipher"], opening)
    result, _ = aes.cbc(keys, first_iv, given[:length], opening)
    ciphertext = given[:length] if opening else result
    right = key.mac(header + first_iv + ciphertext + call.input(*trailer))
    if not opening:
        call.write(dst, result + right)
        return None
    before = call.content(dst, length)

    def after() -> None:
        is_right = call.verdict(right, given[length:])
        call.returns(0 if is_right else FORGED)
        call.write(dst, result if is_right else before)

    return after


CORES: dict[str, CoreContract] = {
    **{f"cbc_{c.name}_both": partial(both_core, c) for c in CONSTRUCTIONS},
    **{f"cbc_{c.name}_cipher": partial(cipher_core, c) for c in CONSTRUCTIONS},
}
MODES: dict[str, Contract] = {
    **{f"weft_cbc_{c.name}_interleave": partial(interleave, c) for c in CONSTRUCTIONS},
    **{f"weft_cbc_hmac_{step.__name__}": step for step in (start, absorb, encrypt, tag, verify)},
}
ENTRIES = {"weft_cbc_hmac_expand_mac_key": expand_mac_key}
EXPORTS = {
    "weft_aes_cbc_hmac_setkey": setkey,
    "weft_aes_cbc_hmac_seal": partial(export, False),
    "weft_aes_cbc_hmac_open": partial(export, True),
}
SEQUENCES = {"weft_cbc_hmac_absorb_twice": partial(twice, "weft_cbc_hmac_absorb", absorb, 1)}
