# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Compares linear forms, which the proofs of AES and GHASH trust, with plain arithmetic."""

from functools import cache, reduce
from operator import xor as int_xor
from types import SimpleNamespace

import pytest
from tests.test_terms import STEPS, TERM_STEPS, Expressions, step_word
from weft_verify import linear, terms, words
from weft_verify.spec import aes
from weft_verify.spec.binary_field import clmul
from weft_verify.terms import Op, Opaque, Term, ones

X, Y, Z = (terms.secret(name, ones(32)) for name in "xyz")


def evaluator(sample):
    @cache
    def of_atom(atom):
        args = [of_form(operand) for operand in atom.operands]
        match atom.operation:
            case Term():
                return sample(atom.operation)
            case Opaque():
                return atom.operation(*args)
            case Op():
                return terms.compute(SimpleNamespace(op=atom.operation), args)
        return 1

    def of_form(form):
        bits = (
            (row & of_atom(atom)).bit_count() % 2 << i
            for atom, matrix in form
            for i, row in enumerate(linear.rows(matrix))
        )
        return reduce(int_xor, bits, 0)

    return of_form


def plain_clmul(a, b):
    return reduce(int_xor, (a << i for i in range(64) if b >> i & 1), 0)


def step_call(e):
    def carryless(a, b):
        return clmul(a, b)

    def substituted(word):
        return aes.sub_word(word)

    e.apply(carryless, plain_clmul, e.word(e.width), e.word(e.width))
    e.apply(substituted, aes.sub_word.compute, e.word(32))


def step_one_bit(e):
    bit = e.cut(e.operand(), e.number().value, 1)
    moved = e.apply(terms.shift_left, int.__lshift__, bit, e.number())
    e.apply(terms.xor, int_xor, moved, e.number())
    step_word(e, e.random.choice((words.sub, words.and_, words.or_, words.multiply, words.equal)))


@pytest.mark.parametrize("width", [2, 5, 8, 28])
def test_forms_mean_what_arithmetic_does(width):
    for seed in range(20):
        e = Expressions(seed, width)
        for _ in range(STEPS):
            e.random.choice((*TERM_STEPS, step_call, step_one_bit))(e)
        evaluators = [evaluator(sample) for sample in e.samples]
        for value, expected in e.pool:
            if all(t.max >> linear.ROW == 0 for t in terms.below([value], {})):
                assert tuple(of(linear.form(value)) for of in evaluators) == expected


def test_brackets_and_shuffles_do_not_matter():
    def rotated(x):
        return words.rotate_left(x, 9, 32)

    a = terms.xor(rotated(terms.xor(X, Y)), terms.xor(Z, 5))
    b = terms.xor(terms.xor(rotated(Y), 4), terms.xor(terms.xor(Z, 1), rotated(X)))
    assert linear.same(aes.sub_word(a), aes.sub_word(b))
    assert not linear.same(aes.sub_word(a), aes.inv_sub_word(b))
    assert not linear.same(aes.sub_word(a), aes.sub_word(terms.xor(b, 1 << 31)))


def test_what_is_linear_in_disguise():
    assert linear.same(words.sub(0, terms.bits(X, 31, 1), 32), words.shift_right_signed(X, 31, 32))
    assert linear.same(clmul(X, 0b101), terms.xor(X, terms.shift_left(X, 2)))
    high = terms.xor(terms.shift_left(X, 32), terms.shift_left(Y, 32))
    assert linear.same(terms.plus(high, Z), terms.xor(high, Z))
    assert not linear.same(terms.plus(X, Y), terms.xor(X, Y))
