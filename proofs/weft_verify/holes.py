# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Finds the carry-less products that scalar GHASH builds from integer ones.

The code cuts two words into pieces with holes between their bits, multiplies pieces, XORs the
products, and keeps some bits of that. A bit is one of clmul() of the two words if no carry can
reach it, and if it takes in just the pairs of pieces whose bits meet there.

Which pieces make up a word is a guess, and a wrong one can only fail a proof. The rest is trusted,
and tests/test_holes.py tests it.
"""

from collections import defaultdict
from functools import cache, reduce
from itertools import product
from typing import NamedTuple, TypeAlias

from . import terms
from .spec.binary_field import clmul
from .terms import Op, Term, Value, ones

WORD_BITS = 64

# Two pieces, or one that is squared.
Pair: TypeAlias = frozenset[Term]


class Partly(NamedTuple):
    """It stands for a term at the positions in `valid`."""

    value: Value
    valid: int


@cache
def columns(a_mask: int, b_mask: int) -> tuple[int, int]:
    """Of a product: the positions where bits meet, and those that no carry can reach."""
    met = safe = most = 0
    for k in range(2 * WORD_BITS):
        count = sum(a_mask >> i & b_mask >> k - i & 1 for i in range(k + 1))
        met |= bool(count) << k
        safe |= (most < 1 << k) << k
        most += count << k
    return met, safe


def _halves(x: Value) -> list[tuple[Term, int]] | None:
    """If x is an XOR of halves of products: each product, and where its half starts."""
    if isinstance(x, int):
        return None
    if x.op is Op.XOR:
        a, b = map(_halves, x.args)
        return a + b if a and b else None
    whole = x.fields[0][1] if x.op is Op.FIELDS else x
    if whole.op is Op.PRODUCT:
        for start in 0, WORD_BITS:
            if x is terms.bits(whole, start, WORD_BITS):
                return [(whole, start)]
    return None


@cache
def _origins(piece: Term) -> frozenset[tuple[Term, int]]:
    """The terms that its bits come from, and how far they have moved."""
    fields = piece.fields if piece.op is Op.FIELDS else ()
    return frozenset((source, at - start) for at, source, start, _ in fields)


_surveyed: dict[Term, None] = {}
# For each piece, all those that seem to be cut from the same word.
_siblings: dict[Term, frozenset[Term]] = {}


def _survey(x: Value) -> None:
    """One XOR may not show all pieces: products cancel in a square, or have no high half."""
    new = terms.below([x], _surveyed)
    _surveyed.update(dict.fromkeys(new))
    operands = {arg for term in new if term.op is Op.PRODUCT for arg in term.args}
    pieces = {arg for arg in operands if isinstance(arg, Term) and arg.max <= ones(WORD_BITS)}
    pieces = {piece for piece in pieces if piece not in _siblings}
    for piece in pieces:
        alike = (other for other in pieces if _origins(other) & _origins(piece))
        _siblings[piece] = frozenset({piece, *alike})


@cache
def _word(pieces: frozenset[Term]) -> Value:
    values: list[Value] = list(pieces)
    return _rewritten(reduce(terms.xor, values))


@cache
def _carryless(x: Term) -> Partly | None:
    halves = _halves(x)
    if not halves or len({start for _, start in halves}) > 1:
        return None
    start = halves[0][1]
    pieces = [arg for whole, _ in halves for arg in whole.args if isinstance(arg, Term)]
    if len(pieces) != 2 * len(halves) or any(piece not in _siblings for piece in pieces):
        return None
    a_pieces, b_pieces = _siblings[pieces[0]], _siblings[pieces[1]]

    # Where a pair counts an odd number of times, between x and clmul(a, b), the two may differ.
    taken = list(zip(pieces[::2], pieces[1::2], strict=True))
    odd: defaultdict[Pair, int] = defaultdict(int)
    for p, q in *taken, *product(a_pieces, b_pieces):
        odd[frozenset({p, q})] ^= columns(p.mask, q.mask)[0]
    valid = ones(2 * WORD_BITS)
    for positions in odd.values():
        valid &= ~positions
    for p, q in taken:
        valid &= columns(p.mask, q.mask)[1]

    # Each half of the product must name the operands in the same order.
    operands = sorted(map(_word, (a_pieces, b_pieces)), key=lambda word: getattr(word, "serial", 0))
    return Partly(terms.bits(clmul(*operands), start, WORD_BITS), valid >> start)


def _field(source: Term, start: int, width: int) -> Value:
    found = _carryless(source)
    is_valid = found and not ones(width) << start & ~found.valid
    return terms.bits(found.value if found and is_valid else _rewritten(source), start, width)


@cache
def _rewritten(x: Value) -> Value:
    if isinstance(x, Term) and x.op is Op.XOR:
        return terms.xor(*map(_rewritten, x.args))
    if isinstance(x, int) or x.op is not Op.FIELDS:
        return x
    fields = [(at, _field(source, start, width), width) for at, source, start, width in x.fields]
    bits = list(terms.split(x.constant, 1, x.mask.bit_length()))
    for at, value, width in fields:
        bits[at : at + width] = terms.split(value, 1, width)
    return terms.join(bits, 1)


def without_holes(x: Value) -> Value:
    """An equal value, with clmul() for the integer products that are shown to make one."""
    _survey(x)
    return _rewritten(x)
