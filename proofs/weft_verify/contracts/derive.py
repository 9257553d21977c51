# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A core's scenarios, from the contract that its callers' proofs use.

The contract runs once for each call that it allows, with its small public numbers known. The calls
that differ only in the first such argument, which is a length as a rule, make up one scenario.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from operator import or_
from typing import Any, NoReturn

from .. import terms
from ..build import Build, Tier
from ..cases import Scalar, Varying
from ..failure import Undecided
from ..machine import Machine
from ..memory import CELL_BYTES, Region, cells_of
from ..spec.aes_modes import reverse_bytes
from ..terms import Value, ones
from ..whole.affine import Affine, Number, Truth, Unknown, alike, among, parts_of, unknown
from ..whole.call import Call, CoreContract
from ..whole.facts import Facts, Split
from ..whole.strings import EMPTY, INPUT, UNSET, Bytes, Function, Order, decoded, encoded, same
from ..words import Word
from .contract import Scenario, secret_words
from .lowering import REACH, Lowering, Meaning, Object, Place, known, pieces

# A number with more values than this is left unknown, as if it were a secret.
MAX_VALUES = 8192


class _Excluded(Exception):
    """The contract does not allow these choices together."""


@dataclass(frozen=True)
class _Choice:
    name: str
    index: int
    count: int
    text: str
    # Only a whole register can differ between the cases of a scenario.
    case: int | None = None


@dataclass
class _Argument:
    value: Number
    size: int = 8
    is_pointer: bool = False


def _span(offset: int, length: int) -> int:
    if length < 0 or offset < -REACH:
        raise Undecided("its contract has a buffer out of reach")
    return ones(length) << offset + REACH


class _OneCall(Call):
    """Takes the choices in `script`, and then the first of each."""

    def __init__(self, build: Build, script: Sequence[int]):
        super().__init__(build)
        self.script = script
        self.choices: list[_Choice] = []
        self.arguments: list[_Argument] = []
        self.objects: dict[str, Object] = {}
        self.numbers: dict[Unknown, Value] = {}
        self.facts = Facts.now = Facts()
        self._placements: dict[str, list[Number]] = {}

    def _choose(self, count: int) -> int:
        if not count:
            raise _Excluded
        return self.script[len(self.choices)] if len(self.choices) < len(self.script) else 0

    def locate(self, address: Number) -> tuple[Object, int]:
        parts, offset = parts_of(address)
        if len(parts) != 1 or parts[0][1] != 1 or parts[0][0].name not in self.objects:
            raise Undecided(f"its contract has {address} for an address")
        return self.objects[parts[0][0].name], offset

    def pointer(
        self,
        name: str,
        alignment: int = 1,
        *,
        at: Number | None = None,
        may_be: Iterable[Number] = (),
    ) -> Number:
        if name in self._placements:
            raise Undecided(f"its contract has two pointers called {name}")
        others = self._placements[name] = list(may_be)
        address: Number = unknown(name, 0, ones(64), address=True)
        if index := self._choose(len(others) + 1):
            address = others[index - 1]
            target, offset = self.locate(address)
            target.label = name, offset
            text = f"{name} at {target.name}" + (f" {offset:+}" if offset else "")
        else:
            self.objects[name] = Object(name, alignment, (name, 0))
            text = f"{name} apart" if others else ""
        self.choices.append(_Choice(name, index, len(others) + 1, text))

        if at is None:
            self.arguments.append(_Argument(address, is_pointer=True))
        else:
            holder, offset = self._vacant(at, 8)
            holder.pointers[offset] = address
        return address

    def _vacant(self, address: Number, length: int) -> tuple[Object, int]:
        holder, offset = self.locate(address)
        taken = [_span(at, known(data.length)) for at, data in holder.strings.items()]
        taken += [_span(at, 8) for at in holder.pointers]
        if reduce(or_, taken, 0) & _span(offset, length):
            raise Undecided(f"its contract says twice what is at byte {offset} of {holder.name}")
        return holder, offset

    def _unknown(self, name: str, most: int, size: int, order: Order, secret: bool) -> Affine:
        x = unknown(name, 0, most, secret=secret)
        if x.parts[0][0] in self.numbers:
            raise Undecided(f"its contract has two numbers called {name}")
        term: Value = terms.secret(f"#{name}", most)
        if most == ones(8 * size):
            # The deciders expect memory to hold one input in each word.
            term = terms.bits(terms.join(secret_words(f"#{name}", size), 32), 0, 8 * size)
            term = reverse_bytes(term, size) if order == "big" else term
        self.numbers[x.parts[0][0]] = term
        return x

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
        x: Number | None
        if at is not None:
            holder, offset = self.locate(at)
            earlier = holder.strings.get(offset)
            if (
                earlier
                and alike(earlier.length, size)
                and (x := decoded(earlier, order)) is not None
            ):
                self.require(values is None or among(x, values), name)
                return x

        if values is not None and not secret and not values[MAX_VALUES:]:
            x = values[index := self._choose(len(values))]
            case = x if at is None and size == 8 else None
            text = f"{name} {x}" if len(values) > 1 else ""
            self.choices.append(_Choice(name, index, len(values), text, case))
        else:
            most = ones(8 * size) if values is None else max(values[0], values[-1])
            most = max(values) if isinstance(values, list | tuple) else most
            x = self._unknown(name, most, size, order, secret)

        if at is None:
            self.arguments.append(_Argument(x, size))
        else:
            self.holds(at, encoded(x, size, order), name)
        return x

    def require(self, condition: Truth, what: str) -> None:
        """The core is proved for all values of the unknowns. Only a Meaning may ask the facts."""
        if condition is False:
            raise _Excluded
        self.facts = Facts.now = self.facts.given(condition)

    def content(self, address: Number, length: Number) -> Bytes:
        holder, offset = self.locate(address)
        return INPUT(holder.name, start=offset, length=known(length)) if length else EMPTY

    def holds(self, address: Number, pattern: Bytes, what: str) -> None:
        holder, offset = self.locate(address)
        for at, data in pieces(pattern):
            if data.result_of(UNSET):
                holder.unset |= _span(offset + at, known(data.length))
            elif not same(holder.strings.get(offset + at, EMPTY), data):
                self._vacant(address + at, known(data.length))
                holder.strings[offset + at] = data

    def made_by(
        self, function: Function, address: Number, length: int, *general: Any
    ) -> tuple[Any, ...]:
        self.holds(address, function(*general, length=length), function.name)
        return general

    def runs_in(self, tier: Tier) -> None:
        """The check of the instruction set covers this."""

    def _is_for_modes(self, *_: Any, **__: Any) -> NoReturn:
        raise Undecided("its contract says what only a mode's can")

    object = offer = ranked_tier = in_section = vectors_of = _is_for_modes
    found = result = ensure = verdict = _is_for_modes

    def run(self, contract: CoreContract, tier: Tier) -> None:
        try:
            after = contract(self, tier)
        except Split:
            raise Undecided("its contract depends on a number with too many values") from None
        if after or self.effects.results is not None or self.effects.section is not None:
            self._is_for_modes()
        if len(self.arguments) > len(self.build.architecture.arguments):
            raise Undecided("it has arguments on the stack")

        for each in self.effects.buffers:
            holder, offset = self.locate(each.address)
            holder.readable |= (span := _span(offset, known(each.length)))
            holder.writable |= span if each.is_output else 0
            for output, distance in each.may_follow:
                self._check_is_tried(each.address, output + distance)

    def _check_is_tried(self, address: Number, placement: Number) -> None:
        """Callers go by `may_follow`, and this proof by `may_be`."""
        holder, offset = self.locate(address)
        if holder is not self.locate(placement)[0] and not any(
            alike(other + offset, placement) for other in self._placements[holder.name]
        ):
            raise Undecided(f"its contract never tries {holder.name} at {placement}")

    def overlaps(self) -> tuple[tuple[str, int, str], ...]:
        """Each input that an output may lie in: its object, its bytes, and the output's object."""
        found = []
        for each in self.effects.buffers:
            holder, offset = self.locate(each.address)
            for output in each.may_overlap:
                span = _span(offset, known(each.length))
                found.append((holder.name, span, self.locate(output)[0].name))
        return tuple(found)

    def likeness(self, varying: str | None) -> Hashable:
        """What the calls of a scenario share."""
        return (
            tuple((each.name, each.index) for each in self.choices if each.name != varying),
            tuple(
                (name, not each.readable, each.unset, *each.strings.items(), *each.pointers.items())
                for name, each in self.objects.items()
            ),
            tuple(self.numbers),
            tuple(
                (each.size, each.is_pointer or each.size == 8 or each.value)
                for each in self.arguments
            ),
            self.effects.soils,
            self.effects.wipes,
        )


def _calls(contract: CoreContract, build: Build, tier: Tier) -> Iterator[_OneCall]:
    script: list[int] = []
    while True:
        call = _OneCall(build, script)
        try:
            call.run(contract, tier)
            yield call
        except _Excluded:
            pass
        made = call.choices[:]
        while made and made[-1].index + 1 == made[-1].count:
            made.pop()
        if not made:
            return
        script = [*(each.index for each in made[:-1]), made[-1].index + 1]


@dataclass
class _Group:
    """The calls of a scenario, by their cases."""

    lowering: Lowering
    calls: dict[int, _OneCall]
    regions: dict[str, Region] = field(default_factory=dict)
    # The offset in its region at which each object's pointer points.
    origins: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for each in self.lowering.objects.values():
            self._add_region(each)
        first = next(iter(self.calls.values()))
        for name, region in self.regions.items():
            for offset, address in first.objects[name].pointers.items():
                index, skew = divmod(self.origins[name] + offset, CELL_BYTES)
                if skew:
                    raise Undecided("its contract has a misaligned pointer")
                region.initial.update(enumerate(cells_of(self._pointer(first, address), 2), index))
        for call in self.calls.values():
            for name, span, output in call.overlaps():
                spoiled, later = self.regions[name].spoiled_by, self.regions[output]
                spoiled[later] = spoiled.get(later, 0) | span >> REACH - self.origins[name]

    def _add_region(self, first: Object) -> None:
        name, unit = first.name, max(first.alignment, CELL_BYTES)
        objects = {case: call.objects[name] for case, call in self.calls.items()}
        extent = reduce(or_, (each.readable for each in objects.values()))
        before = REACH + 1 - (extent & -extent).bit_length() if extent else 0
        origin = self.origins[name] = -(-max(before, 0) // unit) * unit
        skipped = REACH - origin
        end = (extent >> skipped).bit_length()
        cells = range(-(-end // CELL_BYTES))
        self.regions[name] = Region(
            name,
            first.alignment,
            is_empty=not extent,
            end=end,
            writable=range(end),
            initial={i: self.lowering.cell(name, i - origin // CELL_BYTES) for i in cells},
            access={c: (x.readable >> skipped, x.writable >> skipped) for c, x in objects.items()},
        )

    def _locate(self, call: _OneCall, address: Number) -> tuple[Region, int]:
        holder, offset = call.locate(address)
        return self.regions[holder.name], self.origins[holder.name] + offset

    def _pointer(self, call: _OneCall, address: Number) -> Word:
        region, offset = self._locate(call, address)
        return region.at(offset)

    def _argument(self, call: _OneCall, position: int) -> Word:
        argument = call.arguments[position]
        if argument.is_pointer:
            return self._pointer(call, argument.value)
        # The ABI leaves the rest of the register undefined.
        width = 8 * argument.size
        rest = terms.bits(
            terms.join(secret_words(f"argument {position}", 8), 32), width, 64 - width
        )
        return terms.or_(self.lowering.number(argument.value, width), terms.shift_left(rest, width))

    def arguments(self) -> Iterator[Scalar]:
        for position in range(len(next(iter(self.calls.values())).arguments)):
            by_case = {case: self._argument(call, position) for case, call in self.calls.items()}
            first, *others = dict.fromkeys(by_case.values())
            yield Varying(by_case) if others else first

    def check(self, machine: Machine, case: int) -> None:
        call, lowering = self.calls[case], self.lowering
        Facts.now = call.facts
        writes = [(to + at, part) for to, data in call.effects.writes for at, part in pieces(data)]
        lowering.shown = []
        # A hash of the core's own output is checked once that output is.
        for address, data in sorted(writes, key=lambda write: lowering.has_own_check(write[1])):
            place = Place(machine, *self._locate(call, address))
            if data.result_of(UNSET):
                lowering.check_unset(place, known(data.length), self.origins[place.region.name])
            else:
                lowering.check(place, data)


def _scenarios(
    meanings: Mapping[Function, Meaning], contract: CoreContract, tier: Tier
) -> Iterator[Scenario]:
    calls = list(_calls(contract, Build(tier.directory), tier))
    able = (c.name for call in calls for c in call.choices if c.case is not None and c.count > 1)
    varying = next(able, None)
    groups: dict[Hashable, dict[int, _OneCall]] = {}
    for call in calls:
        cases = [each.case for each in call.choices if each.name == varying]
        group, case = groups.setdefault(call.likeness(varying), {}), (cases and cases[0]) or 0
        if group.setdefault(case, call) is not call:
            raise Undecided(f"its contract has two choices called {varying}")

    for by_case in groups.values():
        first = next(iter(by_case.values()))
        Facts.now = first.facts
        lowering = Lowering(tier, meanings, first.objects, first.numbers)
        lowering.prepare_for([(c.facts, x) for c in by_case.values() for _, x in c.effects.writes])
        scenario = _Group(lowering, by_case)
        texts = [each.text for each in first.choices if each.text and each.name != varying]
        yield Scenario(
            ", ".join(texts) or "any call",
            list(scenario.arguments()),
            list(by_case),
            scenario.check,
            soils=first.effects.soils,
            wipes=first.effects.wipes,
        )


def scenarios_of(
    contract: CoreContract, meanings: Mapping[Function, Meaning]
) -> Callable[[Tier], Iterator[Scenario]]:
    return partial(_scenarios, meanings, contract)
