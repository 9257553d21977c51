# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What one path knows of the unknowns. z3 settles whatever their bounds do not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from operator import or_
from typing import Any, ClassVar

import z3

from ..failure import Undecided
from .affine import (
    INFINITY,
    REMAINDERS,
    Affine,
    Condition,
    Joined,
    Number,
    Truth,
    Unknown,
    Within,
    every,
    form_of,
    hull,
    inputs_in,
    mask_of,
    no,
    parts_of,
    within,
    without_multiples,
)

TIME_LIMIT_MS = 20_000
# The most values into which a path is split, where an instruction needs a known one.
MAX_CHOICES = 256
# More would take longer to try than they save.
MAX_WITNESSES = 16

_ANY = -INFINITY, INFINITY


class Split(Exception):
    """The step must run again, once with the condition and once without it."""

    def __init__(self, condition: Condition):
        self.condition = condition


class Impossible(Exception):
    """No call takes this path."""


def _integer(n: int) -> str:
    return str(n) if n >= 0 else f"(- {-n})"


@cache
def _sum(x: Affine) -> str:
    products = " ".join(f"(* {_integer(factor)} x{each.serial})" for each, factor in x.parts)
    return f"(+ {_integer(x.constant)} {products})"


def _between(low: int, text: str, high: int) -> str:
    chain = [_integer(low)] * (low > -INFINITY) + [text] + [_integer(high)] * (high < INFINITY)
    return f"(= {text} {chain[0]})" if low == high else f"(<= {' '.join(chain)})"


@cache
def _formula(condition: Condition) -> str:
    if isinstance(condition, Within):
        spans = (_between(low, _sum(condition.form), high) for low, high in condition.spans)
        return f"(or {' '.join(spans)})"
    assert isinstance(condition, Joined)
    return (
        f"({'and' if condition.needs_all else 'or'} {' '.join(map(_formula, condition.members))})"
    )


# The older arithmetic is a third quicker on small questions, but gets lost in a few. Those go to
# the default one. The limit counts steps, so that each run gives the same answers.
_QUICK = "(set-option :smt.arith.solver 2)(set-option :smt.relevancy 0)(set-option :rlimit 30000)"
_THOROUGH = f"(set-option :timeout {TIME_LIMIT_MS})"


@cache
def _solver(options: str) -> z3.Context:
    context = z3.Context()
    commands = f"{options}(set-option :produce-unsat-cores true)(push)(check-sat)(pop)"
    z3.Z3_eval_smtlib2_string(context.ref(), commands)
    # Or else each context that is made later would inherit the options.
    z3.reset_params()
    return context


def _ask(options: str, commands: str) -> str:
    return str(z3.Z3_eval_smtlib2_string(_solver(options).ref(), commands)).strip()


@cache
def _definition(options: str, each: Unknown) -> str:
    name = f"x{each.serial}"
    if each.of:
        rule = _between(0, f"(- {_sum(each.of[0])} (* {each.of[1]} {name}))", each.of[1] - 1)
    else:
        rule = _between(each.low, name, each.high)
    _ask(options, f"(declare-const {name} Int)(define-const d{name} Bool {rule})")
    return f"d{name}"


_NAMED: list[Condition] = []


@cache
def _assertion(options: str, condition: Condition) -> str:
    """It is parsed once, and has a name by which the solver can blame it."""
    n = len(_NAMED)
    _NAMED.append(condition)
    _ask(options, f"(define-const f{n} Bool {_formula(condition)})")
    return f"(assert (! f{n} :named c{n}))"


def _unknowns(mask: int) -> Iterator[Unknown]:
    while mask:
        each = Unknown.every[mask.bit_length() - 1]
        mask ^= each.bit
        yield each


@dataclass(frozen=True)
class Witness:
    """Values of some unknowns, with which all that a path knows of them holds."""

    inputs: int
    values: dict[Unknown, int]

    def of(self, x: Number) -> int:
        parts, total = parts_of(x)
        for each, factor in parts:
            if each not in self.values:
                assert each.of
                self.values[each] = self.of(each.of[0]) // each.of[1]
            total += factor * self.values[each]
        return total

    def meets(self, condition: Condition) -> bool:
        if isinstance(condition, Within):
            x = self.of(condition.form)
            return any(low <= x <= high for low, high in condition.spans)
        assert isinstance(condition, Joined)
        return (all if condition.needs_all else any)(map(self.meets, condition.members))

    def shows(self, condition: Condition) -> bool:
        return not inputs_in(condition.mask) & ~self.inputs and self.meets(condition)


@cache
def _solved(conditions: frozenset[Condition], mask: int = 0) -> Witness | frozenset[Condition]:
    """A witness, or some of the conditions that cannot hold together."""
    for condition in conditions:
        mask |= condition.mask
    unknowns = list(_unknowns(mask))[::-1]
    for options in _QUICK, _THOROUGH:
        ask = partial(_ask, options)
        rules = " ".join(_definition(options, each) for each in unknowns)
        assertions = "".join(_assertion(options, each) for each in sorted(conditions, key=_formula))
        answer = ask(f"(push)(assert (and true {rules})){assertions}(check-sat)")
        if answer == "unsat":
            names = re.findall(r"\d+", ask("(get-unsat-core)(pop)"))
            return frozenset(_NAMED[int(n)] for n in names)
        if answer == "sat":
            break
        ask("(pop)")
    else:
        raise Undecided(f"the solver gave up: {answer}")
    inputs = [each for each in unknowns if not each.of]
    text = ask(f"(get-value (true {' '.join(f'x{each.serial}' for each in inputs)}))(pop)")
    found = (int(sign + digits) for sign, digits in re.findall(r"x\d+\s+\(?(-?)\s*(\d+)", text))
    return Witness(inputs_in(mask), dict(zip(inputs, found, strict=True)))


# For a condition, each set of facts that is known to rule it out. Paths have many in common.
_RULED_OUT: defaultdict[Condition, list[frozenset[Condition]]] = defaultdict(list)


class Facts:
    """The conditions never change. The rest only remembers what follows from them."""

    now: ClassVar["Facts"]

    def __init__(self) -> None:
        self.conditions: tuple[Condition, ...] = ()
        self.ranges: dict[Affine, tuple[int, int]] = {}
        self._settled: dict[Condition, bool] = {}
        self._witnesses: list[Witness] = []
        self.memo: dict[Any, Any] = {}

    def given(self, condition: Truth) -> "Facts":
        if isinstance(condition, bool):
            assert condition
            return self
        more = Facts()
        members = condition.members if isinstance(condition, Joined) and condition.needs_all else ()
        more.conditions = self.conditions + (members or (condition,))
        more.ranges, more._settled = self.ranges.copy(), self._settled.copy()
        more._witnesses = [
            each
            for each in self._witnesses[-MAX_WITNESSES:]
            if not each.inputs & condition.mask or each.shows(condition)
        ]
        for member in condition, *members:
            more._learn(member)
        return more

    def _learn(self, condition: Truth) -> None:
        if isinstance(condition, Condition):
            self._settled[condition] = True
            if isinstance(opposite := no(condition), Condition):
                self._settled[opposite] = False
        if isinstance(condition, Within):
            low, high = self._of_form(condition.form)
            left = [span for span in condition.spans if span[1] >= low and span[0] <= high]
            if left:
                self.ranges[condition.form] = max(low, left[0][0]), min(high, left[-1][1])
                self.memo.pop(condition.form, None)

    def _of_unknown(self, each: Unknown) -> tuple[int, int]:
        found: tuple[int, int] | None = self.memo.get(each)
        if found is None:
            low, high = self.ranges.get(each.alone, _ANY)
            least, most = each.low, each.high
            if each.of:
                least, most = (end // each.of[1] for end in self.bounds(each.of[0]))
            found = self.memo[each] = max(low, least), min(high, most)
        return found

    def _of_form(self, form: Affine) -> tuple[int, int]:
        found: tuple[int, int] | None = self.memo.get(form)
        if found is None:
            a, b, c = (
                hull(form, self._of_unknown),
                self.ranges.get(form, _ANY),
                REMAINDERS.get(form, _ANY),
            )
            found = self.memo[form] = max(a[0], b[0], c[0]), min(a[1], b[1], c[1])
        return found

    def bounds(self, x: Number) -> tuple[int, int]:
        """Quick, and so perhaps loose."""
        if isinstance(x, int):
            return x, x
        form, factor = form_of(x)
        low, high = self._of_form(form)
        if factor < 0:
            low, high = high, low
        return x.constant + factor * low, x.constant + factor * high

    def at_a_glance(self, condition: Truth) -> bool | None:
        if isinstance(condition, bool):
            return condition
        if (known := self._settled.get(condition)) is not None:
            return known
        if isinstance(condition, Within):
            low, high = self._of_form(condition.form)
            for least, most in condition.spans:
                if least <= high and low <= most:
                    return True if least <= low and high <= most else None
            return False
        assert isinstance(condition, Joined)
        answers = set(map(self.at_a_glance, condition.members))
        if (not condition.needs_all) in answers:
            return not condition.needs_all
        return None if None in answers else condition.needs_all

    def _bearing_on(self, mask: int) -> set[Condition]:
        """To leave a fact out is safe. Those on addresses would link all the lengths."""
        left_out = 0 if mask & Unknown.addresses else Unknown.addresses
        found: set[Condition] = set()
        grown = True
        while grown:
            before = mask
            for condition in self.conditions:
                if condition.mask & mask and not condition.mask & left_out:
                    found.add(condition)
                    mask |= condition.mask
            grown = mask != before
        return found

    def allow(self, condition: Truth) -> bool:
        if (answer := self.at_a_glance(condition)) is not None:
            return answer
        assert isinstance(condition, Condition)
        if condition not in self.memo:
            self.memo[condition] = self._witness(condition) is not None
            if not self.memo[condition]:
                self._learn(no(condition))
        return bool(self.memo[condition])

    def _witness(self, condition: Condition) -> Witness | None:
        if any(all(map(self._settled.get, facts)) for facts in _RULED_OUT[condition]):
            return None
        # A witness may be of the facts without those on addresses.
        if not condition.mask & Unknown.addresses:
            for each in reversed(self._witnesses):
                if each.shows(condition):
                    return each
        answer = _solved(frozenset(self._bearing_on(condition.mask) | {condition}))
        if isinstance(answer, Witness):
            self._witnesses.append(answer)
            return answer
        _RULED_OUT[condition].append(answer - {condition})
        return None

    def prove(self, condition: Truth) -> bool:
        return not self.allow(no(condition))

    def are_possible(self) -> bool:
        """With those on addresses, which allow() may have left out."""
        return isinstance(_solved(frozenset(self.conditions)), Witness)

    def sample(self, condition: Truth, numbers: Sequence[Number]) -> list[int]:
        """Values that the numbers can have together, where the condition holds."""
        conditions = {condition} if isinstance(condition, Condition) else set()
        mask = reduce(or_, (*map(mask_of, numbers), *(each.mask for each in conditions)), 0)
        answer = _solved(frozenset(self._bearing_on(mask) | conditions), mask)
        if not isinstance(answer, Witness):
            raise Undecided("the solver found no sample")
        return list(map(answer.of, numbers))

    def example(self, inputs: int) -> str:
        """Public values that lead here."""
        tested = reduce(or_, (each.mask for each in self.conditions), 0)
        shown = list(_unknowns(inputs & tested & ~Unknown.addresses & ~Unknown.secrets))[::-1]
        values = self.sample(every(*self.conditions), [each.alone for each in shown])
        return ", ".join(f"{each.name} = {x}" for each, x in zip(shown, values, strict=True))


def _decide(condition: Condition) -> bool:
    if not Facts.now.allow(condition):
        return False
    if Facts.now.prove(condition):
        return True
    # A path that knew a secret's value could hide a later branch on it.
    if condition.mask & Unknown.secrets:
        raise Undecided("the proof would depend on the value of a secret")
    raise Split(condition)


Facts.now = Facts()
Condition.decide = _decide


def proved(condition: Truth) -> bool:
    return condition if isinstance(condition, bool) else Facts.now.prove(condition)


def settled(x: Number) -> Number:
    """An int, if the bounds leave one."""
    if isinstance(x, int):
        return x
    low, high = Facts.now.bounds(x)
    return low if low == high else x


def in_order(a: Number, b: Number) -> bool:
    """True if a <= b and False if b <= a. The path splits only if neither is sure."""
    if isinstance(difference := b - a, int):
        return difference >= 0
    low, high = Facts.now.bounds(difference)
    if low >= 0 or high <= 0:
        return low >= 0
    return proved(a <= b) or (not proved(b <= a) and bool(a <= b))


def has_few_values(x: Number) -> bool:
    low, high = Facts.now.bounds(x)
    return high - low <= MAX_CHOICES or proved(within(x, 0, MAX_CHOICES))


def chosen(x: Number) -> int:
    """Splits the path until x has one value."""
    low, high = Facts.now.bounds(x)
    if high - low > MAX_CHOICES:
        if not has_few_values(x):
            raise Undecided(f"{x} has too many values to try each")
        low, high = 0, MAX_CHOICES
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if x <= middle else (middle + 1, high)
    return low


def wrapped(x: Number, modulus: int) -> Number:
    """x % modulus, without a quotient if the facts say how often it wraps."""
    for y in dict.fromkeys((x, without_multiples(x, modulus))):
        low, high = (end // modulus for end in Facts.now.bounds(y))
        if low == high:
            return y - low * modulus
        for times in (
            (0, 1, -1, 2) if modulus >= 1 << 31 and not mask_of(y) & Unknown.secrets else ()
        ):
            if low <= times <= high and proved(within(y - times * modulus, 0, modulus - 1)):
                return y - times * modulus
    return x % modulus
