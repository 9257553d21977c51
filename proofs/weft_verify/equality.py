# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whether two values are equal, and if that cannot be shown, whether they really differ."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache

from . import solver
from .failure import Failure, Refuted, Undecided
from .samples import Sample, standard_samples, uniform
from .terms import Op, Term, Value, below, bits, maximum, ones


def _one_field(x: Term) -> tuple[Term, int, int] | None:
    """The source, start and width, if x is just a run of another term's bits."""
    if x.op is not Op.FIELDS:
        return x, 0, x.max.bit_length()
    if len(x.fields) == 1 and not x.constant and not x.fields[0][0]:
        return x.fields[0][1:]
    return None


def _addends(x: Value, width: int) -> Counter[Term | None]:
    """Of x modulo 2^width, however the sum was bracketed. None counts the constant."""
    if isinstance(x, int):
        return Counter({None: x})
    if field := _one_field(x):
        source, start, size = field
        if source.op is Op.SUM and not start and (size >= width or source is x):
            return _addends(source.args[0], width) + _addends(source.args[1], width)
    return Counter({x: 1})


@cache
def _xor_operands(byte: Value) -> frozenset[Hashable]:
    """The same set, whether bytes were XORed one by one or many at a time."""
    if isinstance(byte, int):
        return frozenset(1 << i for i in range(8) if byte >> i & 1)
    if field := _one_field(byte):
        source, start, width = field
        if source.op is Op.XOR:
            a, b = (bits(arg, start, width) for arg in source.args)
            return _xor_operands(a) ^ _xor_operands(b)
        if source.op is Op.SUM and start + width <= 32:
            addends = _addends(source, 32)
            addends[None] &= ones(32)
            return frozenset({(frozenset((+addends).items()), start, width)})
    return frozenset({byte})


@cache
def same(a: Value, b: Value) -> bool:
    """True only if they are equal for all inputs."""
    size = (max(maximum(a), maximum(b)).bit_length() + 7) // 8
    return a == b or all(
        _xor_operands(bits(a, 8 * i, 8)) == _xor_operands(bits(b, 8 * i, 8)) for i in range(size)
    )


def _rare_conditions(x: Value) -> Iterator[Mapping[Term, int]]:
    """Inputs that flip a bit which no sample has flipped: a bug may be hiding behind it."""
    for term in below([x], {}):
        if term.max == 1:
            seen = {sample(term) for sample in standard_samples()}
            if len(seen) == 1 and (inputs := solver.inputs_that_give(term, 1 - seen.pop())):
                yield inputs


def mismatch(
    what: str,
    x: Value,
    is_right: Callable[[Sample], bool],
    address: int | None,
    hints: Iterable[Mapping[Term, int]] = (),
) -> Failure:
    """For a proof about x that has failed. It is refuted only by inputs that show it wrong."""

    def samples() -> Iterator[Sample]:
        yield from standard_samples()
        yield from (Sample(uniform(0), hint) for hint in hints)
        yield from (Sample(uniform(0), hint) for hint in _rare_conditions(x))

    for sample in samples():
        if not is_right(sample):
            return Refuted(f"{what} is wrong for an input that was tried", address=address)
    return Undecided(f"{what} is right on samples, but not shown to be always", address=address)
