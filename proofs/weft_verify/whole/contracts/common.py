# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What many contracts say: of sections, of the stack, and of an export's arguments."""

from errno import EBADMSG, EINVAL, ENOKEY
from functools import partial
from typing import Any

from ...build import Tier
from ...residue import CORE_FRAME_BYTES
from ..affine import Number, Truth, every, one_of, some
from ..call import After, Call
from ..kernel import guard
from ..memory import MAX_BUFFER_BYTES
from ..strings import UNSET, Bytes, Function, Taint, encoded, zeroes

INVALID, NO_KEY, FORGED = -EINVAL, -ENOKEY, -EBADMSG

# Of a family and a tier: any struct weft_simd that Simd.require() allows. Its section then goes by
# a number that no tier has, so that a goal can neither use it nor open another.
_CARRIED, _ANY_SECTION = Function("state of the sections", taint=Taint.FOREIGN), 255


def multiples(unit: int, first: int, last: int) -> range:
    return range(first, last + 1, unit)


def spills(call: Call, depth: int = CORE_FRAME_BYTES) -> None:
    """It may leave secrets on the stack, where a wipe from the same frame would reach them."""
    call.effects.soils = range(call.build.architecture.wipe_gap, depth)


def generic_spills(call: Call, tier: Tier) -> None:
    if tier.name == "generic":
        spills(call)


def text_pointers(call: Call) -> tuple[Number, Number]:
    """The next two arguments, dst and src, in place or apart."""
    dst = call.pointer("dst")
    return dst, call.pointer("src", may_be=[dst])


def text(call: Call, dst: Number, src: Number, length: Number, **placement: Any) -> Bytes:
    """Returns src's bytes. The caller says what dst gets."""
    call.buffer(dst, length, output=True)
    follows = [(dst, 0), *placement.pop("may_follow", ())]
    return call.input(src, length, may_follow=follows, **placement)


def field(call: Call, name: str, at: Number, values: Any = None, **how: Any) -> Number:
    """A number in a structure, which is only read unless it is an `output`."""
    call.buffer(at, how.get("size", 8), output=how.pop("output", False))
    return call.number(name, values, at=at, **how)


def pointer_field(call: Call, name: str, at: Number, alignment: int = 1) -> Number:
    call.buffer(at, 8)
    return call.pointer(name, alignment, at=at)


def set_field(call: Call, at: Number, x: Number, size: int = 8) -> None:
    call.output(at, encoded(x, size))


class Simd:
    """A struct weft_simd that a stream carries from call to call."""

    def __init__(self, call: Call, at: Number, family: str):
        self.call, self.at = call, call.fields("weft_simd", at)
        self.rooms = range(call.build.limit("SECTION_BYTES") + 1)
        self.family, self.start = family, at
        self.wanted: Number = 0

    def _has_no_secret(self) -> None:
        self.call.output(self.start, anything := UNSET(length=self.call.size("weft_simd")))
        self.call.holds(self.start, anything, "no secret in its section's state")

    def require(self) -> "Simd":
        """Its section may be open or closed, with any room."""
        call, at = self.call, self.at
        self._has_no_secret()
        self.wanted = call.tier(self.family, at=at["wanted"], tries_each=True)
        self.tier = call.number("section", range(len(call.build.tier_names)), size=4, at=at["tier"])
        self.room = call.number("room", self.rooms, at=at["room"])
        call.require(some(self.tier == 0, self.tier == self.wanted), "the tier that it wants")
        call.in_section(self.tier)
        if self.tier:
            call.holds(at["guard"], guard(call.build), "the guard of the open section")
        return self

    def carry(self, looks_inside: bool = False) -> After | None:
        """As require() and ensure. A goal that only hands it on need not tell its states apart."""
        call, size = self.call, self.call.size("weft_simd")
        if call.is_goal and not looks_inside:
            self.wanted = call.ghost("tier", range(len(call.build.tier_names)))
            call.require(one_of(self.wanted, call.build.families[self.family].numbers), "")
            call.holds(self.start, _CARRIED(self.family, self.wanted, length=size), "")
        elif call.is_goal or not call.content(self.start, size).result_of(_CARRIED):
            return self.require().ensure
        else:
            family, self.wanted = call.made_by(_CARRIED, self.start, size)
            call.require(family == self.family, "the sections of its own family")
        call.offer(self.wanted, self.family)
        call.in_section(_ANY_SECTION)
        call.output(self.start, call.content(self.start, size))
        return None

    def hand_on(self, wanted: Number) -> After | None:
        """As create() and ensure, for callers that only carry it from here to close()."""
        call, size = self.create(wanted).call, self.call.size("weft_simd")
        if call.is_goal:
            return self.ensure
        call.write(self.start, _CARRIED(self.family, wanted, length=size))
        call.effects.section = _ANY_SECTION
        return None

    def close(self) -> After:
        """Of a function that takes it in any state, carried or not."""
        self.carry(looks_inside=True)
        return partial(self.ensure, closed=True)

    def create(self, wanted: Number) -> "Simd":
        self._has_no_secret()
        self.call.in_section(0)
        self.wanted = wanted
        return self

    def ensure(self, closed: bool = False) -> None:
        call, at = self.call, self.at
        call.write(at["wanted"], encoded(self.wanted, 4))
        is_open = not closed and call.found("section", at["tier"], 4, range(64)) != 0
        tier = self.wanted if is_open else 0
        call.ensure(tier != 0 if is_open else True, "a section of a tier with vectors")
        call.write(at["tier"], encoded(tier, 4))
        if tier:
            call.write(at["guard"], guard(call.build))
        call.effects.section = tier
        call.found("room", at["room"], 8, self.rooms)


def wraps(call: Call, address: Number, length: Number) -> Truth:
    """The kernel has the top of the address space, so a buffer that is too long for that wraps."""
    call.require(some(address + length >= 2**64, length <= MAX_BUFFER_BYTES), "a real buffer")
    return address + length >= 2**64


def overlap(a: Number, a_length: Number, b: Number, b_length: Number) -> Truth:
    return every(a_length > 0, b_length > 0, a < b + b_length, b < a + a_length)


def cannot_crypt(
    call: Call,
    dst: Number,
    dst_length: Number,
    src: Number,
    src_length: Number,
    key: Number,
    size: int,
) -> Truth:
    """A cipher works in place or apart, and reads its key throughout."""
    return some(
        wraps(call, dst, dst_length),
        wraps(call, src, src_length),
        overlap(dst, dst_length, key, size),
        every(dst != src, overlap(dst, dst_length, src, src_length)),
    )


def refuses(
    call: Call, family: str | None, invalid: Truth, no_key: Truth = False, tries_each: bool = False
) -> bool:
    """Whether an export must fail, and so write nothing. Of two errors, it may give either."""
    call.in_section(0)
    tier = call.ranked_tier(family) if family else 0
    errors = [error for error, applies in ((INVALID, invalid), (NO_KEY, no_key)) if applies]
    call.returns(*errors or [0])
    if tries_each and not errors:
        call.each(tier)
    return bool(errors)


def opened(call: Call, dst: Number, plaintext: Bytes, right: Bytes, given: Bytes) -> After:
    """Of any AEAD. After a wrong tag the plaintext is zeroed."""

    def after() -> None:
        is_right = call.verdict(right, given)
        call.returns(0 if is_right else FORGED)
        call.write(dst, plaintext if is_right else zeroes(plaintext.length))

    return after


def verified(call: Call, right: Bytes, at: Number, closed: After) -> After:
    """Of the end of an AEAD's stream, which compares its tag with the one there."""
    given, call.effects.unrolls = call.input(at, right.length), True

    def after() -> None:
        closed()
        call.returns(0 if call.verdict(right, given) else FORGED)

    return after
