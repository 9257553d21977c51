# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Shows that a path has learnt whether two tags are equal, and nothing else of its secrets."""

from collections.abc import Sequence
from functools import cache

import z3

from .. import terms
from ..failure import Property, Refuted
from ..solver import Translation, solve
from ..terms import Term, Value
from . import meaning
from .facts import Facts, chosen, proved
from .state import Revealed
from .strings import Bytes, same


def _bytes(name: str, count: int) -> list[Value]:
    return [terms.secret(f"{name}[{i}]", 255) for i in range(count)]


@cache
def _says_equal(bit: Value, answer: bool, size: int) -> bool | None:
    """Whether the answer means that the tags are equal, or that they differ. None if neither."""
    translate = Translation()
    pairs = zip(_bytes("right", size), _bytes("given", size), strict=True)
    equal = z3.And(*(translate(a) == translate(b) for a, b in pairs))
    seen = translate(bit) == int(answer)
    return next((v for v in (True, False) if solve([seen != (equal == v)]) is None), None)


def _meaning_of(revealed: Revealed, right: Bytes, given: Bytes) -> bool | None:
    if not isinstance(revealed.what, Term):
        return revealed.answer if all(map(same, revealed.what, (right, given))) else None
    size = chosen(right.length)

    def in_the_tags(term: Term) -> Value:
        content = meaning.INPUTS[term]
        if isinstance(content, Bytes):
            length = chosen(content.length)
            for name, tag in ("given", given), ("right", right):
                for at in sorted(range(size - length + 1), key=lambda at: at % length):
                    if same(content, tag[at : at + length]):
                        return terms.join(_bytes(name, size)[at : at + length], 8)
        elif not meaning.taint(term):
            # A compiler may take its zero from a length that it has just tested.
            (value,) = Facts.now.sample(True, [content])
            if proved(content == value):
                return value & term.max
        return term

    return _says_equal(meaning.rebuilt(revealed.what, in_the_tags), revealed.answer, size)


def verdict(revealed: Sequence[Revealed], right: Bytes, given: Bytes) -> bool:
    meanings = [_meaning_of(each, right, given) for each in revealed]
    for each, says in zip(revealed, meanings, strict=True):
        if says is None:
            message = "it tests a secret that is not whether the tag is right"
            raise Refuted(message, Property.CONSTANT_TIME, each.address)
    if not meanings:
        raise Refuted("it does not compare the tags")
    return bool(meanings[0])
