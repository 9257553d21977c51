# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The status flags, which are computed only when they are read, and the condition codes.

Machine.flags is None, or (rules, operands, earlier flags). A rule gives one flag from the
operands. A flag whose rule is None is undefined, and one with no rule is as it was earlier.
AF has no model, since nothing that has one reads it.
"""

from collections.abc import Callable
from functools import reduce
from typing import TypeAlias

from .. import terms, words
from ..cases import Scalar
from ..failure import Undecided
from ..machine import Machine
from ..words import Word

Rules: TypeAlias = dict[str, Callable[..., Word] | None]

UNDEFINED: Rules = dict.fromkeys(("CF", "PF", "ZF", "SF", "OF"))


def sign(x: Word, width: int) -> Word:
    return words.bits(x, width - 1, 1)


def not_(x: Word) -> Word:
    return words.xor(x, 1)


def _parity(x: Word) -> Word:
    return not_(reduce(terms.xor, terms.split(words.data(x), 1, 8)))


def _overflow(result: Word, width: int, a: Word, b: Word) -> Word:
    """Of a sum: both operands differ from it in sign."""
    return sign(words.and_(words.xor(a, result), words.xor(b, result)), width)


def _carry(result: Word, width: int, a: Word, b: Word, carry: Word = 0) -> Word:
    return words.bits(words.add_with_carry(a, b, carry, width), width, 1)


# The operands start with the result and its width.
RESULT: Rules = UNDEFINED | {
    "PF": lambda result, *_: _parity(result),
    "ZF": lambda result, *_: words.equal(result, 0),
    "SF": lambda result, width, *_: sign(result, width),
}
LOGIC: Rules = RESULT | {"CF": lambda *_: 0, "OF": lambda *_: 0}

# They go on with a and b, and the carry in if there is one.
SUM: Rules = RESULT | {
    "CF": _carry,
    "OF": lambda result, width, a, b, *_: _overflow(result, width, a, b),
}
DIFFERENCE: Rules = RESULT | {
    "CF": lambda result, width, a, b: words.below(a, b, width),
    "ZF": lambda result, width, a, b: words.equal(a, b),
    "OF": lambda result, width, a, b: words.xor(words.less(a, b, width), sign(result, width)),
}
# a - b - CF is the sum of a, ~b and !CF, which are its operands here.
BORROWING: Rules = SUM | {"CF": lambda *operands: not_(_carry(*operands))}


def without(rules: Rules, *flags: str) -> Rules:
    return {flag: rule for flag, rule in rules.items() if flag not in flags}


def read(m: Machine, flag: str) -> Scalar:
    flags = m.flags
    while flags:
        rules, operands, flags = flags
        if flag in rules:
            if rules[flag] is None:
                break
            return m.apply(rules[flag], *operands)
    raise Undecided(f"it reads {flag}, which is undefined")


def _less(m: Machine) -> Scalar:
    return m.apply(words.xor, read(m, "SF"), read(m, "OF"))


Condition: TypeAlias = Callable[[Machine], Scalar]


def _both_ways(name: str, opposite: str, holds: Condition) -> dict[str, Condition]:
    return {name: holds, opposite: lambda m: m.apply(not_, holds(m))}


CONDITIONS = {
    **_both_ways("o", "no", lambda m: read(m, "OF")),
    **_both_ways("b", "ae", lambda m: read(m, "CF")),
    **_both_ways("e", "ne", lambda m: read(m, "ZF")),
    **_both_ways("be", "a", lambda m: m.apply(words.or_, read(m, "CF"), read(m, "ZF"))),
    **_both_ways("s", "ns", lambda m: read(m, "SF")),
    **_both_ways("p", "np", lambda m: read(m, "PF")),
    **_both_ways("l", "ge", _less),
    **_both_ways("le", "g", lambda m: m.apply(words.or_, _less(m), read(m, "ZF"))),
}
