# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Runs a function of the linked module along every path, with contracts for what it calls."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from typing import Any

from ..architecture import Instruction
from ..build import Build
from ..failure import Failure, Refuted, Undecided
from . import kernel, meaning, sequence
from .affine import Number, no
from .call import Contract
from .contracts import contract_at_calls
from .facts import Facts, Impossible, Split
from .image import Image
from .instructions import check_isa, decode
from .joins import joined
from .liveness import Flow, is_dead, needs_flags, target_of
from .loops import Invariant, Loop, loses_secrets
from .memory import Memory, unsafe
from .repeats import Forgot, Repetition
from .setup import Setup
from .state import State
from .strings import Taint
from .use import Use

# Of all paths together. The longest proof takes under a tenth of it.
MAX_STEPS = 30_000_000


def _is_current(m: State) -> bool:
    return not any(invariant.is_replaced for invariant in m.invariants)


def _may_lose_secrets(m: State) -> bool:
    try:
        return loses_secrets(m)
    except Split:
        return True


class Explorer:
    def __init__(self, build: Build, image: Image, function: str, contract: Contract):
        self.build, self.image, self.function, self.contract = build, image, function, contract
        self.used: set[str] = set()
        self.families: set[str] = set()
        self.steps = self.paths = 0
        self._code: dict[int, Instruction] = {}
        self._dead: dict[int, list[int]] = {}
        self._flow = cache(partial(Flow, self._decode_until_panic))
        self._hooks: dict[int, Callable[[State], None]] = {}
        for name, address in image.addresses.items():
            if name in kernel.FUNCTIONS:
                self._hooks[address] = partial(kernel.FUNCTIONS[name], build)
            elif name != function and (callee := contract_at_calls(build, name)):
                self._hooks[address] = partial(self._use, name, callee)
            elif address in image.imports:
                self._hooks[address] = partial(kernel.unknown_function, name)

    def _use(self, name: str, contract: Contract, m: State) -> None:
        use = Use(self.build, m, name, self._setup.offers)
        use.run(contract, self._setup.effects.rewrite)
        self.used |= {name} - {self.function}
        m.contracts_used += 1
        kernel.save_registers(m, name, self.build.is_named_as_a_core(name))
        for n in m.architecture.caller_saved:
            m.registers[n] = m.vague(Taint.FOREIGN if name in self.image.exports else Taint.SECRET)
        if results := use.effects.results:
            which: Number = m.fresh("which error", 0, len(results) - 1) if len(results) > 1 else 0
            result = next(each for n, each in enumerate(results) if which <= n)
            m.registers[m.architecture.result] = result % (1 << use.effects.width)
        if use.effects.result is not None:
            m.registers[m.architecture.result] = meaning.term_for(use.effects.result)
        kernel.leave(m)

    def _setups(self) -> Iterator[Setup]:
        pending = [Facts()]
        while pending:
            Facts.now = facts = pending.pop()
            m = State(self.build.architecture, Memory(self.image))
            setup = Setup(self.build, m, self.function in self.image.exports)
            try:
                setup.start(self.contract)
            except Split as split:
                pending += [facts.given(c) for c in (no(split.condition), split.condition)]
            except Impossible:
                pass
            else:
                yield setup

    def _decode(self, pc: int) -> Instruction | None:
        if pc not in self._code and (code := self.image.code(pc, 15)):
            self._code[pc] = decode(self.build.architecture.name, code, pc)
        return self._code.get(pc)

    def _decode_until_panic(self, pc: int) -> Instruction | None:
        """What comes after a call that never returns may belong anywhere."""
        instruction = self._decode(pc)
        is_call = instruction and instruction.mnemonic in ("call", "bl")
        callee = instruction and is_call and self.image.imports.get(target_of(instruction) or 0)
        return None if callee in kernel.PANICS else instruction

    def _decode_for_liveness(self, pc: int) -> Instruction | None:
        """A panic reads no register, as if it were an endless loop."""
        instruction = self._decode(pc)
        panics = instruction and not self._decode_until_panic(pc)
        return replace(instruction, text="nop", size=0) if instruction and panics else instruction

    def _forget_dead_registers(self, m: State) -> None:
        if m.pc not in self._dead:
            architecture = m.architecture
            registers = *architecture.caller_saved, *architecture.preserved_by_modes
            self._dead[m.pc] = [
                n for n in registers if is_dead(architecture, self._decode_for_liveness, m.pc, n)
            ]
        for n in self._dead[m.pc]:
            m.registers[n] = m.vague(Taint.SECRET if m.secret_registers([n]) else Taint.FOREIGN)

    def _step(self, m: State) -> None:
        stack_pointer = m.registers[m.sp]
        if hook := self._hooks.get(m.pc):
            hook(m)
        else:
            m.address = m.pc
            if not (instruction := self._code.get(m.pc) or self._decode(m.pc)):
                raise unsafe("it jumps out of the module's code")
            if instruction.features or instruction.uses_vectors:
                check_isa(m, instruction)
                m.vectors = m.vectors[:]
            m.pc += instruction.size
            instruction.execute(m)
        if m.registers[m.sp] is not stack_pointer:
            m.follow_stack_pointer()

    def _may_be_head(self, m: State) -> bool:
        in_loop = self._flow(self._setup.first.pc).leads(m.pc, m.pc)
        return in_loop and not m.calls and not needs_flags(self._decode, m.pc)

    def _shared_loop(self, m: State, own: Loop) -> Loop:
        """Its invariants assume only what was known at the entry, and so may cover any path."""
        place = m.pc, *(call for call, _ in m.calls)
        shared = self._shared_loops.setdefault(place, Loop(self._setup.first))
        shared.serial = own.serial
        return shared

    def _at_instruction(self, m: State) -> State | None:
        """An instruction that a call runs twice heads a loop. A short one may be unrolled."""
        if self._setup.effects.repeats and not m.calls:
            if m.pc == m.head:
                self._use(self.function, self.contract, call := self._repetition.as_a_call(m))
                return call
            if m.head is None and self._may_be_head(m):
                self._repetition.begin(m)
        if m.pc not in m.trail:
            m.trail[m.pc] = Loop(m), m.contracts_used, m.facts
            return m
        loop, used, facts = m.trail[m.pc]
        entry = *self._setup.first.registers, m.return_address
        general: State | None = m
        effects, dispatches = self._setup.effects, used != m.contracts_used
        has_split = facts is not m.facts and not effects.unrolls
        if not effects.unrolls_calls if dispatches else has_split and not loses_secrets(m):
            self._forget_dead_registers(m)
            tiers = [x for x, _ in self._setup.offers if dispatches and effects.joins]
            if dispatches and effects.shares_loops:
                loop = self._shared_loop(m, loop)
            if loop.carries_an_element(m, entry):
                # A later instruction of the loop becomes its head.
                return m
            general = loop.generalise(m, entry, tiers, dispatches and effects.keeps_a_minimum)
            if general:
                general.invariants[-1].dispatches = dispatches
        if general:
            general.trail = m.trail.copy()
            while general.trail.popitem()[0] != m.pc:
                pass
            general.trail[m.pc] = loop, m.contracts_used, general.facts
        return general

    def _advance(self, m: State, has_arrived: bool) -> list[tuple[State, bool]]:
        """Until the path ends or splits. A step that splits it runs again from its start."""
        Facts.now, m.may_join = m.facts, False
        while self.steps < MAX_STEPS:
            self.steps += 1
            before = m.fork()
            try:
                if m.has_returned:
                    self._setup.check(m)
                    self.paths += 1
                    return []
                if not has_arrived:
                    if not (general := self._at_instruction(m)):
                        return []
                    if general is not m:
                        return [(general, True)]
                has_arrived = True
                self._step(m)
                has_arrived = False
                if self._setup.effects.joins and m.pc in self._frames(m)[-1][0].meetings:
                    m.may_join = True
                    return [(m, False)]
            except Split as split:
                twins = before.fork(), before
                for twin, condition in zip(
                    twins, (split.condition, no(split.condition)), strict=True
                ):
                    twin.facts, twin.trail = before.facts.given(condition), before.trail.copy()
                return [(twin, has_arrived) for twin in twins]
            except Impossible:
                return []
            except Failure as failure:
                # The facts on addresses, which most questions leave out, may rule out the path.
                Facts.now = next(
                    filter(Facts.are_possible, (Facts.now, before.facts)), before.facts
                )
                if Facts.now.are_possible():
                    raise self._blame(failure, m) from None
                return []
        raise Undecided(f"it has not finished after {MAX_STEPS} steps")

    def _blame(self, failure: Failure, m: State) -> Failure:
        address = m.address if failure.address is None else failure.address
        callers = "".join(f" from {self.image.place(call)}" for call, _ in m.calls[::-1])
        text = self._code[address].text if address in self._code else ""
        failure.place = f"{self.image.place(address)} `{text}`{callers}"
        failure.scenario = Facts.now.example(m.unknowns)
        return failure

    def _open_loops(self, m: State) -> list[Invariant]:
        frames = self._frames(m) if m.invariants else []
        loops = ((*frames[each.depth], each) for each in m.invariants if each.depth < len(frames))
        return [each for flow, pc, _, each in loops if flow.leads(pc, each.head)]

    def _loops_around(self, m: State) -> int:
        return len(self._open_loops(m))

    def _has_left_a_loop(self, m: State) -> bool:
        """Since this was last asked."""
        before, inside = m.spent_turns, self._open_loops(m)
        for each in m.invariants:
            m.spent_turns |= 0 if each in inside else each.turns
        return m.spent_turns != before

    def _frames(self, m: State) -> list[tuple[Flow, int, dict[int, Any]]]:
        """A call's trail starts at its function's entry."""
        frames = *m.calls, (m.pc, m.trail)
        return [(self._flow(next(iter(trail), pc)), pc, trail) for pc, trail in frames]

    def _rank(self, m: State) -> tuple[int, ...]:
        if not self._setup.effects.joins:
            return (-self._loops_around(m),)
        # A return address is ranked just after its call.
        ranks = [2 * flow.ranks.get(pc, 0) - 1 for flow, pc, _ in self._frames(m)]
        # A copy in a loop over cores waits too, since most guesses at that loop will be replaced.
        loops = self._open_loops(m)
        over_cores = sum(each.dispatches for each in loops)
        waits = over_cores > 0 and not m.invariants[-1].dispatches
        return -over_cores, waits, -len(loops), *ranks[:-1], ranks[-1] + 1

    def _joined(self, waiting: list[tuple[State, bool]]) -> list[tuple[State, bool]]:
        """Paths in a loop join only if they began it as one, or else it might never end."""
        groups: dict[Hashable, list[State]] = {}
        others = []
        for m, has_arrived in waiting:
            frames, Facts.now = self._frames(m), m.facts
            if not m.may_join or m.revealed or _may_lose_secrets(m):
                others.append((m, has_arrived))
                continue
            loops = (
                id(trail.get(head)) for flow, pc, trail in frames for head in flow.heads_around(pc)
            )
            groups.setdefault((*(pc for _, pc, _ in frames), *loops), []).append(m)
        first = self._setup.first
        for group in groups.values():
            if sum(map(self._has_left_a_loop, group)) or len(group) > 1:
                for m in group:
                    self._forget_dead_registers(m)
                entry = *first.registers, first.return_address
                forgets = self._setup.effects.forgets_room and not self._open_loops(group[0])
                most_room = self.build.limit("SECTION_BYTES") if forgets else 0
                group[:] = joined(group, entry, first.unknowns, most_room)
            others += [(m, False) for m in group]
        return others

    def _follow_all(self, first: State) -> None:
        order = count(1)
        self._shared_loops: dict[tuple[int, ...], Loop] = {}
        # The ways out of a loop wait for its invariants to settle, which spares most of them.
        pending = [(self._rank(first), 0, first, False)]
        while pending:
            waiting = [heappop(pending)]
            while self._setup.effects.joins and pending and pending[0][0] == waiting[0][0]:
                waiting.append(heappop(pending))
            current = [each[2:] for each in waiting if _is_current(each[2])]
            for m, has_arrived in self._joined(current) if self._setup.effects.joins else current:
                for each in self._advance(m, has_arrived) if _is_current(m) else ():
                    heappush(pending, (self._rank(each[0]), next(order), *each))

    def prove(self) -> None:
        """Raises a Failure, unless the function keeps its contract."""
        for setup in self._setups():
            self._setup = setup
            paths, entry = self.paths, self._setup.first
            self.families |= {family for _, family in self._setup.offers}
            if calls := self._setup.effects.calls:
                entry.pc = sequence.ADDRESS
                self._hooks |= sequence.hooks(self.image, entry, calls)
            else:
                entry.pc = self.image.addresses[self.function]
            self._repetition = Repetition(entry, self._step, self._may_be_head)
            while True:
                (first := entry.fork()).trail = {}
                with suppress(Forgot):
                    self._follow_all(first)
                    break
            if self.paths == paths:
                raise self._blame(Refuted("it never returns"), entry)
        if not self.paths:
            raise Undecided("its contract allows no call")
