# SPDX-License-Identifier: GPL-2.0 OR MIT
"""<weft/hash.h>, <weft/hmac.h> and <weft/gimli.h>.

weft_hash_init() leaves a state of no message, an update adds to that message, and the final call
gives the digest that weft_hash() would. So the pieces in which a message comes do not matter.
"""

from functools import partial

from ..affine import Number, Truth, among, every, no, some, within
from ..call import Call
from ..facts import chosen, proved, settled
from ..memory import MAX_BUFFER_BYTES
from ..standards import hashes
from ..standards.hashes import DIGEST, OKM, Construction, Hash
from ..strings import INPUT, Bytes, decoded, same, zeroes
from .common import field, overlap, refuses, set_field, wraps
from .hash_cores import GIMLI_BYTES
from .hash_modes import State, digest_lengths, family_of, key_block, key_lengths

HKDF_MAX_BLOCKS = 255

# By enum weft_hash_algorithm.
HASHES = dict(
    enumerate(
        (
            *(Hash(hashes.SHA256, size) for size in (28, 32)),
            *(Hash(hashes.SHA512, size) for size in (48, 64)),
            *(Hash(sponge, bits // 8) for bits, sponge in hashes.SHA3.items()),
            *(Hash(sponge, bits // 4) for bits, sponge in hashes.SHAKE.items()),
            Hash(hashes.BLAKE2S, 32),
            Hash(hashes.BLAKE2B, 64),
            Hash(hashes.MD5, 16),
            Hash(hashes.SHA1, 20),
        ),
        start=1,
    )
)


def is_shake(h: Hash) -> bool:
    return h.construction in hashes.SHAKE.values()


def hash_of(call: Call, algorithm: Number, for_hmac: bool = False) -> Hash | None:
    has_legacy = "weft_md5_block_generic" in call.build.cores_by_name
    if not within(algorithm, 1, len(HASHES) - (0 if has_legacy else 2)):
        return None
    h = HASHES[chosen(algorithm)]
    return None if for_hmac and is_shake(h) else h


def takes(h: Hash, length: Number) -> Truth:
    if isinstance(h.construction, hashes.Blake2):
        return among(length, digest_lengths(h.construction))
    return is_shake(h) or length == h.size


def fails(call: Call, h: Hash | None, invalid: Truth = True) -> bool:
    return refuses(call, family_of(h.construction) if h else None, invalid)


def size(is_of_block: bool, call: Call) -> None:
    h = hash_of(call, call.number("algorithm", size=4))
    call.effects.width = 64
    call.returns(0 if not h else h.construction.block if is_of_block else h.size)


def at_once(call: Call) -> None:
    h, to = hash_of(call, call.number("algorithm", size=4)), call.pointer("digest")
    to_len, data, length = call.number("digest_len"), call.pointer("data"), call.number("len")
    invalid = not h or some(
        no(takes(h, to_len)), wraps(call, to, to_len), wraps(call, data, length)
    )
    if not fails(call, h, invalid) and h:
        call.output(to, h(call.input(data, length, may_overlap=[to]), to_len))


def _is_short_buffer(call: Call, address: Number, length: Number) -> None:
    """A key or a MAC is too short to wrap."""
    call.require(some(length > 64, address + length < 2**64), "a real buffer")


def _name_the_hash(call: Call, context: Number, algorithm: Number, digest_len: Number) -> Number:
    """Returns where its state is."""
    at = call.fields("weft_hash_ctx", context)
    set_field(call, at["algorithm"], algorithm, 4)
    set_field(call, at["digest_len"], digest_len)
    return at["state"]


def init(call: Call) -> None:
    context, algorithm = call.pointer("ctx", 8), call.number("algorithm", size=4)
    digest_len, at, key_len = call.number("digest_len"), call.pointer("key"), call.number("key_len")
    call.object(context, size := call.size("weft_hash_ctx"))
    _is_short_buffer(call, at, key_len)
    if not (h := hash_of(call, algorithm)):
        fails(call, h)
        return
    c = h.construction
    sizes = every(takes(h, digest_len), key_len < len(key_lengths(c)))
    if not fails(call, h, some(no(sizes), overlap(context, size, at, key_len))):
        state = State(call, _name_the_hash(call, context, algorithm, digest_len), c)
        state.start(hashes.initial(c, digest_len, key_len), key_block(c, call.input(at, key_len)))


class Context:
    """A struct weft_hash_ctx that is as the calls left it, or else names no hash."""

    def __init__(self, call: Call, address: Number, for_hmac: bool = False):
        self.at, self.size = call.fields("weft_hash_ctx", address), call.size("weft_hash_ctx")
        call.object(address, self.size)
        self.hash = hash_of(
            call, call.number("algorithm", size=4, at=self.at["algorithm"]), for_hmac
        )
        self.digest_len = call.number("its digest_len", at=self.at["digest_len"])
        if self.hash:
            call.require(takes(self.hash, self.digest_len), "a context that was started")


def update(call: Call) -> None:
    address, data, length = call.pointer("ctx", 8), call.pointer("data"), call.number("len")
    context = Context(call, address)
    h = context.hash
    invalid = not h or some(wraps(call, data, length), overlap(address, context.size, data, length))
    if not fails(call, h, invalid) and h:
        State(call, context.at["state"], h.construction).require().update(call.input(data, length))


def final(call: Call) -> None:
    address, to, length = call.pointer("ctx", 8), call.pointer("digest"), call.number("digest_len")
    context = Context(call, address)
    h, misplaced = (
        context.hash,
        some(wraps(call, to, length), overlap(address, context.size, to, length)),
    )
    if not fails(call, h, not h or some(length != context.digest_len, misplaced)) and h:
        state = State(call, context.at["state"], h.construction).require()
        call.output(to, DIGEST(state.c, state.initial, state.message, length=length))
        state.wipe()
        set_field(call, context.at["algorithm"], 0, 4)


def start_both(call: Call, h: Hash, inner: Number, outer: Number, key: Bytes) -> None:
    for at, pad in zip((inner, outer), hashes.hmac_pads(key), strict=True):
        State(call, at, h.construction).start(hashes.initial(h.construction, h.size), pad)


def hasher(call: Call, for_hmac: bool = False) -> tuple[Hash, Number]:
    """The next argument. Returns its hash, and the length of its digests."""
    at = call.fields("weft_hasher", call.pointer("hasher", 8))
    h = hash_of(call, field(call, "algorithm", at["algorithm"], size=4), for_hmac)
    call.require(h is not None, "a hash that it takes")
    assert h
    length = field(call, "digest_len", at["digest_len"], range(MAX_BUFFER_BYTES + 1))
    call.require(length == h.size if for_hmac else takes(h, length), "a length of its hash")
    call.buffer(at["tier"], 4)
    call.tier(family_of(h.construction), name="the hasher's tier", at=at["tier"])
    call.in_section(0)
    return h, settled(length)


def hmac_start(call: Call) -> None:
    h, _ = hasher(call, for_hmac=True)
    inner, outer = call.pointer("inner", 8), call.pointer("outer", 8)
    key = call.input(call.pointer("key"), call.length("key_len"))
    start_both(
        call, h, inner, outer, (hashes.padded_key if call.is_goal else hashes.hmac_key)(h, key)
    )
    call.effects.unrolls = True


def hmac(call: Call) -> None:
    """Also HKDF-Extract, whose salt is the key."""
    h = hash_of(call, call.number("algorithm", size=4), for_hmac=True)
    to, to_len = call.pointer("mac"), call.number("mac_len")
    pieces = [(call.pointer(name), call.number(f"{name}'s length")) for name in ("data", "key")]
    invalid = not h or some(to_len != h.size, *(wraps(call, *each) for each in pieces))
    if not fails(call, h, invalid) and h:
        text, key = (call.input(*each, may_overlap=[to]) for each in pieces)
        call.output(to, hashes.hmac(h, hashes.hmac_key(h, key), text))


def hmac_init(call: Call) -> None:
    context, algorithm = call.pointer("ctx", 8), call.number("algorithm", size=4)
    key, length, h = call.pointer("key"), call.number("key_len"), hash_of(call, algorithm, True)
    call.object(context, size := call.size("weft_hmac_ctx"))
    invalid = not h or some(wraps(call, key, length), overlap(context, size, key, length))
    if not fails(call, h, invalid) and h:
        at = call.fields("weft_hmac_ctx", context)
        inner = _name_the_hash(call, at["inner"], algorithm, h.size)
        start_both(call, h, inner, at["outer"], hashes.hmac_key(h, call.input(key, length)))


def _key_and_text(call: Call, inner: Number, c: Construction) -> tuple[Bytes, Bytes]:
    if call.is_goal:
        length = call.ghost("its length", range(2**64 - c.block))
        return INPUT("the key", length=c.block), INPUT("the message", length=length)
    message = State(call, inner, c).require().message
    call.require(message.length >= c.block, "a context of HMAC")
    key, _ = hashes.hmac_pads(message[: c.block])
    return key, message[c.block :]


def hmac_final(call: Call) -> None:
    address, to, length = call.pointer("ctx", 8), call.pointer("mac"), call.number("mac_len")
    at, size = call.fields("weft_hmac_ctx", address), call.size("weft_hmac_ctx")
    call.object(address, size)
    _is_short_buffer(call, to, length)
    context = Context(call, at["inner"], for_hmac=True)
    h = context.hash
    if (
        not fails(call, h, not h or some(length != h.size, overlap(address, size, to, length)))
        and h
    ):
        c = h.construction
        key, text = _key_and_text(call, context.at["state"], c)
        inner, outer = hashes.hmac_pads(key)
        State(call, context.at["state"], c).holds(hashes.initial(c, h.size), inner + text)
        State(call, at["outer"], c).holds(hashes.initial(c, h.size), outer)
        call.output(to, hashes.hmac(h, key, text))
        call.output(address, zeroes(size))


def _as_okm(h: Hash, prk: Bytes, info: Bytes, data: Bytes) -> Bytes:
    """T(n) as a part of the OKM. The last byte that its inner hash took says which it may be."""
    outer = data.result_of(DIGEST)
    inner = outer and outer[0][-1][h.construction.block :].result_of(DIGEST)
    n = decoded(inner[0][-1][inner[0][-1].length - 1 :]) if inner else None
    if n is None or not proved(within(n, 1, HKDF_MAX_BLOCKS)):
        return data
    is_block = same(data, hashes.hkdf_block(h, prk, info, n))
    return OKM(h, prk, info, start=(n - 1) * h.size, length=h.size) if is_block else data


def hkdf_expand(call: Call) -> None:
    h = hash_of(call, call.number("algorithm", size=4), for_hmac=True)
    out, prk, info = ((call.pointer(x), call.number(f"{x}_len")) for x in ("out", "prk", "info"))
    misplaced = some(*(wraps(call, *each) for each in (out, prk, info)), overlap(*out, *info))
    invalid = not h or some(prk[1] < h.size, out[1] > HKDF_MAX_BLOCKS * h.size, misplaced)
    if not fails(call, h, invalid) and h:
        inputs = h, hashes.hmac_key(h, call.input(*prk, may_overlap=[out[0]])), call.input(*info)
        call.effects.rewrite = partial(_as_okm, *inputs)
        call.output(out[0], OKM(*inputs, length=out[1]))


def gimli(call: Call) -> None:
    at = call.pointer("state", 4)
    if not refuses(call, "GIMLI", call.number("nr_words") != GIMLI_BYTES // 4):
        call.write(at, hashes.GIMLI(call.input(at, GIMLI_BYTES, output=True), length=GIMLI_BYTES))


MODES = {"weft_hasher_hmac_start": hmac_start}
EXPORTS = {
    "weft_hash_digest_size": partial(size, False),
    "weft_hash_block_size": partial(size, True),
    "weft_hash": at_once,
    "weft_hash_init": init,
    "weft_hash_update": update,
    "weft_hash_final": final,
    "weft_hmac": hmac,
    "weft_hmac_init": hmac_init,
    "weft_hmac_update": update,
    "weft_hmac_final": hmac_final,
    "weft_hkdf_extract": hmac,
    "weft_hkdf_expand": hkdf_expand,
    "weft_gimli": gimli,
}
