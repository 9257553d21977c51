# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The language of contracts.

A contract is a function of a Call. It names the arguments in order, says what it requires of them,
and says what it writes. One text serves two ends. To prove a function, the Call makes any
arguments that the contract allows, and checks the results. Where a function is called, it checks
the arguments, and makes the results.

Results that the contract leaves open are described by a function that it returns.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, ClassVar, TypeAlias

from ..build import Build, Tier
from .affine import Affine, Number, Truth, some
from .facts import chosen
from .meaning import address_part
from .memory import MAX_BUFFER_BYTES
from .strings import Bytes, Function, Order, zeroes

After: TypeAlias = Callable[[], None]


@dataclass(frozen=True)
class Buffer:
    address: Number
    length: Number
    is_output: bool
    # Outputs that may lie in it anywhere, and outputs that may start so many bytes before it.
    may_overlap: Sequence[Number] = ()
    may_follow: Sequence[tuple[Number, int]] = ()


@dataclass
class Effects:
    buffers: list[Buffer] = field(default_factory=list)
    writes: list[tuple[Number, Bytes]] = field(default_factory=list)
    results: Sequence[int] | None = None
    width: int = 32  # of the result
    # A result that the contract leaves open: see result().
    result: Number | None = None
    # Bytes below the caller's stack pointer: those that may get secrets, and those that lose them.
    soils: range = range(0)
    wipes: range = range(0)
    # The section that it leaves, unless that is the one that it found.
    section: Number | None = None
    # Whether loops that use no contract are so short that they need no invariant.
    unrolls: bool = False
    # Whether that is so of the loops that use one.
    unrolls_calls: bool = False
    # Whether paths wait for each other where they meet, to be joined.
    joins: bool = False
    # Whether it pads blocks a word at a time, so that constants next to text count as text.
    has_padding: bool = False
    # Whether paths are joined even though their sections have other amounts of room left.
    forgets_room: bool = False
    # Whether its loop carries the lesser of two numbers, which no one invariant can say.
    keeps_a_minimum: bool = False
    # Whether paths that come to a loop over cores by different ways have the same invariants.
    shares_loops: bool = False
    # Whether it is one loop, whose later turns do what a new call would: see repeats.py.
    repeats: bool = False
    # Of a sequence, which has no code of its own: each function that it calls, with the arguments.
    calls: Sequence[tuple[Any, ...]] = ()
    # Gives what a callee writes in an equal form, of which the loops here can speak.
    rewrite: Callable[[Bytes], Bytes] | None = None


class Call(ABC):
    # Whether its function is being proved, rather than called. A contract may then spell out a
    # result for which callers need only a name.
    is_goal: ClassVar[bool] = False

    def __init__(self, build: Build):
        self.build, self.effects = build, Effects()
        self.given: list[Number] = []  # a goal's arguments

    # What it takes. Without `at`, each of the first two is the next argument.

    @abstractmethod
    def pointer(
        self,
        name: str,
        alignment: int = 1,
        *,
        at: Number | None = None,
        may_be: Iterable[Number] = (),
    ) -> Number:
        """To an object of its own, or else one of `may_be`."""

    def inner_pointer(self, name: str, margin: int) -> Number:
        """The next argument, to an object that may start so many bytes before it."""
        return self.pointer(name)

    @abstractmethod
    def number(
        self,
        name: str,
        values: range | Sequence[int] | None = None,
        *,
        size: int = 8,
        at: Number | None = None,
        order: Order = "little",
        secret: bool = False,
    ) -> Number:
        """One in memory must lie in a buffer."""

    @abstractmethod
    def require(self, condition: Truth, what: str) -> None: ...

    def buffer(
        self,
        address: Number,
        length: Number,
        *,
        output: bool = False,
        may_overlap: Sequence[Number] = (),
        may_follow: Sequence[tuple[Number, int]] = (),
    ) -> None:
        """An output is apart from every other buffer. Unless write() says more, it ends as junk."""
        self.effects.buffers.append(Buffer(address, length, output, may_overlap, may_follow))

    @abstractmethod
    def object(self, address: Number, size: Number, is_written: bool = False) -> None:
        """What a pointer's type promises, even to a call that fails: all of it can be read.

        If it `is_written`, one store may span several of its outputs.
        """

    @abstractmethod
    def content(self, address: Number, length: Number) -> Bytes:
        """Any bytes, of a buffer."""

    @abstractmethod
    def holds(self, address: Number, pattern: Bytes, what: str) -> None: ...

    @abstractmethod
    def made_by(
        self, function: Function, address: Number, length: int, *general: Any
    ) -> tuple[Any, ...]:
        """Requires a whole result of the function, and returns its arguments.

        `general` stands for any of them. A caller's need not look like these.
        """

    @abstractmethod
    def offer(self, tier: Number, family: str) -> None:
        """Requires that this CPU runs the family's cores in that tier."""

    @abstractmethod
    def ranked_tier(self, family: str, rank: int = 0) -> Number:
        """One that the load has chosen."""

    @abstractmethod
    def in_section(self, tier: Number) -> None:
        """Requires an open section of that tier, or none for generic's number."""

    @abstractmethod
    def vectors_of(self, tier: Callable[[], Tier]) -> None:
        """Allows secrets in each vector register that the tier's cores can write."""

    @abstractmethod
    def runs_in(self, tier: Tier) -> None:
        """Requires all that a core of that tier needs."""

    # What it gives.

    def write(self, address: Number, data: Bytes) -> None:
        """To an output. JUNK stands for any bytes, and UNSET for any that are no secret."""
        self.effects.writes.append((address, data))

    def returns(self, *results: int) -> None:
        """One of these."""
        self.effects.results = results

    # These are for the function that the contract returns.

    @abstractmethod
    def found(self, name: str, at: Number, size: int, values: range) -> Number:
        """A public number that it leaves in an output."""

    @abstractmethod
    def result(self, name: str, most: int) -> Number:
        """A public size that it returns."""

    @abstractmethod
    def ensure(self, condition: Truth, what: str) -> None: ...

    @abstractmethod
    def verdict(self, right: Bytes, given: Bytes) -> bool:
        """Whether two tags are equal, which is all that a call may reveal of its secrets."""

    # Shorthands.

    def length(self, name: str) -> Number:
        return self.number(name, range(MAX_BUFFER_BYTES + 1))

    def choice(self, name: str, values: Sequence[int], size: int = 4, **where: Any) -> int:
        """An int, or an enumeration, for which the proof tries each value."""
        return chosen(self.number(name, values, size=size, **where))

    def input(self, address: Number, length: Number, **placement: Any) -> Bytes:
        self.buffer(address, length, **placement)
        return self.content(address, length)

    def output(self, address: Number, data: Bytes) -> None:
        self.buffer(address, data.length, output=True)
        self.write(address, data)

    def tier(
        self, family: str, tries_each: bool = False, name: str = "tier", **where: Any
    ) -> Number:
        """A loop that dispatches on it has simpler invariants if its proof `tries_each`."""
        tier = self.number(name, self.build.families[family].numbers, size=4, **where)
        self.offer(tier, family)
        return self.each(tier) if tries_each else tier

    def erases(self, address: Number, size: Number) -> None:
        self.object(address, size, is_written=True)
        self.write(address, zeroes(size))

    def ghost(self, name: str, values: range) -> Number:
        """A number that no argument holds. Only the contract of an entry may have one."""
        raise NotImplementedError

    def divided(self, x: Number, by: Affine) -> tuple[Number, Number]:
        """The quotient and the remainder. This too is only for an entry."""
        raise NotImplementedError

    def may_overlap(self, address: Number, output: Number) -> None:
        """Of the object that the pointer leads to, whose buffers are already declared."""
        buffers = self.effects.buffers
        for n, each in enumerate(buffers):
            if address_part(each.address) is address_part(address):
                buffers[n] = replace(each, may_overlap=[*each.may_overlap, output])

    def keep_apart(self) -> None:
        """Of a sequence of exports, which would refuse outputs that overlap their other buffers."""
        for a, b in combinations(self.effects.buffers, 2):
            if (a.is_output or b.is_output) and address_part(a.address) is not address_part(
                b.address
            ):
                apart = a.address + a.length <= b.address, b.address + b.length <= a.address
                self.require(some(*apart), "buffers that are apart")

    def each(self, x: Number) -> Number:
        """A proof tries each value in turn. A caller's need not."""
        return x

    def fields(self, structure: str, address: Number) -> dict[str, Number]:
        return {name: address + at for name, at in self.build.layout(structure).items()}

    def size(self, structure: str) -> int:
        return self.build.size_of(structure)


Contract: TypeAlias = Callable[[Call], After | None]
CoreContract: TypeAlias = Callable[[Call, Tier], After | None]
