# SPDX-License-Identifier: GPL-2.0 OR MIT
"""How a core's contract is written down, and the checks that all contracts share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from .. import equality, terms
from ..build import Tier
from ..cases import Scalar
from ..machine import Machine
from ..memory import CELL_BYTES, Cell, Region
from ..terms import Term, Value

EVERYWHERE = range(1 << 32)

# True only if the value that was found equals the right one for all inputs.
Same: TypeAlias = Callable[[Value, Value], bool]

# For each right word, the cell that was last shown to equal it. Longer cases repeat the shorter.
_EQUAL: dict[Value, Cell | None] = {}


@dataclass(frozen=True)
class Scenario:
    """Calls that differ in one public number, the case, which is a length as a rule."""

    name: str
    arguments: Sequence[Scalar]
    cases: Sequence[int]
    # Given the state at the return and a case, raises a Failure unless the result is right.
    check: Callable[[Machine, int], None]
    # Whether the check reads Machine.marked.
    marks_stores: bool = False
    # As in whole.call.Effects. Without `soils`, the Contract says how deep it spills.
    soils: range | None = None
    wipes: range = range(0)


@dataclass(frozen=True)
class Contract:
    """Its scenarios and their cases are all the calls that the core's header allows."""

    scenarios: Callable[[Tier], Iterator[Scenario]]
    # Whether a build may leave the core out.
    optional: bool = False
    # How deep it may leave secrets on the stack, for its mode to wipe.
    spill_bytes: int = 0
    # Whether its scenarios check the result of only some inputs.
    tested: bool = False


@cache
def secret_words(name: str, size: int) -> tuple[Value, ...]:
    """Enough of them for `size` bytes."""
    count = -(-size // CELL_BYTES)
    return tuple(terms.secret(f"{name}.{i}", terms.ones(32)) for i in range(count))


def argument32(x: Value) -> Value:
    """The ABI leaves the upper half of a 32-bit argument undefined."""
    return terms.join([x, *secret_words("upper half", 4)], 32)


def widened(words: Sequence[Value], width: int) -> list[Value]:
    """32-bit words as little-endian words of `width` bits."""
    step = width // 32
    return [terms.join(words[i : i + step], 32) for i in range(0, len(words), step)]


def narrowed(words: Sequence[Value], width: int) -> list[Value]:
    return [part for word in words for part in terms.split(word, 32, width // 32)]


def bytes_of(words: Sequence[Value], size: int) -> list[Value]:
    covering = words[: -(-size // CELL_BYTES)]
    return [byte for word in covering for byte in terms.split(word, 8, CELL_BYTES)][:size]


def buffer(
    name: str,
    size: int,
    content: Iterable[Cell] = (),
    writable: range = range(0),
    alignment: int = 1,
) -> Region:
    return Region(name, alignment, 0, size, writable, dict(enumerate(content)), is_empty=size == 0)


def writer(machine: Machine, region: Region, offset: int) -> int | None:
    """The instruction that last wrote there."""
    entry = machine.written.get(region, {}).get(offset // CELL_BYTES)
    return entry[1] if entry else None


def expect(
    machine: Machine,
    region: Region,
    offset: int,
    size: int,
    words: Sequence[Value],
    same: Same = equality.same,
) -> None:
    """The `size` bytes at `offset` are the first of `words`."""
    for done in range(0, size, CELL_BYTES):
        at, right = offset + done, words[done // CELL_BYTES]
        count = min(size - done, CELL_BYTES)
        is_cell = count == CELL_BYTES and not at % CELL_BYTES
        found = machine.cell(region, at // CELL_BYTES) if is_cell else None
        if found is not right and not (isinstance(found, Term) and _EQUAL.get(right) is found):
            expect_value(machine, region, at, count, terms.bits(right, 0, 8 * count), same)
            _EQUAL[right] = found


def expect_value(
    machine: Machine, region: Region, offset: int, size: int, right: Value, same: Same
) -> None:
    found = machine.peek(region, offset, size)
    if not same(found, right):
        raise equality.mismatch(
            f"the word at byte {offset} of {region.name}",
            found,
            lambda sample: sample(found) == sample(right),
            writer(machine, region, offset),
        )
