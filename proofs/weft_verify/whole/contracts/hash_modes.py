# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Each hash's own mode: sha2.h, sha1.h, md5.h, blake2.h and keccak.h.

A state stands for the message so far. To a caller it is one string, which it can only copy. The
mode's own proofs spell that out, as they do the initial value and the digest.
"""

from collections.abc import Sequence
from functools import partial

from ..affine import Number, round_down
from ..call import Call, Contract
from ..facts import proved
from ..memory import MAX_BUFFER_BYTES
from ..standards import hashes
from ..standards.hashes import DIGEST, KECCAK_BYTES, Blake2, Construction, MerkleDamgard, Sponge
from ..strings import EMPTY, INPUT, JUNK, Bytes, Function, encoded, same, zeroes

# Of a construction, its initial value and a message: any bytes that _spelled_out() allows.
STATE = Function("hash state")

SPONGES = *hashes.SHA3.values(), *hashes.SHAKE.values()


def family_of(c: Construction) -> str:
    return "KECCAK" if isinstance(c, Sponge) else c.name.upper()


def structure_of(c: Construction) -> str:
    return f"weft_{'sha256' if c in (hashes.MD5, hashes.SHA1) else family_of(c).lower()}_state"


def digest_lengths(c: Construction) -> Sequence[int]:
    if isinstance(c, MerkleDamgard):
        return list(c.initial_words)
    if isinstance(c, Blake2):
        return range(1, c.chaining_bytes + 1)
    return (
        range(MAX_BUFFER_BYTES + 1)
        if c in hashes.SHAKE.values()
        else [(KECCAK_BYTES - c.block) // 2]
    )


def key_lengths(c: Construction) -> range:
    return range(c.chaining_bytes + 1 if isinstance(c, Blake2) else 1)


def _spelled_out(call: Call, c: Construction, initial: Bytes, message: Bytes) -> Bytes:
    length = message.length
    whole = c.before_last(length) if isinstance(c, Blake2) else round_down(length, c.block)
    blocks, rest = message[:whole], message[whole:]
    if isinstance(c, Sponge):
        lanes = hashes.sponge_state(c.block, blocks) ^ (rest + zeroes(KECCAK_BYTES - rest.length))
        numbers = {"rate": c.block, "position": length - whole, "suffix": c.suffix}
        fields = {"lanes": lanes} | {name: encoded(x, 1) for name, x in numbers.items()}
    else:
        assert isinstance(c, Blake2 | MerkleDamgard)
        h = (
            c.early(initial, blocks)
            if isinstance(c, Blake2)
            else hashes.chain(c.compress, initial, blocks)
        )
        fields = {"h": h, "count": encoded(length, 8), "buffer": rest}
    state = JUNK(length=call.size(structure_of(c)))
    for name, at in call.build.layout(structure_of(c)).items():
        state = state.overwritten(at, fields[name]) if fields[name].runs else state
    return state


class State:
    """`spells_out` is for the proof of a function that looks inside it."""

    def __init__(self, call: Call, at: Number, c: Construction, spells_out: bool = False):
        self.call, self.at, self.c, self.spells_out = call, at, c, spells_out
        self.size = call.size(structure_of(c))
        self.initial = self.message = EMPTY

    def content(self, message: Bytes) -> Bytes:
        if self.spells_out:
            return _spelled_out(self.call, self.c, self.initial, message)
        return STATE(self.c, self.initial, message, length=self.size)

    def holds(self, initial: Bytes, message: Bytes) -> "State":
        self.initial, self.message = initial, message
        self.call.holds(self.at, self.content(message), f"a state of {self.c}")
        return self

    def require(self) -> "State":
        """Of any message, from any initial value."""
        call, c = self.call, self.c
        if call.is_goal:
            size = c.chaining_bytes if isinstance(c, Blake2 | MerkleDamgard) else 0
            message = INPUT("the message", length=call.ghost("its length so far", range(2**64)))
            # An invariant is easier to guess for each of these cases by itself.
            bool(self.spells_out and message.length % c.block)
            return self.holds(INPUT("the initial value", length=size), message)
        found, self.initial, self.message = call.made_by(STATE, self.at, self.size)
        call.require(found is c, f"a state of {c}")
        return self

    def start(self, initial: Bytes, message: Bytes) -> None:
        self.initial = initial
        self.call.output(self.at, self.content(message))

    def followed_by(self, data: Bytes) -> Bytes:
        self.call.require(self.message.length + data.length < 2**64, "under 2^64 bytes in all")
        return self.message + data

    def update(self, data: Bytes) -> None:
        self.call.output(self.at, self.content(self.followed_by(data)))

    def wipe(self) -> None:
        self.call.output(self.at, zeroes(self.size))


def _initial(call: Call, c: Construction, digest_len: Number, key_len: Number = 0) -> Bytes:
    return (
        c.initial(digest_len, key_len) if call.is_goal else hashes.initial(c, digest_len, key_len)
    )


def _with_padding_named(c: Sponge, message: Bytes, data: Bytes) -> Bytes:
    """Of the state that has just taken the last block."""
    named, outer = c.named_padded(message), Bytes(data.runs[:1]).result_of(hashes.OUTER)
    if not outer or not proved(outer[0][1].length == named.length) or outer[0][1] == named:
        return data
    is_last = same(data, hashes.sponge_state(c.block, c.padded(message)))
    return hashes.sponge_state(c.block, named) if is_last else data


def _digest(call: Call, c: Construction, initial: Bytes, message: Bytes, length: Number) -> Bytes:
    if call.is_goal:
        if isinstance(c, Sponge):
            call.effects.shares_loops = True
            call.effects.rewrite = partial(_with_padding_named, c, message)
        return c.digest(initial, message, length)
    return DIGEST(c, initial, message, length=length)


def _tier(call: Call, c: Construction) -> None:
    call.tier(family_of(c))
    call.in_section(0)
    call.effects.joins = call.effects.has_padding = call.effects.forgets_room = True
    call.effects.keeps_a_minimum = isinstance(c, Sponge)


def _sponge(call: Call) -> Construction:
    """From the next two arguments."""
    rate = call.choice("rate", hashes.RATES, size=1)
    by_suffix = {each.suffix: each for each in SPONGES if each.block == rate}
    return by_suffix[call.choice("suffix", list(by_suffix), size=1)]


def _state(call: Call, c: Construction | None) -> State:
    """The next argument. The state of a sponge says which one it is."""
    at = call.pointer("state", 8)
    if not c and call.is_goal:
        c = SPONGES[call.each(call.ghost("the sponge", range(len(SPONGES))))]  # type: ignore[index]
    elif not c:
        c = call.made_by(STATE, at, call.size("weft_keccak_state"))[0]
        call.require(c in SPONGES, "a sponge")
    assert c
    return State(call, at, c, call.is_goal).require()


def start(c: Construction | None, call: Call) -> None:
    at = call.pointer("state", 8)
    digest_len = call.number("digest_len", digest_lengths(c)) if c else 0
    c, key = c or _sponge(call), EMPTY
    if isinstance(c, Blake2):
        key = call.input(call.pointer("key"), call.number("key_len", key_lengths(c)))
    initial = _initial(call, c, digest_len, key.length)
    State(call, at, c, call.is_goal).start(initial, key_block(c, key))


def key_block(c: Construction, key: Bytes) -> Bytes:
    return key + zeroes(c.block - key.length) if key.length else EMPTY


def update(c: Construction | None, call: Call) -> None:
    state = _state(call, c)
    _tier(call, state.c)
    state.update(call.input(call.pointer("data"), call.length("len")))


def finish(c: Construction | None, call: Call) -> None:
    state = _state(call, c)
    _tier(call, state.c)
    to, length = call.pointer("digest"), call.number("digest_len", digest_lengths(state.c))
    call.output(to, _digest(call, state.c, state.initial, state.message, length))
    state.wipe()


def digest(c: Construction | None, call: Call) -> None:
    _tier(call, c or SPONGES[0])
    c = c or _sponge(call)
    to, length = call.pointer("digest"), call.number("digest_len", digest_lengths(c))
    message = call.input(call.pointer("data"), call.length("len"), may_overlap=[to])
    call.output(to, _digest(call, c, _initial(call, c, length), message, length))


def key_and_text(inner: State, outer: State, is_begun: bool = True) -> tuple[Bytes, Bytes]:
    """Of the two states of an HMAC, from any initial value. The outer one is only read."""
    call, c = inner.call, inner.c
    if call.is_goal:
        assert isinstance(c, MerkleDamgard)
        initial = INPUT("the initial value", length=c.chaining_bytes)
        key = INPUT("the key", length=c.block)
        so_far = call.ghost("its length so far", range(2**64 - c.block)) if is_begun else 0
        # As in State.require().
        bool(inner.spells_out and so_far % c.block)
        text = INPUT("the message", length=so_far)
    else:
        initial, message = inner.require().initial, inner.message
        call.require(message.length >= c.block, "a state of HMAC")
        key, text = hashes.hmac_pads(message[: c.block])[0], message[c.block :]
    inner_pad, outer_pad = hashes.hmac_pads(key)
    inner.holds(initial, inner_pad + text)
    call.buffer(outer.holds(initial, outer_pad).at, outer.size)
    return key, text


def keyed(c: MerkleDamgard, is_begun: bool, call: Call) -> None:
    """From the states after the two padded keys. If the message `is_begun`, the inner has more."""
    inner, outer = (State(call, call.pointer(x, 8), c, call.is_goal) for x in ("inner", "outer"))
    _tier(call, c)
    to, length = call.pointer("mac"), call.number("mac_len", digest_lengths(c))
    data = call.input(call.pointer("data"), call.length("len"), may_overlap=[to])
    key, start = key_and_text(inner, outer, is_begun)
    inner.followed_by(data)
    inner.wipe() if is_begun else call.buffer(inner.at, inner.size)
    h = partial(_digest, call, c, inner.initial, length=length)
    call.output(to, hashes.hmac(h, key, start + data))


_BY_NAME: dict[str, Construction | None] = {"keccak": None} | {
    c.name: c
    for c in (hashes.SHA256, hashes.SHA512, hashes.MD5, hashes.SHA1, hashes.BLAKE2S, hashes.BLAKE2B)
}
MODES: dict[str, Contract] = {
    f"weft_{name}_{step.__name__}": partial(step, c)
    for name, c in _BY_NAME.items()
    for step in (start, update, finish, digest)
} | {
    f"weft_{c.name}_hmac_finish": partial(keyed, c, True)
    for c in (hashes.SHA1, hashes.SHA256, hashes.SHA512)
}
ENTRIES: dict[str, Contract] = {
    f"weft_{c.name}_hmac": partial(keyed, c, False) for c in (hashes.SHA256, hashes.SHA512)
}
