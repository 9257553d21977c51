# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Concrete values for terms: to find counterexamples, and hints for proofs."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random

from .terms import Op, Term, Value, below, compute


class Sample:
    """One choice of all inputs. Calling it evaluates a term."""

    def __init__(self, choose: Callable[[Term], int], fixed: Mapping[Term, int] | None = None):
        self._choose = choose
        self._values = dict(fixed or {})

    def __call__(self, x: Value) -> int:
        if isinstance(x, int):
            return x
        values = self._values
        for term in below([x], values):
            if term.op is Op.INPUT:
                values[term] = self._choose(term)
            else:
                args = [arg if isinstance(arg, int) else values[arg] for arg in term.args]
                values[term] = compute(term, args)
        return values[x]


def uniform(seed: int) -> Callable[[Term], int]:
    return lambda term: Random(f"{seed} {term.name}").randint(0, term.max)


def extreme(seed: int) -> Callable[[Term], int]:
    """Carries that uniform inputs set once in 2^64 are common among these."""

    def choose(term: Term) -> int:
        random = Random(f"{seed} {term.name}")
        near = min(random.choice((0, 0, 0, 1, 4, 5)), term.max)
        return random.choice((near, term.max - near, term.max - near))

    return choose


@cache
def standard_samples() -> list[Sample]:
    return [Sample(uniform(seed)) for seed in range(4)] + [
        Sample(extreme(seed)) for seed in range(60)
    ]
