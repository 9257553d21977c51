# SPDX-License-Identifier: GPL-2.0 OR MIT
"""without_holes() keeps a value as it is, whether or not the multiplication was a sound one."""

from functools import reduce
from itertools import count
from random import Random

import pytest
from weft_verify import holes, terms
from weft_verify.samples import Sample, extreme, uniform
from weft_verify.spec.binary_field import clmul, product
from weft_verify.terms import Op, ones

_names = count()


def new_word(width=64):
    return terms.secret(f"word {next(_names)}", ones(width))


def spaced(x, spacing, n):
    return terms.and_(x, sum(1 << i for i in range(n % spacing, 64, spacing)))


def multiply(a, b, spacing, slip=lambda: 0):
    """As the code does it, except that each index may slip."""
    halves = []
    for start in 0, 64:
        kept = []
        for n in range(spacing):
            pairs = (
                (spaced(a, spacing, i + slip()), spaced(b, spacing, n - i + slip()))
                for i in range(spacing + slip())
            )
            parts = (terms.bits(terms.times(*pair), start ^ 64 * slip() & 64, 64) for pair in pairs)
            kept.append(spaced(reduce(terms.xor, parts, 0), spacing, n - start + slip()))
        halves.append(reduce(terms.xor, kept))
    return terms.join(halves, 64)


def has_products(x):
    return any(term.op is Op.PRODUCT for term in terms.below([x], {}))


def check_value_kept(x):
    rewritten = holes.without_holes(x)
    choices = [lambda term: term.max, *map(uniform, range(4)), *map(extreme, range(4))]
    for sample in map(Sample, choices):
        assert sample(rewritten) == sample(x)
    return rewritten


def test_columns_of_all_small_operands():
    random = Random(0)
    for _ in range(200):
        a_mask, b_mask = random.getrandbits(7), random.getrandbits(7)
        met, safe = holes.columns(a_mask, b_mask)
        for a in {x & a_mask for x in range(128)}:
            for b in {x & b_mask for x in range(128)}:
                assert not product(a, b) & ~met
                assert not (product(a, b) ^ a * b) & safe


@pytest.mark.parametrize("spacing", [5, 6, 8])
def test_wide_holes_make_a_carryless_product(spacing):
    a, b, c = new_word(), new_word(), new_word()
    assert check_value_kept(multiply(a, b, spacing)) is clmul(a, b)
    assert check_value_kept(multiply(c, c, spacing)) is clmul(c, c)


def test_every_fourth_bit_is_enough_for_60_bits_but_not_for_64():
    assert not has_products(check_value_kept(multiply(new_word(60), new_word(), 4)))
    assert has_products(check_value_kept(multiply(new_word(), new_word(), 4)))


@pytest.mark.parametrize("seed", range(60))
def test_any_multiplication_keeps_its_value(seed):
    random = Random(seed)

    def slip():
        return random.choice((-1, 1)) if random.random() < 0.03 else 0

    def operand():
        word = new_word(random.choice((64, 64, 33, 8)))
        turned = terms.join(reversed(terms.split(word, 8, 8)), 8)
        return random.choice((word, turned, terms.xor(word, new_word()), terms.or_(word, 0x101)))

    a = operand()
    x = multiply(a, random.choice((a, operand(), operand())), random.randint(2, 6), slip)
    check_value_kept(terms.xor(x, terms.bits(x, random.randrange(128), 64)))
