# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Strings of bytes whose lengths need not be known.

A string is a list of runs. Each byte of a run is a constant, XORed with the next byte of each of
some sources. A source is an input, or what a function such as a keystream makes of other strings.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from .affine import Affine, Number, Unknown, alike, every, mask_of, without_multiples
from .facts import Facts, chosen, in_order, proved, settled, wrapped

Order: TypeAlias = Literal["little", "big"]

# Of the functions that are blockwise or chained. Their last argument is whole blocks.
BLOCK = 16


class Taint(IntEnum):
    PUBLIC = 0
    FOREIGN = 1  # left by the caller: it may stay behind, but nothing may depend on it
    SECRET = 2


def taint_of(x: Number) -> Taint:
    return Taint.SECRET if mask_of(x) & Unknown.secrets else Taint.PUBLIC


@dataclass(frozen=True, eq=False)
class Function:
    """Its arguments are strings, numbers and names. Its result repeats after `period` bytes."""

    name: str
    period: int = 0
    taint: Taint = Taint.SECRET
    # Which arguments are numbers that a loop may change.
    numbers: tuple[int, ...] = ()
    # Whether it takes each block of its last argument by itself, so that results can be joined.
    is_blockwise: bool = False
    # Whether a block of its result depends on no later block of its last argument.
    is_chained: bool = False

    def __call__(self, *args: Any, length: Number, start: Number = 0) -> "Bytes":
        start = without_multiples(start, self.period) if self.period else start
        return Bytes((Run(length, 0, ((source(self, args), start),)),))


class Source:
    __slots__ = ("args", "function", "is_vague", "taint")

    def __init__(self, function: Function, args: tuple[Any, ...]):
        self.function, self.args = function, args
        self.taint = taint_of(args[0]) if function in ORDERS else function.taint
        self.is_vague: bool = function in (JUNK, UNSET) or any(
            isinstance(arg, Bytes) and arg.is_vague for arg in args
        )

    def __repr__(self) -> str:
        return f"{self.function.name}{list(self.args) or ''}"


@cache
def source(function: Function, args: tuple[Any, ...]) -> Source:
    return Source(function, args)


INPUT = Function("input")
# Bytes of which nothing is known, so that they equal none, not even themselves.
JUNK, UNSET = Function("junk"), Function("unset", taint=Taint.FOREIGN)
# Of a number and a size. The number is taken modulo what the size holds.
NUMBERS: dict[Order, Function] = {
    "little": Function("little", numbers=(0,)),
    "big": Function("big", numbers=(0,)),
}
ORDERS = {function: order for order, function in NUMBERS.items()}


class Run(NamedTuple):
    length: Number
    fill: int
    operands: tuple[tuple[Source, Number], ...]

    def cut(self, start: Number, length: Number) -> "Run":
        if alike(start, 0) or self.is_of(JUNK) or self.is_of(UNSET):
            return Run(length, self.fill, self.operands)
        return Run(length, self.fill, tuple((each, at + start) for each, at in self.operands))

    def is_of(self, function: Function) -> bool:
        return len(self.operands) == 1 and self.operands[0][0].function is function

    @property
    def order(self) -> Order | None:
        """That of the number which it is part of."""
        plain = len(self.operands) == 1 and not self.fill
        return ORDERS.get(self.operands[0][0].function) if plain else None

    @property
    def taint(self) -> Taint:
        return max((each.taint for each, _ in self.operands), default=Taint.PUBLIC)


class Bytes:
    """`==` only tells whether two are written alike: see same()."""

    __slots__ = ("_hash", "ends", "runs")

    def __init__(self, runs: tuple[Run, ...] = (), ends: tuple[Number, ...] | None = None):
        self.runs, self._hash = runs, 0
        self.ends = ends or tuple(accumulate(run.length for run in runs))

    def __repr__(self) -> str:
        return " | ".join(
            f"{run.length} of {run.fill or ''}{list(run.operands)}" for run in self.runs
        )

    def __hash__(self) -> int:
        self._hash = self._hash or hash(self.runs)
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bytes) and hash(self) == hash(other) and self.runs == other.runs

    @property
    def length(self) -> Number:
        return self.ends[-1] if self.runs else 0

    @property
    def is_vague(self) -> bool:
        return any(each.is_vague for run in self.runs for each, _ in run.operands)

    def _start(self, index: int) -> Number:
        return self.ends[index - 1] if index else 0

    def _find(self, at: Number, is_end: bool, low: int = 0) -> int:
        """A run, from the `low`th on, that has `at` within it or at an edge."""
        high = len(self.runs) - 1
        while low < high:
            middle = (low + high) // 2
            end = self.ends[middle]
            if in_order(at, end) if is_end else not in_order(end, at):
                high = middle
            else:
                low = middle + 1
        return low

    def __getitem__(self, where: slice) -> "Bytes":
        """The ends must be in order, and within the string."""
        start = 0 if where.start is None else where.start
        stop = self.length if where.stop is None else where.stop
        if alike(start, stop) or not self.runs:
            return EMPTY
        first = self._find(start, False)
        last = self._find(stop, True, first)
        skipped = start - self._start(first)
        if first == last:
            return Bytes((self.runs[first].cut(skipped, stop - start),))
        head = self.runs[first].cut(skipped, self.ends[first] - start)
        tail = self.runs[last].cut(0, stop - self._start(last))
        return Bytes((head, *self.runs[first + 1 : last], tail))

    def overwritten(self, start: Number, new: "Bytes") -> "Bytes":
        stop = start + new.length
        first = self._find(start, False)
        last = self._find(stop, True, first)
        head = self.runs[first].cut(0, start - self._start(first))
        tail = self.runs[last].cut(stop - self._start(last), self.ends[last] - stop)
        pieces = [(head, start), *zip(new.runs, (start + end for end in new.ends), strict=True)]
        pieces.append((tail, self.ends[last]))
        pieces = [piece for piece in pieces if not alike(settled(piece[0].length), 0)]
        return Bytes(
            (*self.runs[:first], *(run for run, _ in pieces), *self.runs[last + 1 :]),
            (*self.ends[:first], *(end for _, end in pieces), *self.ends[last + 1 :]),
        )

    def __add__(self, other: "Bytes") -> "Bytes":
        return tidy(self.runs + other.runs)

    def __xor__(self, other: "Bytes") -> "Bytes":
        """Of two strings of one length."""
        return tidy(_xor(a, b) for a, b in _side_by_side(self, other))

    def reversed(self) -> "Bytes":
        runs = self.runs[::-1]
        return tidy(run.cut(i, 1) for run in runs for i in reversed(range(chosen(run.length))))

    def padded(self, unit: int) -> "Bytes":
        return self + zeroes(-self.length % unit)

    def result_of(self, function: Function) -> tuple[tuple[Any, ...], Number] | None:
        """The arguments and the start, if it is one piece of that function's result."""
        if len(self.runs) != 1 or self.runs[0].fill or not self.runs[0].is_of(function):
            return None
        ((each, start),) = self.runs[0].operands
        return each.args, start


EMPTY = Bytes()


def repeated(byte: int, length: Number) -> Bytes:
    return Bytes((Run(length, byte, ()),))


def zeroes(length: Number) -> Bytes:
    return repeated(0, length)


@cache
def literal(content: bytes) -> Bytes:
    return tidy(Run(1, byte, ()) for byte in content)


def encoded(x: Number, size: int, order: Order = "little") -> Bytes:
    """No invariant can say how often a secret counter has wrapped, so that is dropped."""
    x = without_multiples(x, 1 << 8 * size) if taint_of(x) else x
    return NUMBERS[order](x, size, length=size)


def _value(run: Run, order: Order) -> Number | None:
    length = chosen(run.length)
    if not run.operands:
        return int.from_bytes(bytes([run.fill]) * length, order)
    if not run.order:
        return None
    if run.order != order and length > 1:
        return decoded(Bytes(tuple(run.cut(i, 1) for i in range(length))), order)
    ((each, position),) = run.operands
    (x, size), at = each.args, chosen(position)
    below = at if run.order == "little" else size - at - length
    return cast(Number, wrapped(x, 1 << 8 * (below + length)) // (1 << 8 * below))


def decoded(data: Bytes, order: Order = "little") -> Number | None:
    """None unless the bytes are those of numbers."""
    total: Number = 0
    for run in data.runs if order == "big" else data.runs[::-1]:
        if (value := _value(run, order)) is None:
            return None
        total = total * (1 << 8 * chosen(run.length)) + value
    return total


def _xor(a: Run, b: Run) -> Run:
    if any(run.is_of(JUNK) or run.is_of(UNSET) for run in (a, b)):
        return JUNK(length=a.length).runs[0]
    operands = sorted(a.operands + b.operands, key=lambda operand: operand[0].function.name)
    return Run(a.length, a.fill ^ b.fill, tuple(operands))


def _side_by_side(a: Bytes, b: Bytes) -> Iterable[tuple[Run, Run]]:
    """Cuts both at the ends of either's runs. What is left over of one must be empty."""
    left, right = list(a.runs[::-1]), list(b.runs[::-1])
    while left and right:
        x, y = left.pop(), right.pop()
        length = x.length if in_order(x.length, y.length) else y.length
        for run, rest in (x, left), (y, right):
            if not proved(run.length == length):
                rest.append(run.cut(length, run.length - length))
        yield x.cut(0, length), y.cut(0, length)


def _same_argument(a: Any, b: Any) -> bool:
    if isinstance(a, Bytes):
        return same(a, b)
    return proved(a == b) if isinstance(a, int | Affine) else bool(a == b)


def _same_source(a: Source, b: Source) -> bool:
    if a.function is not b.function or a.function in (JUNK, UNSET):
        return False
    if a is b and not a.is_vague:
        return True
    # Each byte of a digest asks this again.
    if (a, b) not in Facts.now.memo:
        Facts.now.memo[a, b] = all(map(_same_argument, a.args, b.args))
    return bool(Facts.now.memo[a, b])


def _same_start(a: Run, b: Run) -> bool:
    def same_place(function: Function, distance: Number) -> bool:
        return proved((distance % function.period if function.period else distance) == 0)

    return (a.fill, len(a.operands)) == (b.fill, len(b.operands)) and all(
        x.function is y.function and same_place(x.function, at - there) and _same_source(x, y)
        for (x, at), (y, there) in zip(a.operands, b.operands, strict=True)
    )


def _deciding_blocks(each: Source, at: Number, length: Number) -> Bytes:
    """Those of its last argument on which that part of its result depends."""
    blocks: Bytes = each.args[-1]
    end = at + length
    return blocks[0 if each.function.is_chained else at - at % BLOCK : end + -end % BLOCK]


def _same_blocks(a: tuple[Source, Number], b: tuple[Source, Number], length: Number) -> bool:
    (x, at), (y, there), function = a, b, a[0].function
    if y.function is not function or not (function.is_blockwise or function.is_chained):
        return False
    return (
        proved((at - there if function.is_chained else (at - there) % BLOCK) == 0)
        and all(map(_same_argument, x.args[:-1], y.args[:-1]))
        and same(_deciding_blocks(*a, length), _deciding_blocks(*b, length))
    )


def _same_operands(a: Run, b: Run) -> bool:
    """In any order."""
    left = list(b.operands)
    for x in a.operands:
        for y in left:
            if _same_start(Run(0, 0, (x,)), Run(0, 0, (y,))) or _same_blocks(x, y, a.length):
                left.remove(y)
                break
        else:
            return False
    return not left


def _same_run(a: Run, b: Run) -> bool:
    """Of two that have one length."""
    if _same_start(a, b) or a.length == 0:
        return True
    return a.fill == b.fill and _same_operands(a, b)


def _spelled_out(run: Run) -> Sequence[Run]:
    if run.order and isinstance(settled(run.operands[0][0].args[0]), int):
        ((each, at),) = run.operands
        whole = (chosen(each.args[0]) % (1 << 8 * each.args[1])).to_bytes(each.args[1], run.order)
        return literal(whole)[at : at + run.length].runs
    return (run,)


def _with_more_blocks(last: Run, run: Run) -> Run:
    """`last`, with its blockwise function given the blocks of `run` too, if they come next."""
    if not (last.operands and run.operands and last.operands[0][0].function.is_blockwise):
        return last
    (a, at), (b, start) = last.operands[0], run.operands[0]
    if (
        a.function is b.function
        and proved(every(at + last.length == a.args[-1].length, start == 0))
        and proved(run.length == b.args[-1].length)
        and all(map(_same_argument, a.args[:-1], b.args[:-1]))
    ):
        both = source(a.function, (*a.args[:-1], a.args[-1] + b.args[-1]))
        rest = Run(0, last.fill, last.operands[1:]).cut(last.length, 0)
        if _same_start(rest, Run(0, run.fill, run.operands[1:])):
            return Run(last.length + run.length, last.fill, ((both, at), *last.operands[1:]))
    return last


def _with_longer_chain(last: Run, run: Run) -> Run:
    """Both as one, if `run` goes on with the chain of `last`."""
    if not (run.operands and (function := run.operands[0][0].function).is_chained):
        return last
    if last.fill or run.fill or not (last.is_of(function) and run.is_of(function)):
        return last
    (earlier,), ((longer, start),) = last.operands, run.operands
    both = longer, earlier[1]
    if proved(earlier[1] + last.length == start) and _same_blocks(earlier, both, last.length):
        return Run(last.length + run.length, 0, (both,))
    return last


def tidy(runs: Iterable[Run], keeps_numbers: bool = False) -> Bytes:
    """Drops empty runs, and joins those that continue the one before."""
    kept: list[Run] = []
    spelled = (part for run in runs for part in ([run] if keeps_numbers else _spelled_out(run)))
    for run in spelled:
        if proved(run.length == 0):
            continue
        if kept:
            last = kept[-1]
            vague = any(last.is_of(each) and run.is_of(each) for each in (JUNK, UNSET))
            apart = keeps_numbers and run.order
            if apart and last.order == run.order == "big":
                # The halves of a wide counter change as one number.
                both = Bytes((last, run))
                kept[-1:] = encoded(
                    cast(Number, decoded(both, "big")), chosen(both.length), "big"
                ).runs
                continue
            if vague or (not apart and _same_start(last.cut(last.length, 0), run)):
                kept[-1] = last.cut(0, last.length + run.length)
                continue
            longer = _with_more_blocks(last, run)
            if longer is not last or (longer := _with_longer_chain(last, run)) is not last:
                kept[-1] = longer
                continue
        kept.append(run)
    return Bytes(tuple(kept))


def _same_numbers(a: Bytes, b: Bytes) -> tuple[Bytes, Bytes] | None:
    """Compares each number in `a` by its value, and blanks it in both. None if one differs."""
    for run, end in zip(a.runs, a.ends, strict=True):
        if run.order:
            start, blank = end - run.length, zeroes(run.length)
            other, own = decoded(b[start:end], run.order), _value(run, run.order)
            if other is None or own is None or not proved(other == own):
                return None
            a, b = a.overwritten(start, blank), b.overwritten(start, blank)
    return a, b


def same(a: Bytes, b: Bytes) -> bool:
    """True only if they are equal for all inputs on this path."""
    if a == b and not a.is_vague:
        return True
    if not proved(a.length == b.length):
        return False
    pair = _same_numbers(tidy(a.runs), tidy(b.runs))
    pair = pair and _same_numbers(pair[1], pair[0])
    return pair is not None and all(_same_run(x, y) for x, y in _side_by_side(*pair))


def fits(found: Bytes, pattern: Bytes) -> bool:
    """As same(), but JUNK in the pattern takes any bytes, and UNSET any that are no secret."""
    if not any(run.is_of(JUNK) or run.is_of(UNSET) for run in pattern.runs):
        return same(found, pattern)
    for run, end in zip(pattern.runs, pattern.ends, strict=True):
        if run.is_of(JUNK):
            continue
        part = found[end - run.length : end]
        if run.is_of(UNSET):
            if any(each.taint is Taint.SECRET and each.length != 0 for each in part.runs):
                return False
        elif not same(part, Bytes((run,))):
            return False
    return True
