# SPDX-License-Identifier: GPL-2.0 OR MIT
"""One path through a mode: a machine whose public values need not be known."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from .. import terms, words
from ..architecture import Architecture
from ..build import Tier
from ..cases import Scalar
from ..failure import Property, Refuted, Undecided
from ..machine import RETURNED, Machine
from ..terms import Term, Value
from ..words import Word
from . import meaning
from .affine import Affine, Number, Truth, Within, no, unknown
from .facts import Facts, Impossible, chosen, proved, settled
from .memory import POINTERS, Memory, Region, unsafe
from .strings import Bytes, Taint

# A mode looks at its verdict once or twice. A path that goes on leaking would never end.
MAX_REVEALED = 3

# The stack protector's value, and on arm64 the task, of which a mode reads nothing else.
_CANARY = unknown("the canary", 0, 2**64 - 1)
CANARY = meaning.term_for(_CANARY)
TASK = unknown("the task", 1, 2**64 - 2**16, address=True)


@dataclass(frozen=True)
class Revealed:
    """A path has learnt a bit of secrets, or whether two strings are equal."""

    what: Term | tuple[Bytes, Bytes]
    answer: bool
    address: int


class State(Machine):
    def __init__(self, architecture: Architecture, memory: Memory):
        super().__init__([], [], architecture.sp, [0])
        self.architecture, self.memory, self.facts = architecture, memory, Facts.now
        # The return address of each call that is open, and the trail of its caller.
        self.calls: tuple[tuple[int, dict[int, Any]], ...] = ()
        # What loops.py noted at each instruction that this call has run.
        self.trail: dict[int, Any] = {}
        self.invariants: tuple[Any, ...] = ()
        self.head: int | None = None  # of the loop, if the function repeats
        self.spent_turns = 0  # a mask of those of the loops that it has left
        self.may_join = False  # not just after a split, lest that be undone
        self.contracts_used = 0
        # When its branches compared what, even where the facts left no choice.
        self.tested: tuple[tuple[int, Within], ...] = ()
        # The tier of the open section, which is generic's number if there is none.
        self.section: Number = 0
        self.tier: Tier | None = None  # whose vector instructions may run
        self.revealed: tuple[Revealed, ...] = ()
        self.unknowns = _CANARY.inputs  # a mask of all that it has made
        self.serial = 1

    def fork(self, cases: list[int] | None = None) -> "State":
        twin = State.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.registers, twin.memory = self.registers[:], self.memory.copy()
        return twin

    def fresh(self, name: str, low: int, high: int) -> Affine:
        new = unknown(f"{name} #{self.unknowns.bit_count()}", low, high)
        self.unknowns |= new.inputs
        return new

    def suppose(self, condition: Truth, holds: bool) -> None:
        condition = condition if holds else no(condition)
        if not self.facts.allow(condition):
            raise Impossible
        Facts.now = self.facts = self.facts.given(condition)

    def can_break(self, condition: Truth) -> bool:
        """By all the facts, even those that prove() leaves out. If so, the path now breaks it."""
        if self.facts.prove(condition):
            return False
        breaks = condition is False or self.facts.given(no(condition)).are_possible()
        self.suppose(condition, not breaks)
        return breaks

    def caller_stack_pointer(self) -> Number:
        """At a function's first instruction."""
        pushed = 8 * (self.architecture.link_register is None)
        return self.number(self.registers[self.sp], "the stack pointer") + pushed

    def secret_registers(self, numbers: Iterable[int]) -> list[str]:
        tainted = (
            n for n in numbers if meaning.taint(self.data(self.registers[n])) is Taint.SECRET
        )
        secret = (n for n in tainted if meaning.taint(meaning.narrowed(self.registers[n])))
        return [self.architecture.register_names[n] for n in secret]

    def vague(self, taint: Taint, size: int = 8) -> Term:
        self.serial += 1
        return meaning.vague(taint, self.serial, size)

    def apply(self, function: Callable[..., Word], *args: Scalar) -> Scalar:
        return function(*args)

    def data(self, x: Scalar) -> Value:
        assert isinstance(x, int | Term)
        return x

    def _open(self, x: Scalar, what: str) -> Value:
        value = self.data(x)
        if meaning.taint(value) and meaning.taint(value := meaning.narrowed(value)):
            if meaning.taint(value) is Taint.SECRET:
                raise Refuted(f"{what} depends on a secret", Property.CONSTANT_TIME)
            raise unsafe(f"{what} depends on a value that was never set")
        return value

    def number(self, x: Scalar, what: str, width: int = 64) -> Number:
        if isinstance(x, int):
            return x & terms.ones(width)
        return meaning.value(self._open(terms.bits(self.data(x), 0, width), what), width)

    def reveal(self, what: Term | tuple[Bytes, Bytes]) -> bool:
        """The contract must account for it, as its verdict on a tag."""
        if len(self.revealed) == MAX_REVEALED:
            raise Refuted("a branch depends on a secret", Property.CONSTANT_TIME)
        answer = bool(self.fresh("the verdict", 0, 1))
        self.revealed += (Revealed(what, answer, self.address),)
        return answer

    def condition(self, x: Scalar) -> Scalar:
        bit = self.data(x)
        if meaning.taint(bit) is Taint.SECRET:
            bit = meaning.narrowed(bit)
            if isinstance(bit, Term) and meaning.taint(bit) is Taint.SECRET:
                return int(self.reveal(bit))
        if isinstance(bit, int):
            return bit
        truth = meaning.holds(self._open(bit, "a branch"))
        if isinstance(truth, Within):
            self.tested += ((self.serial, truth),)
        return int(bool(truth))

    def count(self, x: Scalar, width: int) -> Scalar:
        return chosen(self.number(x, "a count of bits", width.bit_length() - 1))

    def public(self, x: Scalar, what: str) -> int:
        """The models of scalar instructions ask this only of a branch's condition."""
        answer = self.condition(x)
        assert isinstance(answer, int)
        return answer

    def enter(self, return_address: int) -> None:
        self.calls += ((return_address, self.trail),)
        self.trail = {}

    def return_to(self, address: Scalar) -> None:
        if not self.calls:
            super().return_to(address)
        elif address != self.calls[-1][0]:
            raise unsafe("it does not return to its caller")
        else:
            self.pc, self.trail = self.calls[-1][0], self.calls[-1][1].copy()
            self.calls = self.calls[:-1]

    @property
    def has_returned(self) -> bool:
        return self.pc == RETURNED

    def realign_stack(self, alignment: int) -> None:
        self.registers[self.sp] = words.and_(self.data(self.registers[self.sp]), -alignment % 2**64)

    def checked_stack_pointer(self, x: Scalar, alignment: int) -> Scalar:
        if self.number(x, "the stack pointer") % alignment != 0:
            raise unsafe("the stack pointer is misaligned")
        return x

    def follow_stack_pointer(self) -> None:
        address = self.number(self.registers[self.sp], "the stack pointer")
        self.registers[self.sp] = meaning.term_for(address)
        self.memory.move_stack_pointer(address)

    def load(self, address: Scalar, size: int, alignment: int = 1) -> Scalar:
        self.serial += size
        where = self.number(address, "an address")
        if meaning.address_part(where) is TASK and size == 8:
            return CANARY
        data = self.memory.read(where, size)
        if size == 8 and (entry := data.result_of(POINTERS)) and proved(entry[1] % 8 == 0):
            return meaning.term_for(self._element(entry[1] // 8, *entry[0][:2]))
        return meaning.loaded(data, size, self.serial - size + 1)

    def _element(self, index: Number, length: Number, lies: Callable[[Number], Truth]) -> Number:
        """An entry of the table becomes an object when it is loaded."""
        index = settled(index)
        address = unknown(name := f"element {index}", 0, 2**64 - 1, address=True)
        self.memory.regions[address] = Region(name, [(0, length)], index=index)
        if not self.unknowns & address.inputs:
            self.unknowns |= address.inputs
            self.suppose(lies(address), True)
        return address

    def store(self, address: Scalar, size: int, value: Scalar, alignment: int = 1) -> None:
        # A push has moved it already.
        if address is self.registers[self.sp]:
            self.follow_stack_pointer()
        word = terms.bits(self.data(value), 0, 8 * size)
        self.memory.write(self.number(address, "an address"), meaning.stored(word, size))

    def load_vector(self, address: Scalar, size: int, alignment: int = 1) -> tuple[Value, ...]:
        raise Undecided("a mode loads a vector", Property.ISA)

    def store_vector(self, address: Scalar, lanes: tuple[Value, ...], alignment: int = 1) -> None:
        raise Undecided("a mode stores a vector", Property.ISA)
