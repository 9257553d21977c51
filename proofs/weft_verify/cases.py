# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Public values that differ between the cases of a contract, such as its lengths.

All cases run together for as long as they take the same path and touch the same addresses. That
makes it affordable to run every one of them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from .terms import Term
from .words import Word


@dataclass(frozen=True, eq=False)
class Varying:
    """An int or a pointer for each case. It may still list cases that have gone another way."""

    by_case: dict[int, Word]


Scalar: TypeAlias = Word | Varying


class Diverged(Exception):
    """The cases must part here. Each group runs the instruction again."""

    def __init__(self, groups: Iterable[list[int]]):
        self.groups = list(groups)


def in_case(x: Scalar, case: int) -> Word:
    return x.by_case[case] if isinstance(x, Varying) else x


def settle(x: Scalar, cases: list[int]) -> Word:
    """The value that `x` has in all `cases`."""
    if not isinstance(x, Varying):
        return x
    groups: dict[Word, list[int]] = {}
    for case in cases:
        groups.setdefault(x.by_case[case], []).append(case)
    if len(groups) > 1:
        raise Diverged(groups.values())
    return next(iter(groups))


def apply(function: Callable[..., Word], args: tuple[Scalar, ...], cases: list[int]) -> Scalar:
    if any(isinstance(arg, Term) for arg in args):
        return function(*(settle(arg, cases) for arg in args))
    by_case = {case: function(*(in_case(arg, case) for arg in args)) for case in cases}
    return Varying(by_case) if len(set(by_case.values())) > 1 else by_case[cases[0]]
