# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The objects that a call may touch, and what they hold."""

from dataclasses import dataclass, field
from typing import TypeAlias

from ..failure import Property, Refuted
from .affine import Number, alike, every, some, unknown
from .facts import Facts, chosen, proved
from .image import Image
from .meaning import WORD, address_part, stored
from .strings import INPUT, UNSET, Bytes, Function, Run, Taint, literal, same

# A kernel's stack has 16 KiB, of which a call must leave most to others.
STACK_BYTES = 8192
# No address space of x86-64 or arm64 is larger.
MAX_BUFFER_BYTES = 1 << 57
# The length of what a region holds, whatever may be read of it.
ENDLESS = 1 << 200

# The stack pointer at entry is a multiple of 64 above STACK, plus one of its possible skews.
STACK = unknown("the stack", 1 << 10, (1 << 58) - (1 << 10), address=True) * 64

# A goal's table of pointers: of a length, a condition on an address, and their number. Each meets
# the condition and leads to so many bytes, which nothing writes. ELEMENT is those, by its index.
POINTERS, ELEMENT = Function("pointers", taint=Taint.PUBLIC), Function("element", numbers=(0,))

Span: TypeAlias = tuple[Number, Number]


def unsafe(message: str) -> Refuted:
    return Refuted(message, Property.MEMORY_SAFE)


@dataclass(eq=False)
class Region:
    """One object, or for a buffer that may overlap it, what it holds at first."""

    name: str
    readable: list[Span] = field(default_factory=list)
    writable: list[Span] = field(default_factory=list)
    # It may overlap these, and so must not be read once one of them has been written.
    spoiled_by: set[Number] = field(default_factory=set)
    # It may start at these addresses of another. What was written there must not be read here.
    may_be: list[Number] = field(default_factory=list)
    # Which entry of the table leads to it, if one does: see POINTERS.
    index: Number | None = None

    def original(self) -> Bytes:
        if self.index is not None:
            return ELEMENT(self.index, length=ENDLESS)
        return INPUT(self.name, length=ENDLESS)


def add_span(spans: list[Span], start: Number, stop: Number) -> None:
    """One access may cover fields that touch."""
    low = next((low for low, high in spans[::-1] if alike(high, start)), start)
    high = next((high for low, high in spans[::-1] if alike(low, stop)), stop)
    spans[:] = [span for span in spans if not (alike(span[0], low) and alike(span[1], start))]
    spans.append((low, high))


def lies_in(spans: list[Span], start: Number, stop: Number) -> bool:
    conditions = [every(low <= start, stop <= high) for low, high in spans]
    return any(map(Facts.now.at_a_glance, conditions)) or proved(some(start == stop, *conditions))


_ZERO_WORD = stored(0, 8).runs[0]


def _is_blank(run: Run) -> bool:
    is_word = (
        alike(run.length, 8) and run.is_of(WORD) and run.operands[0][0] is _ZERO_WORD.operands[0][0]
    )
    return is_word or not (run.operands or run.fill)


def _with_blanks_joined(data: Bytes) -> Bytes:
    """A store at an unknown place among them then need not ask which word it is in."""
    runs: list[Run] = []
    ends: list[Number] = []
    for run, end in zip(data.runs, data.ends, strict=True):
        if runs and _is_blank(run) and _is_blank(runs[-1]):
            runs[-1], ends[-1] = Run(runs[-1].length + run.length, 0, ()), end
        else:
            runs.append(run)
            ends.append(end)
    return Bytes(tuple(runs), tuple(ends))


class Memory:
    """Regions go by the part of an address that is unknown. The module's own data has none."""

    def __init__(self, image: Image):
        self.image = image
        self.regions: dict[Number, Region] = {}
        self.contents: dict[Number, Bytes] = {STACK: UNSET(length=2 * STACK_BYTES)}
        self.written: frozenset[Number] = frozenset()
        # Of the stack: the pointer, and the parts below it that may hold secrets.
        self.floor: Number = 0
        self.residue: tuple[Span, ...] = ()
        self.has_padding = False  # see Effects

    def copy(self) -> "Memory":
        twin = Memory.__new__(Memory)
        twin.__dict__ = self.__dict__ | {"contents": self.contents.copy()}
        return twin

    @staticmethod
    def locate(address: Number) -> tuple[Number, Number]:
        base = address_part(address)
        return base, address - base + (STACK_BYTES if base is STACK else 0)

    def _check(self, address: Number, length: Number, writes: bool) -> tuple[Number, Number]:
        base, start = self.locate(address)
        region = self.regions.get(base)
        if region is None:
            raise unsafe(f"it uses the address {address}, which is in none of its arguments")
        spans = region.writable if writes else region.readable
        if base is STACK:
            spans = [(self.floor, high) for _, high in spans]
        if not lies_in(spans, start, start + length):
            verb = "writes" if writes else "reads"
            raise unsafe(f"it {verb} {length} bytes at {start} of {region.name}")
        return base, start

    def read(self, address: Number, length: Number) -> Bytes:
        if proved(length == 0):
            return Bytes()
        if alike(address_part(address), 0):
            constant = self.image.constant(chosen(address), chosen(length))
            if len(constant) == chosen(length):
                return literal(constant)
        base, start = self._check(address, length, writes=False)
        region = self.regions[base]
        if not region.spoiled_by.isdisjoint(self.written):
            raise Refuted(f"it reads {region.name} after it wrote to a buffer that may overlap it")
        for twin in self.twins_of(address):
            other, at = self.locate(twin)
            if not same(self.peek(twin, length), self.regions[other].original()[at : at + length]):
                raise Refuted(f"in place, it reads bytes of {region.name} that it has overwritten")
        return self._content(base)[start : start + length]

    def _content(self, base: Number) -> Bytes:
        return self.contents.get(base) or self.regions[base].original()

    def twins_of(self, address: Number) -> list[Number]:
        """Where else the address may lead, when a call works in place."""
        base = address_part(address)
        return [at + (address - base) for at in self.regions.get(base, Region("")).may_be]

    def write(self, address: Number, data: Bytes) -> None:
        if not proved(data.length == 0):
            base, _ = self._check(address, data.length, writes=True)
            self.place(address, data)
            if base not in self.written:
                self.written |= {base}

    def require_apart(self, to: Number, source: Number, length: Number) -> None:
        """Of a copy. A compiler may copy an object to itself."""
        for place in source, *self.twins_of(source):
            distance = to - place
            apart = some(distance >= length, -distance >= length, distance == 0)
            if address_part(to) is address_part(place) and not proved(apart):
                raise unsafe("it copies between bytes that may overlap")
        if address_part(to) in self.regions.get(address_part(source), Region("")).spoiled_by:
            raise unsafe("it copies between buffers that may overlap")

    def peek(self, address: Number, length: Number) -> Bytes:
        """These two make no checks."""
        base, start = self.locate(address)
        return self._content(base)[start : start + length]

    def place(self, address: Number, data: Bytes) -> None:
        base, start = self.locate(address)
        if data.runs:
            content = self.contents[base].overwritten(start, data)
            is_zero = self.has_padding and _is_blank(data.runs[0])
            self.contents[base] = _with_blanks_joined(content) if is_zero else content

    def move_stack_pointer(self, address: Number) -> None:
        """The kernel has no red zone: an interrupt may overwrite all below the stack pointer."""
        base, floor = self.locate(address)
        if base is not STACK or not proved(floor >= 0):
            raise unsafe("the stack pointer leaves the stack")
        old, self.floor = self.floor, floor
        if proved(floor <= old):
            return
        if old >= floor:
            return
        dead = self.contents[STACK][old:floor]
        for run, end in zip(dead.runs, dead.ends, strict=True):
            if run.taint is Taint.SECRET:
                self.soil(old + end - run.length, old + end)
            elif self.residue and not run.is_of(UNSET):
                self.clean(old + end - run.length, old + end, may_cut=False)
        self.contents[STACK] = self.contents[STACK].overwritten(old, UNSET(length=floor - old))

    def soil(self, start: Number, stop: Number) -> None:
        apart = []
        for low, high in self.residue:
            if proved(every(low <= stop, start <= high, start <= stop)):
                start = low if proved(low <= start) else start
                stop = high if proved(stop <= high) else stop
            if not proved(every(start <= low, high <= stop)):
                apart.append((low, high))
        self.residue = (*apart, (start, stop))

    def clean(self, start: Number, stop: Number, may_cut: bool = True) -> None:
        """Where it is not sure that a secret is overwritten, the secret stays."""
        left: list[Span] = []
        for low, high in self.residue:
            from_below, to_above = proved(start <= low), proved(high <= stop)
            if from_below and not to_above:
                left.append((stop if proved(low <= stop) else low, high))
            elif to_above and not from_below:
                left.append((low, start if proved(start <= high) else high))
            elif not from_below:
                inside = may_cut and proved(every(low <= start, stop <= high))
                left += [(low, start), (stop, high)] if inside else [(low, high)]
        self.residue = tuple(span for span in left if not proved(span[1] <= span[0]))
