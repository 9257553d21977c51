# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Compares regrouping, which proofs of BLAKE2, Keccak and Gimli trust, with plain arithmetic."""

import operator

import pytest
from tests.test_terms import STEPS, TERM_STEPS, Expressions, shifted
from weft_verify import regroup, terms
from weft_verify.terms import join, ones, split, xor
from weft_verify.words import add, rotate_left, shift_left, shift_right

X, Y, Z = (terms.secret(name, ones(64)) for name in ("wide x", "wide y", "wide z"))
A, B = (terms.secret(name, ones(32)) for name in ("narrow a", "narrow b"))


def step_xors(e):
    """With repeats, which cancel."""
    x, operands = e.operand(), [e.operand() for _ in range(3)]
    for other in e.random.choices(operands, k=4):
        x = e.apply(xor, operator.xor, x, other)


def step_sum_of_parts(e):
    """Of parts that meet, or overlap by a bit, in sums that wrap at 32 bits or near it."""
    x, total, cut = e.word(32), e.word(32), e.random.randint(1, 31)
    high = shifted(e, e.cut(x, 0, 32 - cut), e.constant(cut))
    for part in high, e.cut(x, 0, cut + e.random.choice((0, 0, 1))):
        total = e.apply(terms.plus, operator.add, total, part)
        total = e.cut(total, 0, e.random.choice((31, 32, 32, 32, 33)))


@pytest.mark.parametrize("width", [8, 32, 64])
def test_regrouping_keeps_every_value(width):
    for seed in range(40):
        e = Expressions(seed, width)
        for _ in range(STEPS):
            e.random.choice((*TERM_STEPS, step_xors, step_sum_of_parts))(e)
        for value, expected in e.pool:
            assert tuple(sample(regroup.regrouped(value)) for sample in e.samples) == expected


def test_bracketing_and_lanes_do_not_matter():
    by_lanes = join(map(xor, split(X, 32, 2), split(xor(Y, Z), 32, 2)), 32)
    assert regroup.same(rotate_left(by_lanes, 5, 64), rotate_left(xor(xor(Z, X), Y), 5, 64))


def test_a_rotation_may_be_added_in_parts():
    in_parts = add(add(A, shift_left(B, 7, 32), 32), shift_right(B, 25, 32), 32)
    assert regroup.same(in_parts, add(A, rotate_left(B, 7, 32), 32))
    assert not regroup.same(in_parts, add(A, rotate_left(B, 8, 32), 32))


def test_different_values_stay_apart():
    assert not regroup.same(xor(xor(X, Y), Z), xor(X, Y))
    assert not regroup.same(xor(X, 1 << 63), X)
