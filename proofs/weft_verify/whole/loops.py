# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Induction over a loop, with an invariant that is guessed and then checked.

A state has a shape and a list of numbers: registers, lengths of runs, positions in sources. States
of one shape at the head of a loop are generalised to a base, plus any whole multiples of some
steps, within some bounds. The loop then runs from that. A path stops at the head if an invariant
covers it. So only covers() is trusted: a bad guess can make a proof fail, but not pass.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, TypeAlias

from ..failure import Undecided
from ..terms import Op, Term
from . import meaning
from .affine import (
    INFINITY,
    Affine,
    Condition,
    Number,
    Truth,
    Unknown,
    Within,
    alike,
    every,
    form_of,
    inputs_in,
    mask_of,
    no,
    parts_of,
    some,
    sum_of,
    within,
)
from .facts import Facts, chosen, proved, settled
from .memory import ENDLESS, STACK
from .state import State
from .strings import JUNK, UNSET, Bytes, Run, Taint, source, tidy

MAX_GUESSES = 2000

# The bounds that are tried. One that a later turn breaks gives way to a much weaker one, lest a
# count of bytes climb through them all.
_LOWS, _LATER_LOWS = (512, 256, 64, 16, 1, 0), (1, 0)
_HIGHS, _LATER_HIGHS = (16, 64, 128, 256, 512, 1024, 4095, 4096, 2**64 - 1), (4095, 4096, 2**64 - 1)

_FORGOTTEN = {JUNK(length=8), UNSET(length=8)}

Step: TypeAlias = dict[int, int]
# The numbers with these indices, the second taken from the first.
Measure: TypeAlias = tuple[int, int | None]
Change: TypeAlias = Callable[[Number], Number]


class Walk:
    """Copies a state with each of its numbers changed, and lists all else as its shape."""

    def __init__(self, change: Change):
        self.change, self.shape = change, list[Hashable]()
        # How many numbers it has seen, and which of them are the values of the stack's words.
        self.count, self.variables = 0, set[int]()
        self.objects = 0  # a mask of those that its pointers lead to

    def number(self, x: Number) -> Number:
        self.count += 1
        base = meaning.address_part(x)
        self.objects |= mask_of(base)
        self.shape.append(id(base) if isinstance(base, Affine) else 0)
        return base + self.change(x - base)

    def argument(self, x: Any) -> Any:
        if isinstance(x, Bytes):
            return self.string(x)
        if isinstance(x, Affine):
            return self.number(x)
        self.shape.append(x)
        return x

    def string(self, data: Bytes, is_stack: bool = False) -> Bytes:
        runs = []
        self.shape.append(len(data.runs))
        for run in data.runs:
            if is_stack and run.order and alike(run.length, 8):
                self.variables.add(self.count)
            self.shape.append((run.fill, *(each.function for each, _ in run.operands)))
            operands = []
            for each, at in run.operands:
                if each.function is meaning.WORD:
                    self.shape += each, at
                    operands.append((each, at))
                    continue
                numbers = each.function.numbers
                args = (
                    self.number(arg) if i in numbers else self.argument(arg)
                    for i, arg in enumerate(each.args)
                )
                operands.append((source(each.function, tuple(args)), self.number(at)))
            runs.append(Run(self.number(run.length), run.fill, tuple(operands)))
        return Bytes(tuple(runs))

    def state(self, m: State) -> State:
        new = m.fork()
        for n, x in enumerate(m.registers):
            if not isinstance(x, Bytes) or x in _FORGOTTEN:
                self.shape.append(x)
            else:
                new.registers[n] = self.string(x)  # type: ignore[call-overload]
        for base, content in m.memory.contents.items():
            new.memory.contents[base] = self.string(content, base is STACK)
        new.memory.floor, new.section = self.number(m.memory.floor), self.number(m.section)
        new.memory.residue = tuple((self.number(a), self.number(b)) for a, b in m.memory.residue)
        # Steps from no section to one of some tier would lead on to other tiers.
        self.shape.append(alike(settled(m.section), 0))
        self.shape += len(m.memory.residue), m.memory.written, m.revealed, m.tier
        return new


class _Listing(Walk):
    """It changes no number, so it need walk each string only once."""

    def __init__(self) -> None:
        self.numbers: list[Number] = []
        super().__init__(self._listed)

    def _listed(self, x: Number) -> Number:
        self.numbers.append(x)
        return x

    def string(self, data: Bytes, is_stack: bool = False) -> Bytes:
        own = _listing_of(data, is_stack)
        self.variables |= {self.count + n for n in own.variables}
        self.count, self.objects = self.count + own.count, self.objects | own.objects
        self.shape += own.shape
        self.numbers += own.numbers
        return data


@cache
def _listing_of(data: Bytes, is_stack: bool) -> _Listing:
    Walk.string(listing := _Listing(), data, is_stack)
    return listing


def walked(m: State) -> tuple[Walk, list[Number]]:
    (walk := _Listing()).state(m)
    return walk, walk.numbers


def as_strings(m: State, entry: Sequence[Any]) -> State:
    """Each register becomes a string, unless it still has what it had at the function's entry."""
    new = m.fork()
    for n, x in enumerate(m.registers):
        if x is not entry[n] or not meaning.taint(m.data(x)):
            # Most are forgotten, and need no closer look.
            content = meaning.INPUTS.get(x) if isinstance(x, Term) else None
            if not isinstance(content, Bytes) or content not in _FORGOTTEN:
                content = _without_scraps(meaning.stored(m.data(x), 8))
            new.registers[n] = content  # type: ignore[call-overload]
    for base, content in m.memory.contents.items():
        if base is STACK or base in m.memory.written:
            content = _without_scraps(content, entry)
            new.memory.contents[base] = (
                _with_padding(content, m) if m.memory.has_padding else content
            )
    return new


def _with_padding(data: Bytes, m: State) -> Bytes:
    """A small constant after a fill, or after text of unknown length, is no variable."""
    runs: list[Run] = []
    pads = False
    for run in data.runs:
        parts: Sequence[Run] = (run,)
        if (
            pads
            and run.order
            and alike(run.length, 8)
            and isinstance(x := run.operands[0][0].args[0], int)
        ):
            parts = tidy(parts).runs if x < 256 else parts
        for part in parts:
            if runs and not part.operands and runs[-1][1:] == part[1:]:
                runs[-1] = part.cut(0, runs[-1].length + part.length)
            else:
                runs.append(part)
        is_unknown = mask_of(run.length) & ~mask_of(m.memory.floor)
        pads = not runs[-1].operands or bool(is_unknown and not run.order)
    return Bytes(tuple(runs))


def _without_scraps(data: Bytes, entry: Sequence[Any] = ()) -> Bytes:
    """A register that was saved at the function's entry stays a word, to be restored."""
    runs: list[Run] = []
    start = 0
    for i, run in enumerate(data.runs):
        word = run.operands[0][0].args[0] if run.is_of(meaning.WORD) else 0
        if meaning.taint(word) is Taint.FOREIGN and any(word is x for x in entry):
            runs += *meaning.plain(Bytes(data.runs[start:i]), keeps_numbers=True).runs, run
            start = i + 1
    return Bytes((*runs, *meaning.plain(Bytes(data.runs[start:]), keeps_numbers=True).runs))


def loses_secrets(m: State) -> bool:
    """Whether a register has gathered secrets in a way that no string says, as a verdict does."""
    values = (m.data(x) for x in m.registers)
    return any(
        isinstance(x, Term) and x.op is Op.OR and meaning.plain(meaning.stored(x, 8)).is_vague
        for x in map(meaning.narrowed, values)
    )


def as_terms(m: State) -> None:
    for n, x in enumerate(m.registers):
        if isinstance(x, Bytes):
            m.registers[n] = meaning.loaded(x, 8, m.serial + 1)
            m.serial += 8
    m.flags = None


def _add(step: Step, other: Step, times: int) -> Step:
    total = {i: step.get(i, 0) + times * other.get(i, 0) for i in step.keys() | other.keys()}
    return {i: k for i, k in total.items() if k}


def _echelon(steps: Sequence[Step]) -> list[Step]:
    """Steps with the same sums, of which each starts at another index."""
    rows: dict[int, Step] = {}
    for step in steps:
        while step:
            first = min(step)
            row = rows.pop(first, {})
            while first in step:
                row, step = step, _add(row, step, -(row.get(first, 0) // step[first]))
            rows[first] = row if row[first] > 0 else _add({}, row, -1)
    ordered = [rows[first] for first in sorted(rows)]
    for i, row in enumerate(ordered):
        for above in range(i):
            times = int(ordered[above].get(min(row), 0) / row[min(row)])
            ordered[above] = _add(ordered[above], row, -times)
    return ordered


def _measured(numbers: Sequence[Number], measure: Measure) -> Number:
    return numbers[measure[0]] - (0 if measure[1] is None else numbers[measure[1]])


@dataclass(eq=False)
class Invariant:
    base: list[Number]
    steps: list[Step]
    # Conditions on what was known before the loop.
    conditions: list[Truth]
    bounds: dict[Measure, tuple[int, int]] = field(default_factory=dict)
    numbers: list[Number] = field(default_factory=list)
    facts: Facts = field(default_factory=Facts)
    is_replaced: bool = False
    # Where its loop starts, and under how many calls.
    head: int = 0
    depth: int = 0
    dispatches: bool = False  # whether a turn calls anything that has a contract
    turns: int = 0  # a mask of the unknowns that count them

    def _is_reached(self, moves: Sequence[Number]) -> Truth:
        left = list(moves)
        for step in self.steps:
            times = left[min(step)] // step[min(step)]
            for i, factor in step.items():
                left[i] -= times * factor
        return every(*(x == 0 for x in left if not alike(x, 0)))

    def _moves(self, numbers: Sequence[Number]) -> list[Number]:
        return [0 if alike(x, b) else x - b for x, b in zip(numbers, self.base, strict=True)]

    def covers(self, numbers: Sequence[Number]) -> bool:
        bounds = (within(_measured(numbers, k), *b) for k, b in self.bounds.items())
        goals = self._is_reached(self._moves(numbers)), *bounds, *self.conditions
        return proved(every(*(goal for goal in goals if not Facts.now.at_a_glance(goal))))

    def reach(self, numbers: Sequence[Number]) -> None:
        """Adds the steps to values that the solver finds, so that no step is one too many."""
        moves = self._moves(numbers)
        while not proved(reached := self._is_reached(moves)):
            step = {i: x for i, x in enumerate(Facts.now.sample(no(reached), moves)) if x}
            self.steps = _echelon([*self.steps, step])


def _tightest(holds: Callable[[int], Truth], limits: Sequence[int], none: int) -> int:
    """Each limit is weaker than the one before. Most numbers meet only the last, or none."""
    low, high = 0, len(limits)
    while low < high:
        middle = high - 1 if high >= len(limits) - 1 else (low + high) // 2
        if abs(limits[middle]) == INFINITY or proved(holds(limits[middle])):
            high = middle
        else:
            low = middle + 1
    return limits[high] if high < len(limits) else none


def _limits(x: Number, lows: Iterable[int], highs: Iterable[int]) -> tuple[int, int]:
    low = _tightest(lambda n: x >= n, list(lows), -INFINITY)
    return low, _tightest(lambda n: x <= n, list(highs), INFINITY)


def _measures(
    numbers: Sequence[Number], steps: Sequence[Step], tested: set[Within], skew: int
) -> Iterator[Measure]:
    """Each number that is not a constant, and each difference that this turn has tested."""
    changing = {i for step in steps for i in step}
    unlike = {
        (x, *(step.get(i) for step in steps)): i
        for i, x in enumerate(numbers)
        if i in changing or (isinstance(x, Affine) and len(x.parts) > 1)
        # Not the rest of a region, which has no end, nor a place on the stack.
        if not mask_of(x) & skew and parts_of(x)[1] < ENDLESS // 2
    }
    yield from ((i, None) for i in unlike.values())
    forms = {each.form for each in tested}
    fixed = {x: j for j, x in enumerate(numbers) if not any(j in step for step in steps)}
    for i, (x, j) in product(changing.intersection(unlike.values()), fixed.items()):
        difference = x - numbers[i]
        if isinstance(x, Affine) and isinstance(difference, Affine):
            is_new = difference not in set(numbers)
            if is_new and form_of(difference)[0] in forms:
                yield j, i
        elif isinstance(difference, Affine) and x not in (*_LOWS, *_HIGHS):
            tests = difference < 0, difference <= 0, difference >= 0, difference > 0
            if not tested.isdisjoint(tests):
                yield from ((i, j), (j, i))


class Loop:
    """What a path knew when it first came to an instruction, which may be the head of a loop."""

    __slots__ = ("facts", "guesses", "invariants", "outer", "serial", "skew", "unknowns")

    def __init__(self, m: State):
        self.facts, self.unknowns, self.outer = m.facts, m.unknowns, m.invariants
        self.invariants: dict[Hashable, Invariant] | None = None
        self.guesses, self.skew, self.serial = 0, mask_of(m.memory.floor), m.serial

    def _learnt(self) -> list[Condition]:
        """A join may have reordered the facts."""
        known = set(self.facts.conditions)
        return [each for each in Facts.now.conditions if each not in known]

    def _first_guess(self, numbers: list[Number]) -> Invariant:
        def older(x: Number) -> Number:
            parts, constant = parts_of(x)
            newer = [settled(u.alone) * k for u, k in parts if u.inputs & ~self.unknowns]
            constant += sum(each for each in newer if isinstance(each, int))
            return sum_of((p for p in parts if not p[0].inputs & ~self.unknowns), constant)

        conditions: list[Truth] = []
        for each in self._learnt():
            if not inputs_in(each.mask) & ~self.unknowns:
                conditions.append(each)
            elif isinstance(each, Within) and isinstance(form := older(each.form), Affine):
                guesses = (some(*(within(form, *span) for span in each.spans)), form >= 0)
                conditions += list(filter(proved, guesses))[:1]
        return Invariant(list(map(older, numbers)), [], conditions)

    def _bound(
        self, new: Invariant, old: Invariant | None, numbers: list[Number], m: State
    ) -> None:
        here = Facts.now
        tested = {each for each in self._learnt() if isinstance(each, Within)}
        tested |= {each for serial, each in m.tested if serial >= self.serial}
        measures = _measures(numbers, new.steps, tested, self.skew)
        for measure in dict.fromkeys([*(old.bounds if old else ()), *measures]):
            x = _measured(numbers, measure)
            if old and measure in old.bounds:
                low, high = new.bounds[measure] = old.bounds[measure]
                if proved(within(x, low, high)):
                    continue
                lows = low, *(n for n in _LATER_LOWS if n < low)
                new.bounds[measure] = _limits(
                    x, lows, (high, *(n for n in _LATER_HIGHS if n > high))
                )
                continue
            low, high = _limits(x, _LOWS, _HIGHS if measure[1] is None else ())
            if old:
                Facts.now = old.facts
                lows, highs = tuple(n for n in _LOWS if n <= low), (n for n in _HIGHS if n >= high)
                low, high = _limits(_measured(old.numbers, measure), lows, highs)
                Facts.now = here
            if (low, high) != (-INFINITY, INFINITY):
                new.bounds[measure] = low, high

    def _start(self, invariant: Invariant, m: State) -> State:
        m.unknowns, invariant.numbers = self.unknowns, invariant.base[:]
        for step in invariant.steps:
            times = m.fresh("turns", -(2**80), 2**80)
            for i, factor in step.items():
                invariant.numbers[i] += times * factor
        bounds = (within(_measured(invariant.numbers, k), *b) for k, b in invariant.bounds.items())
        invariant.facts = self.facts.given(every(*invariant.conditions, *bounds))

        numbers = iter(invariant.numbers)
        m = Walk(lambda _: next(numbers)).state(m)
        Facts.now = m.facts = invariant.facts
        invariant.head, invariant.depth = m.pc, len(m.calls)
        invariant.turns = m.unknowns & ~self.unknowns
        m.spent_turns &= self.unknowns
        m.invariants = *self.outer, invariant
        as_terms(m)
        return m

    def carries_an_element(self, m: State, entry: Sequence[Any]) -> bool:
        """Of the table. No invariant may have one, since its index is in turns that start anew."""
        loaded = m.unknowns & ~self.unknowns & Unknown.addresses
        return bool(loaded and loaded & walked(as_strings(m, entry))[0].objects)

    def generalise(
        self, m: State, entry: Sequence[Any], tiers: Iterable[Number], tells_copies_apart: bool
    ) -> State | None:
        """Returns a state that covers this one, or None if such a one has run or will."""
        walk, numbers = walked(m := as_strings(m, entry))
        # No step leads from one tier to the next.
        walk.shape += bool(m.section), *map(chosen, tiers)
        if tells_copies_apart:
            counts = [x for x in m.registers if isinstance(x, Bytes) and x.runs[0].order]
            walk.shape += map(counts.index, counts)
        shape = tuple(walk.shape)
        self.invariants = self.invariants or {}
        old = self.invariants.get(shape)
        if old and old.covers(numbers):
            return None

        self.guesses += 1
        if old:
            new = Invariant(old.base, old.steps, list(filter(proved, old.conditions)))
        else:
            new = self._first_guess(numbers)
        new.reach(numbers)
        self._bound(new, old, numbers, m)
        here = Facts.now
        covered = new.covers(numbers)
        if old:
            Facts.now = old.facts
            covered = covered and new.covers(old.numbers)
            Facts.now, old.is_replaced = here, True
        if not covered or self.guesses > MAX_GUESSES:
            raise Undecided("no invariant was found for this loop")
        self.invariants[shape] = new
        return self._start(new, m)
