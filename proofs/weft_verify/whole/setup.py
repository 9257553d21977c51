# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A contract as the goal of a proof: any call that it allows, and the check of each return."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from .. import terms
from ..build import Build, Tier
from ..failure import Property, Refuted, Undecided
from . import meaning, verdicts
from .affine import (
    Affine,
    Number,
    Truth,
    Unknown,
    alike,
    among,
    divided,
    every,
    inputs_in,
    mask_of,
    some,
    unknown,
    within,
)
from .call import After, Call, Contract
from .facts import Facts, chosen, proved
from .memory import MAX_BUFFER_BYTES, STACK, Region, Span, add_span, lies_in, unsafe
from .state import State
from .strings import Bytes, Function, Order, Taint, encoded, fits
from .use import ranking_address


class Setup(Call):
    is_goal = True

    def __init__(self, build: Build, m: State, is_export: bool):
        super().__init__(build)
        self.m, self.is_export = m, is_export
        self.arguments: list[terms.Value] = []
        self.offers: list[tuple[Number, str]] = []
        self.after: After | None = None
        self._accounted_for = self._has_started = False
        self._region(0, "the module's variables")

    def _region(self, base: Number, name: str) -> Region:
        region = self.m.memory.regions[base] = Region(name)
        self.m.memory.contents[base] = region.original()
        return region

    def _unknown(self, name: str, low: int, high: int, **kind: bool) -> Number:
        new = unknown(name, low, high, **kind)
        assert not self.m.unknowns & new.inputs, f"the contract has two of {name}"
        self.m.unknowns |= new.inputs
        return new

    def _give(self, x: Number, at: Number | None, size: int, order: Order = "little") -> None:
        if at is not None:
            self.m.memory.place(at, encoded(x, size, order))
        else:
            self.given.append(x)
            # The ABI leaves the upper half of a 32-bit argument undefined, and Clang sets a bool's.
            width = max(8 * size, 32)
            # Terms can then tell that small arguments, shifted and ORed, have no bit in common.
            if size == 8 and not mask_of(x) & Unknown.addresses and proved(within(x, 0, 255)):
                width = 8
            low, high = meaning.term_for(x, width), self.m.vague(Taint.FOREIGN, 4)
            self.arguments.append(low if size == 8 else terms.join([low, high], 32))

    def pointer(
        self,
        name: str,
        alignment: int = 1,
        *,
        at: Number | None = None,
        may_be: Iterable[Number] = (),
    ) -> Number:
        address = self._unknown(name, 0, (2**64 - 1) // alignment, address=True) * alignment
        self._region(address, name).may_be = list(may_be)
        self._give(address, at, 8)
        return address

    def inner_pointer(self, name: str, margin: int) -> Number:
        start = self._unknown(name, 0, 2**64 - 1 - margin, address=True)
        self._region(start, name)
        self._give(start + margin, None, 8)
        return start + margin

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
        values = range(1 << 8 * size) if values is None else values
        if isinstance(values, range):
            # Counted from 0, it keeps a large constant out of the solver's way.
            first = values[0] if values[0] % values.step or values[0] >= 2**32 else 0
            label = (
                name if (first, values.step) == (0, 1) else f"({name} - {first}) / {values.step}"
            )
            low, high = ((end - first) // values.step for end in (values[0], values[-1]))
            x = self._unknown(label, low, high, secret=secret) * values.step + first
        else:
            x = self._unknown(name, min(values), max(values))
            self.require(among(x, values), "")
        self._give(x, at, size, order)
        return x

    def require(self, condition: Truth, what: str) -> None:
        assert not self._has_started, "a contract may assume nothing of a return"
        self.m.suppose(condition, True)

    def buffer(self, address: Number, length: Number, **placement: Any) -> None:
        super().buffer(address, length, **placement)
        base, start = self.m.memory.locate(address)
        region, each = self.m.memory.regions[base], self.effects.buffers[-1]
        assert not (each.is_output and region.may_be), "only an input may lie in another buffer"
        for spans in (region.readable, region.writable)[: 1 + each.is_output]:
            add_span(spans, start, start + length)
        others = (self.m.memory.locate(other)[0] for other in each.may_overlap)
        region.spoiled_by |= {other for other in others if other is not base}
        if mask_of(address):
            # An empty buffer may be NULL, or anywhere else.
            self.require(every(length >= 0, length <= MAX_BUFFER_BYTES), "")
            self.require(every(address + length < 2**64, some(length == 0, address > 0)), "")

    def content(self, address: Number, length: Number) -> Bytes:
        return meaning.plain(self.m.memory.peek(address, length))

    def holds(self, address: Number, pattern: Bytes, what: str) -> None:
        self.m.memory.place(address, pattern)

    def made_by(
        self, function: Function, address: Number, length: int, *general: Any
    ) -> tuple[Any, ...]:
        self.m.memory.place(address, function(*general, length=length))
        return general

    def object(self, address: Number, size: Number, is_written: bool = False) -> None:
        base, start = self.m.memory.locate(address)
        self.m.memory.regions[base].readable.append((start, start + size))
        self.m.memory.regions[base].writable += [(start, start + size)] * is_written
        self.require(address + size < 2**64, "")

    def ghost(self, name: str, values: range) -> Number:
        return self._unknown(name, values[0], values[-1])

    def divided(self, x: Number, by: Affine) -> tuple[Number, Number]:
        quotient, rest, relation = divided(x, by)
        self.m.unknowns |= inputs_in(mask_of(quotient) | mask_of(rest))
        self.require(relation, "")
        return quotient, rest

    def may_overlap(self, address: Number, output: Number) -> None:
        super().may_overlap(address, output)
        base, to = (self.m.memory.locate(each)[0] for each in (address, output))
        self.m.memory.regions[base].spoiled_by.add(to)

    def each(self, x: Number) -> Number:
        return chosen(x)

    def offer(self, tier: Number, family: str) -> None:
        self.offers.append((tier, family))

    def ranked_tier(self, family: str, rank: int = 0) -> Number:
        address = ranking_address(self.build, self.m, family, rank)
        self.buffer(address, 4)
        values = self.build.families[family].numbers
        tier = self.number(f"tier {rank} of {family}", values, size=4, at=address)
        self.offer(tier, family)
        return tier

    def in_section(self, tier: Number) -> None:
        self.m.section = tier

    def vectors_of(self, tier: Callable[[], Tier]) -> None:
        architecture, lanes = self.m.architecture, self.m.architecture.vector_lanes
        count, written = architecture.vectors_written(tier().features)
        self.m.tier, self.m.vectors = tier(), []
        for n in range(architecture.vector_count):
            secret = range(architecture.callee_saved_lanes.get(n, 0), written if n < count else 0)
            taints = (Taint.SECRET if i in secret else Taint.FOREIGN for i in range(lanes))
            self.m.vectors.append(tuple(self.m.vague(taint, 4) for taint in taints))

    def runs_in(self, tier: Tier) -> None:
        raise Undecided("a core is proved by itself")

    def found(self, name: str, at: Number, size: int, values: range) -> Number:
        data = self.m.memory.peek(at, size)
        x = self.m.number(meaning.loaded(data, size, self.m.serial + 1), f"its {name}", 8 * size)
        self.ensure(among(x, values), f"its {name} in {values}")
        return x

    def result(self, name: str, most: int) -> Number:
        x = self.m.number(self.m.registers[self.m.architecture.result], f"its {name}")
        self.ensure(x <= most, f"its {name} up to {most}")
        return x

    def ensure(self, condition: Truth, what: str) -> None:
        if self.m.can_break(condition):
            raise Refuted(f"it does not leave {what}")

    def verdict(self, right: Bytes, given: Bytes) -> bool:
        self._accounted_for = True
        return verdicts.verdict(self.m.revealed, right, given)

    def _check_placements(self) -> None:
        """An export must refuse any overlap that its proof does not cover."""
        memory, buffers = self.m.memory, self.effects.buffers
        for output, other in product((each for each in buffers if each.is_output), buffers):
            (to, _), (base, _) = memory.locate(output.address), memory.locate(other.address)
            distance = other.address - output.address
            apart = distance >= output.length, -distance >= other.length
            in_place = (other.address == twin for twin in memory.twins_of(other.address))
            covered = to is base or alike(base, 0) or to in memory.regions[base].spoiled_by
            covered = covered or (other.is_output and base in memory.regions[to].spoiled_by)
            empty = output.length == 0, other.length == 0
            if not covered and not proved(some(*apart, *empty, *in_place)):
                names = " and ".join(memory.regions[each].name for each in (to, base))
                raise Undecided(f"its contract does not say what happens if {names} overlap")

    def start(self, contract: Contract) -> None:
        m, architecture = self.m, self.m.architecture
        self.after = contract(self)
        m.memory.has_padding = self.effects.has_padding
        if self.is_export:
            self._check_placements()

        # A mode may be called after a core, and an export only by a caller with no secret of ours.
        taint = Taint.FOREIGN if self.is_export else Taint.SECRET
        m.registers = [
            m.vague(taint if n in architecture.caller_saved else Taint.FOREIGN)
            for n in range(len(architecture.register_names))
        ]
        m.return_address = m.vague(Taint.FOREIGN)
        unit = architecture.stack_alignment
        top = STACK + self._unknown("the stack's skew", 0, 64 // unit - 1) * unit
        on_stack = self.arguments[len(architecture.arguments) :]
        for register, argument in zip(architecture.arguments, self.arguments, strict=False):
            m.registers[register] = argument
        for n, argument in enumerate(on_stack):
            m.memory.place(top + 8 * n, meaning.stored(argument, 8))
        # A function owns its arguments on the stack.
        span: list[Span] = [(0, m.memory.locate(top)[1] + 8 * len(on_stack))]
        m.memory.regions[STACK] = Region("the stack", span, span)

        if architecture.link_register is None:
            top -= 8
            m.memory.place(top, meaning.stored(m.return_address, 8))
        else:
            m.registers[architecture.link_register] = m.return_address
        m.registers[m.sp], m.memory.floor = meaning.term_for(top), m.memory.locate(top)[1]
        self.first, self._has_started = m.fork(), True

    def check(self, end: State) -> None:
        """Of a state at the function's return."""
        before = self.effects
        self.m, self._accounted_for = end, False
        self.effects = replace(before, writes=before.writes[:])
        try:
            if self.after:
                self.after()
            if end.revealed and not self._accounted_for:
                message = "a branch or a flag depends on a secret"
                raise Refuted(message, Property.CONSTANT_TIME, end.revealed[0].address)
            self._check_convention()
            self._check_results()
            self._check_residue()
        finally:
            self.effects = before

    def _check_convention(self) -> None:
        end, first, architecture = self.m, self.first, self.m.architecture
        changed = [
            n for n in architecture.preserved_by_modes if end.registers[n] is not first.registers[n]
        ]
        if end.number(end.registers[end.sp], "the stack pointer") != first.caller_stack_pointer():
            changed.append(end.sp)
        if changed:
            names = ", ".join(architecture.register_names[n] for n in changed)
            raise unsafe(f"it does not preserve {names}")
        section = first.section if self.effects.section is None else self.effects.section
        if not proved(end.section == section):
            raise Refuted("it leaves the section in another state than it should", Property.ISA)

    def _check_results(self) -> None:
        end, effects = self.m, self.effects
        if effects.results is not None:
            result = end.number(end.registers[end.architecture.result], "the result", effects.width)
            right = [each % (1 << effects.width) for each in effects.results]
            if end.can_break(among(result, right)):
                raise Refuted(f"it does not return {' or '.join(map(str, effects.results))}")
        for address, right_bytes in effects.writes:
            if not fits(found := self.content(address, right_bytes.length), right_bytes):
                base, start = end.memory.locate(address)
                where = f"{right_bytes.length} bytes at {start} of {end.memory.regions[base].name}"
                wrong = Refuted(f"the {where} are not shown to be right")
                wrong.add_note(f"found {found}\nright {right_bytes}")
                raise wrong

    def _check_residue(self) -> None:
        end = self.m
        top = end.memory.locate(self.first.caller_stack_pointer())[1]
        allowed = [(top - self.effects.soils.stop, top - self.effects.soils.start)]
        for low, high in end.memory.residue:
            if not proved(high <= low) and not lies_in(allowed, low, high):
                depths = Facts.now.bounds(top - high)[0], Facts.now.bounds(top - low)[1]
                message = f"it leaves a secret {depths[0]} to {depths[1]} bytes down the stack"
                raise Refuted(message, Property.NO_RESIDUE)
        arguments = end.memory.contents[STACK][top:]
        names = end.secret_registers(end.architecture.caller_saved) if self.is_export else []
        if names or any(run.taint is Taint.SECRET for run in arguments.runs):
            where = ", ".join(names) or "its arguments"
            raise Refuted(f"it leaves a secret in {where}", Property.NO_RESIDUE)
