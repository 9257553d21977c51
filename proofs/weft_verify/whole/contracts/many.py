# SPDX-License-Identifier: GPL-2.0 OR MIT
"""weft_hash_many(), hash/many.h and sha2/batch.h.

A function with a loop over messages spells out the digests of its first turn, and names the rest.
By induction, the name then stands for every message's digest.
"""

from collections.abc import Callable
from functools import partial

from ..affine import Affine, Number, Truth, every, no, one_of, some, times
from ..call import After, Call
from ..facts import chosen, proved
from ..memory import ELEMENT, MAX_BUFFER_BYTES, POINTERS
from ..standards import hashes
from ..standards.hashes import DIGEST, Construction, MerkleDamgard
from ..strings import UNSET, Bytes, Function, encoded
from .common import Simd, field, multiples, overlap, pointer_field, refuses, wraps
from .hash import fails, hash_of, hasher, takes
from .hash_cores import lanes_of
from .hash_modes import State, digest_lengths, family_of

SIDE_BY_SIDE = hashes.SHA256, hashes.SHA512
# As many as a table can hold.
COUNTS = range(MAX_BUFFER_BYTES // 8 + 1)

# The digests of the table's messages, one after another: of a construction, its initial value, the
# prefix, the length of a message, and that of a digest.
DIGESTS = Function("digests")


def _is_real(length: Number, address: Number) -> Truth:
    return every(address + length < 2**64, some(length == 0, address > 0))


class Messages:
    """So many entries of the table. A goal's are its first."""

    def __init__(self, call: Call, table: Number, count: Number, length: Number):
        self.call, self.table, self.count, self.length = call, table, count, length
        self.first: Number = 0

    def create(self, lies: Callable[[Number], Truth]) -> "Messages":
        pointers = POINTERS(self.length, lies, self.count, length=8 * self.count)
        self.call.holds(self.table, pointers, "")
        return self

    def require(self) -> "Messages":
        call = self.call
        call.buffer(self.table, 8 * self.count)
        if call.is_goal:
            return self.create(partial(_is_real, self.length))
        if not proved(self.count == 0):
            found = call.content(self.table, 8 * self.count).result_of(POINTERS)
            fits = found and every(found[0][0] == self.length, found[1] % 8 == 0)
            call.require(fits or False, "a table of messages")
            self.first = found[1] // 8 if found else 0
        return self

    def after(self, prefix: State, n: int) -> Bytes:
        return prefix.message + ELEMENT(self.first + n, length=self.length)

    def digests(self, prefix: State, size: Number, count: Number) -> Bytes:
        """Of the first `count`."""
        args = prefix.c, prefix.initial, prefix.message, self.length, size
        return DIGESTS(*args, start=times(self.first, size), length=times(count, size))

    def write(
        self, to: Number, prefix: State, size: Number, turn: int, digest: Callable[..., Bytes]
    ) -> None:
        """A turn of the function's loop takes up to `turn` messages."""
        call, named = self.call, self.digests(prefix, size, self.count)
        done = 0
        if call.is_goal:
            call.effects.repeats = True
            done = turn if self.count > turn else chosen(self.count)
            rest = named.length - size * done
            call.require(rest >= 0 if self.count > done else rest == 0, "the rules of products")
        call.buffer(to, named.length, output=True)
        for n in range(done):
            call.write(to + size * n, digest(prefix.initial, self.after(prefix, n), size))
        call.write(to + size * done, named[size * done :])


def _prefix(
    call: Call, at: Number, c: Construction, length: Number, spells_out: bool = False
) -> State:
    state = State(call, at, c, spells_out).require()
    call.buffer(at, state.size)
    call.require(state.message.length + length < 2**64, "under 2^64 bytes in all")
    return state


class Batch:
    """The next argument, a struct weft_sha2_batch."""

    def __init__(self, call: Call, c: MerkleDamgard, runs_cores: bool = False):
        build, family = call.build, f"{family_of(c)}_MANY"
        address = call.pointer("batch", build.limit("SHA2_SCRATCH_ALIGNMENT"))
        self.call, self.c, self.at = call, c, call.fields("weft_sha2_batch", address)
        simd = Simd(call, self.at["simd"], family)
        self.after = simd.carry(looks_inside=runs_cores)

        widths = {n: lanes_of(each, c.word) for n, each in build.families[family].tiers.items()}
        self.lanes = chosen(field(call, "lanes", self.at["lanes"], sorted(set(widths.values()))))
        suited = (n for n, lanes in widths.items() if lanes == self.lanes)
        call.require(one_of(simd.wanted, suited), "as many lanes as its tier has")

        call.buffer(self.h(0), self.lanes * c.chaining_bytes, output=True)
        call.output(self.at["blocks"], UNSET(length=8 * self.lanes))
        if self.lanes * c.word <= build.limit("SHA2_NARROW_BYTES"):
            blank = UNSET(length=build.limit("SHA2_LANES_SCRATCH_BYTES"))
            call.output(self.at["scratch"], blank)
            call.holds(self.at["scratch"], blank, "no secret in its scratch")
        call.effects.unrolls = call.effects.unrolls_calls = True

    def h(self, lane: int) -> Number:
        return self.at[f"{self.c.name}_h"] + lane * self.c.chaining_bytes

    def messages(self, counts: range, spells_out: bool = False) -> tuple[State, Messages]:
        """From the next two arguments."""
        call = self.call
        table, count = call.pointer("messages", 8), call.number("count", counts)
        length = field(call, "len", self.at["len"], range(MAX_BUFFER_BYTES + 1))
        at = pointer_field(call, "prefix", self.at["prefix"], 8)
        call.buffer(self.at["staged"], self.lanes * self.c.block, output=True)
        messages = Messages(call, table, count, length).require()
        return _prefix(call, at, self.c, length, spells_out), messages


def many_stage(c: MerkleDamgard, call: Call) -> None:
    block = call.pointer("block", 8)
    prefix = call.fields(f"weft_{c.name}_state", call.pointer("prefix", 8))
    before = field(call, "count", prefix["count"])
    message = call.input(call.pointer("message"), call.length("len"))
    call.require(before + message.length < 2**64, "under 2^64 bytes in all")
    rest = call.input(prefix["buffer"], before % c.block) + message
    blocks = rest + c.padding(before + message.length)
    at = call.number("at", multiples(c.block, 0, 2**58))
    call.require(at < blocks.length, "a block that the lane has")
    call.output(block, blocks[at : at + c.block])
    call.effects.joins = call.effects.has_padding = True


def many_compress(c: MerkleDamgard, call: Call) -> After | None:
    batch = Batch(call, c, runs_cores=True)
    length = call.number("len", multiples(c.block, c.block, MAX_BUFFER_BYTES))
    for n in range(batch.lanes):
        blocks = call.input(call.pointer(f"lane {n}", at=batch.at["blocks"] + 8 * n), length)
        h = call.content(batch.h(n), c.chaining_bytes)
        call.write(batch.h(n), hashes.chain(c.compress, h, blocks))
    call.effects.repeats = True
    return batch.after


def many_batch(c: MerkleDamgard, call: Call) -> After | None:
    batch = Batch(call, c)
    prefix, messages = batch.messages(range(1, batch.lanes + 1), call.is_goal)
    for n in range(chosen(messages.count)):
        call.write(batch.h(n), c.last_chaining_value(prefix.initial, messages.after(prefix, n)))
    return batch.after


def many_batches(c: MerkleDamgard, call: Call) -> After | None:
    batch, to = Batch(call, c), call.pointer("digests")
    size = call.choice("digest_len", digest_lengths(c), size=8)
    prefix, messages = batch.messages(COUNTS[1:])
    messages.write(to, prefix, size, batch.lanes, c.digest)
    return batch.after


def side_by_side(call: Call) -> After:
    h, _ = hasher(call)
    call.require(h.construction in SIDE_BY_SIDE, "SHA-2")
    call.tier(f"{family_of(h.construction)}_MANY", tries_each=True)
    state, at = call.pointer("prefix", 8), call.fields("weft_hash_batch", call.pointer("batch", 8))
    for name in "messages", "count", "digests":
        call.buffer(at[name], 8, output=True)
    table = call.pointer("messages", 8, at=at["messages"])
    to = call.pointer("digests", at=at["digests"])
    count = call.number("count", COUNTS, at=at["count"])
    length = field(call, "len", at["len"], range(MAX_BUFFER_BYTES + 1))
    prefix = _prefix(call, state, h.construction, length)
    messages = Messages(call, table, count, length).require()
    call.buffer(to, count * h.size, output=True)
    call.effects.unrolls = call.effects.unrolls_calls = True

    def after() -> None:
        taken = count - call.found("count", at["count"], 8, COUNTS)
        call.ensure(taken >= 0, "no more messages than it found")
        call.write(at["messages"], encoded(table + 8 * taken, 8))
        call.write(at["digests"], encoded(to + h.size * taken, 8))
        call.write(to, messages.digests(prefix, h.size, taken))

    return after


def one_by_one(call: Call) -> None:
    h, size = hasher(call)
    state, to = call.pointer("prefix", 8), call.pointer("digests")
    table = call.pointer("messages", 8)
    count, length = call.number("count", COUNTS), call.length("len")
    prefix = _prefix(call, state, h.construction, length)

    def digest(initial: Bytes, message: Bytes, size: Number) -> Bytes:
        return DIGEST(h.construction, initial, message, length=size)

    Messages(call, table, count, length).require().write(to, prefix, size, 1, digest)


def _is_placed(length: Number, digests: tuple[Number, Number], address: Number) -> Truth:
    return every(_is_real(length, address), no(overlap(*digests, address, length)))


def _has_misplaced(call: Call, messages: Messages, digests: tuple[Number, Number]) -> bool:
    """Makes any table, which has either a first message that wraps or overlaps, or none."""
    table, count, length = messages.table, messages.count, messages.length
    call.buffer(table, 8 * count)
    placed = call.ghost("the messages before a misplaced one", COUNTS)
    call.require(every(placed <= count, some(placed == 0, length <= MAX_BUFFER_BYTES)), "")
    lies = partial(_is_placed, length, digests)
    if placed == count:
        messages.create(lies)
        return False
    Messages(call, table, placed, length).create(lies)
    at = call.pointer("the misplaced message", at=table + 8 * placed)
    call.require(bool(wraps(call, at, length)) or overlap(*digests, at, length), "")
    return True


def export(call: Call) -> None:
    algorithm = call.number("algorithm", size=4)
    digests = (call.pointer("digests"), call.number("digests_len"))
    start, table = (call.pointer("prefix"), call.number("prefix_len")), call.pointer("messages", 8)
    count, length, (to, total) = call.number("count"), call.number("len"), digests
    if not count:
        refuses(call, None, not hash_of(call, algorithm) or total != 0)
        return

    assert isinstance(count, Affine)
    call.require(table > 0, "a real buffer")
    (size, rest), messages = call.divided(total, count), Messages(call, table, count, length)
    misplaced = wraps(call, table, 8 * count) or _has_misplaced(call, messages, digests)
    invalid = some(
        rest != 0, wraps(call, *start), wraps(call, *digests), overlap(*digests, table, 8 * count)
    )
    h = None if misplaced or invalid else hash_of(call, algorithm)
    if fails(call, h, not h or no(takes(h, size))) or not h:
        return

    # The code tells the usual size from the others, and then multiplies by a constant.
    c, size = h.construction, h.size if size == h.size else size
    call.effects.unrolls_calls = True
    call.require(total == times(count, size), "the rules of products")
    if c in SIDE_BY_SIDE:
        ranks = range(len(call.build.families[family := f"{family_of(c)}_MANY"].tiers))
        *_, last = (call.ranked_tier(family, rank) for rank in ranks)
        call.require(last == 0, "a ranking that ends with generic")
    prefix = State(call, 0, c)
    prefix.initial, prefix.message = hashes.initial(c, size), call.input(*start, may_overlap=[to])
    call.output(to, messages.digests(prefix, size, count))


MODES = {
    f"weft_{c.name}_{step.__name__}": partial(step, c)
    for c in SIDE_BY_SIDE
    for step in (many_stage, many_compress, many_batch, many_batches)
} | {"weft_hasher_side_by_side": side_by_side, "weft_hasher_one_by_one": one_by_one}
EXPORTS = {"weft_hash_many": export}
