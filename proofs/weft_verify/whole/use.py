# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A contract in the place of a function that is called."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any

from ..build import Build, Tier
from ..failure import Property, Refuted
from ..terms import bits
from . import meaning
from .affine import Number, Truth, alike, among, every, one_of, some
from .call import Buffer, Call, Contract
from .facts import proved
from .state import State
from .strings import JUNK, Bytes, Function, Order, decoded, encoded, fits


class Use(Call):
    """The machine is at the function's first instruction."""

    def __init__(self, build: Build, m: State, name: str, offers: Sequence[tuple[Number, str]]):
        super().__init__(build)
        self.m, self.name, self.offers = m, name, offers
        self.position = 0

    def _broken(self, what: str, of: Property = Property.MEMORY_SAFE) -> Refuted:
        return Refuted(f"{self.name}() requires {what}", of)

    def _data(self, at: Number | None, size: int) -> Bytes:
        m, registers = self.m, self.m.architecture.arguments
        if at is None:
            self.position += 1
            if self.position <= len(registers):
                return meaning.stored(
                    bits(m.data(m.registers[registers[self.position - 1]]), 0, 8 * size), size
                )
            at = m.caller_stack_pointer() + 8 * (self.position - len(registers) - 1)
        return m.memory.read(at, size)

    def _value(self, name: str, at: Number | None, size: int, order: Order, secret: bool) -> Number:
        data = self._data(at, size)
        if not secret and order == "little":
            self.m.serial += size
            word = meaning.loaded(data, size, self.m.serial - size + 1)
            return self.m.number(word, f"the {name} of {self.name}()", 8 * size)
        data = meaning.plain(data)
        if not secret and any(run.taint for run in data.runs):
            raise self._broken(f"a public {name}", Property.CONSTANT_TIME)
        if (value := decoded(data, order)) is None:
            raise self._broken(f"a number as its {name}", Property.CORRECT)
        return value

    def pointer(
        self,
        name: str,
        alignment: int = 1,
        *,
        at: Number | None = None,
        may_be: Iterable[Number] = (),
    ) -> Number:
        address = self._value(name, at, 8, "little", secret=False)
        self.require(address % alignment == 0, f"its {name} aligned to {alignment}")
        return address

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
        x = self._value(name, at, size, order, secret)
        if values is not None:
            self.require(among(x, values), f"its {name} in {values}, not {x}")
        return x

    def require(self, condition: Truth, what: str) -> None:
        if self.m.can_break(condition):
            raise self._broken(what)

    def object(self, address: Number, size: Number, is_written: bool = False) -> None:
        assert not is_written, "only the contract of an entry may say so"
        self.m.memory.read(address, size)

    def content(self, address: Number, length: Number) -> Bytes:
        return meaning.plain(self.m.memory.read(address, length))

    def holds(self, address: Number, pattern: Bytes, what: str) -> None:
        if not fits(self.content(address, pattern.length), pattern):
            raise self._broken(what, Property.CORRECT)

    def made_by(
        self, function: Function, address: Number, length: int, *general: Any
    ) -> tuple[Any, ...]:
        result = self.content(address, length).result_of(function)
        if not result or not proved(result[1] == 0):
            raise self._broken(f"a {function.name}", Property.CORRECT)
        return result[0]

    def offer(self, tier: Number, family: str) -> None:
        families = self.build.families
        offered = (
            tier == x for x, other in self.offers if families[other].implies(families[family])
        )
        if not proved(some(tier == 0, *offered)):
            raise self._broken(f"a tier that the CPU has for {family}", Property.ISA)

    def ranked_tier(self, family: str, rank: int = 0) -> Number:
        address = ranking_address(self.build, self.m, family, rank)
        return self._value("tier", address, 4, "little", secret=False)

    def in_section(self, tier: Number) -> None:
        if not proved(self.m.section == tier):
            raise self._broken("another state of the section", Property.ISA)

    def vectors_of(self, tier: Callable[[], Tier]) -> None:
        pass

    def runs_in(self, tier: Tier) -> None:
        if tier.name == "generic":
            return
        section = self.m.section
        fine = []
        for x, family in self.offers:
            able = one_of(x, self.build.families[family].numbers_with(tier))
            fine.append(able if tier.is_scalar else every(able, section == x))
        if not proved(some(*fine)):
            raise self._broken("an open section, in a tier that has its instructions", Property.ISA)

    def found(self, name: str, at: Number, size: int, values: range) -> Number:
        x = values[0] + self.m.fresh(name, 0, len(values) - 1) * values.step
        self.write(at, encoded(x, size))
        return x

    def result(self, name: str, most: int) -> Number:
        self.effects.result = self.m.fresh(name, 0, most)
        return self.effects.result

    def ensure(self, condition: Truth, what: str) -> None:
        self.m.suppose(condition, True)

    def verdict(self, right: Bytes, given: Bytes) -> bool:
        return self.m.reveal((right, given))

    def _check_placement(self, output: Buffer, other: Buffer) -> None:
        memory = self.m.memory
        if any(alike(output.address, each) for each in other.may_overlap):
            return
        (to, _), (base, _) = memory.locate(output.address), memory.locate(other.address)
        if base in memory.regions and to in memory.regions[base].spoiled_by:
            self.require(some(output.length == 0, other.length == 0), "buffers that are apart")
        for address in other.address, *memory.twins_of(other.address):
            if alike(to, memory.locate(address)[0]):
                distance = address - output.address
                placed = (
                    distance == by for at, by in other.may_follow if alike(at, output.address)
                )
                apart = distance >= output.length, -distance >= other.length
                empty = output.length == 0, other.length == 0
                self.require(some(*placed, *apart, *empty), "buffers that are apart")

    def run(self, contract: Contract, rewrite: Callable[[Bytes], Bytes] | None = None) -> None:
        m, effects = self.m, self.effects
        after = contract(self)
        outputs = [each for each in effects.buffers if each.is_output]
        for each in effects.buffers:
            if not each.is_output:
                m.memory.read(each.address, each.length)
        for output, other in product(outputs, effects.buffers):
            if output is not other:
                self._check_placement(output, other)
        if after:
            after()

        for each in outputs:
            m.memory.write(each.address, JUNK(length=each.length))
        for address, data in effects.writes:
            data = rewrite(data) if rewrite else data
            m.memory.place(address, data) if not proved(data.length == 0) else None
        top = m.memory.locate(m.caller_stack_pointer())[1]
        if effects.soils:
            m.memory.soil(top - effects.soils.stop, top - effects.soils.start)
        if effects.wipes:
            m.memory.clean(top - effects.wipes.stop, top - effects.wipes.start)
        if effects.section is not None:
            m.section = effects.section


def ranking_address(build: Build, m: State, family: str, rank: int) -> int:
    index = build.families[family].number * len(build.tier_names) + rank
    return m.memory.image.addresses["weft_ranked_tiers"] + 4 * index
