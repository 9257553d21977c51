# SPDX-License-Identifier: GPL-2.0 OR MIT
"""In random chains of instructions, each polynomial and each bound agrees with plain arithmetic."""

from math import prod
from random import Random

import pytest
from weft_verify import terms, words
from weft_verify.carries import Case
from weft_verify.elements import Element, Elements, Shape
from weft_verify.failure import Undecided
from weft_verify.polynomial import multiply
from weft_verify.ranges import Ranges, combined
from weft_verify.rational import Rational
from weft_verify.samples import Sample, extreme, uniform
from weft_verify.spec.curves import P256
from weft_verify.terms import Term, bits, ones

# So narrow that samples reach every carry.
WIDTH = 4
PRIME = 251


@pytest.fixture
def recorded_floors(monkeypatch):
    floor = Ranges.floor

    def recording(ranges, x, shift):
        unknown = floor(ranges, x, shift)
        vars(ranges).setdefault("definitions", {})[max(unknown)] = x, shift
        return unknown

    monkeypatch.setattr(Ranges, "floor", recording)


def program(random, inputs):
    """Every word that it computes."""
    made, carry = list(inputs), 0
    for _ in range(random.randrange(3, 14)):
        a = random.choice(made[-4:])
        b = random.choice([*made, random.randrange(1 << WIDTH), 0])
        by = random.randrange(1, WIDTH)
        if random.randrange(2):
            b = random.choice((b, words.invert(b, WIDTH)))
            total = words.add_with_carry(a, b, random.choice((carry, carry, 0, 1)), WIDTH)
            results, carry = [bits(total, 0, WIDTH)], bits(total, WIDTH, 1)
        else:
            results = random.choice(
                [
                    terms.split(terms.times(random.choice((a, *inputs)), b), WIDTH, 2),
                    [words.sub(0, carry, WIDTH)],
                    [words.sub(a, b, WIDTH)],
                    [terms.and_(a, b)],
                    [terms.xor(a, b)],
                    [terms.or_(words.shift_left(a, by, WIDTH), b)],
                    [bits(a, by, WIDTH), bits(a, 0, by)],
                    [words.shift_right_signed(a, by, WIDTH)],
                    [words.select(carry, a, b, WIDTH)],
                    [terms.equal(carry, random.randrange(2)), terms.equal(a, b)],
                    [terms.mark(a) if isinstance(a, Term) else a],
                ]
            )
        made += results
    return made


def evaluator(case, sample):
    """An unknown that is no floor stands for the first term that was expanded to it."""
    floors = getattr(case.ranges, "definitions", {})
    owners = {max(x): term for term, x in reversed(case._known.items()) if list(x.values()) == [1]}
    values = {}

    def unknown(n):
        if n not in values:
            x, shift = floors.get((n,), (None, 0))
            values[n] = sample(owners[(n,)]) if x is None else evaluate(x) >> shift
        return values[n]

    def evaluate(x):
        return sum(c * prod(map(unknown, monomial)) for monomial, c in x.items())

    return evaluate


def check_program(seed):
    """Returns the number of its cases."""
    random = Random(seed)
    inputs = [terms.secret(f"narrow {i}", ones(WIDTH)) for i in range(3)]
    made, limit = program(random, inputs), random.randrange(100, 1 << 2 * WIDTH)
    pair, root = terms.join(inputs[:2], WIDTH), Case()
    for term in inputs:
        root.take_as_unknown(term, term.max)
    root.ranges.assume_at_most(root.expand(pair), limit)
    root.ranges.assume_at_most(multiply(root.expand(pair), root.expand(pair)), limit**2)

    def claims(case):
        whole = combined(case.expand(made[-2]), case.expand(made[-1]), 1 << WIDTH)
        each = [(x, case.expand(x), case.bounds(x)) for x in made]
        return case, each, whole, case.ranges.bounds(whole), case.residue(whole, PRIME)

    cases = list(root.each(claims))
    for sample in (Sample(choose(n)) for choose in (uniform, extreme) for n in range(20)):
        if sample(pair) > limit:
            continue
        matches = 0
        for case, each, whole, (least, most), residue in cases:
            evaluate = evaluator(case, sample)
            if not any(map(evaluate, case.zeroes)):
                matches += 1
                for x, polynomial, (low, high) in each:
                    assert low <= evaluate(polynomial) == sample(x) <= high, seed
                assert least <= evaluate(whole) <= most, seed
                assert (evaluate(whole) - evaluate(residue)) % PRIME == 0, seed
        assert matches == 1, seed
    return len(cases)


@pytest.mark.usefixtures("recorded_floors")
def test_random_programs():
    counts = []
    for seed in range(400):
        try:
            counts.append(check_program(seed))
        except Undecided:
            continue
    assert len(counts) > 360
    assert sum(count > 1 for count in counts) > 60


def sum_of_two(limit):
    """Of two numbers under the limit, in four limbs and with the last carry dropped."""
    shape = Shape.under(limit)
    a, b = (
        Element(
            tuple(terms.secret(f"addend {n}.{i}", most) for i, most in enumerate(shape.limb_most)),
            shape,
            Rational.variable(P256, n),
        )
        for n in range(2)
    )
    limbs, carry = [], 0
    for x, y in zip(a.limbs, b.limbs, strict=True):
        limb, carry = terms.split(words.add_with_carry(x, y, carry, 64), 64, 2)
        limbs.append(limb)
    return Elements(P256, [a, b]).prove(tuple(limbs), 64), a.value + b.value


@pytest.mark.parametrize("limit", [2**255, 2**255 - 19])
def test_a_sum_that_just_fits(limit):
    found, right = sum_of_two(limit)
    assert (found.value - right).is_zero()
    assert found.shape.most == 2 * (limit - 1)


def test_a_sum_that_overflows_for_one_input():
    with pytest.raises(Undecided):
        sum_of_two(2**255 + 1)
