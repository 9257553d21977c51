# SPDX-License-Identifier: GPL-2.0 OR MIT
"""circuits.same() accepts any circuit for an S-box, and never values that differ on a sample."""

from functools import cache, reduce
from itertools import count
from random import Random

import pytest
from weft_verify import circuits, terms
from weft_verify.samples import Sample, uniform
from weft_verify.spec import aes
from weft_verify.terms import ones

_names = count()


def new_words(number, width=32):
    return [terms.secret(f"word {next(_names)}", ones(width)) for _ in range(number)]


def gates(planes, column):
    """A decision diagram, which has nothing in common with the code's circuit."""

    @cache
    def node(rows):
        if len(set(rows)) == 1:
            return rows[0]
        half = len(rows) // 2
        plane, low, high = planes[half.bit_length() - 1], node(rows[:half]), node(rows[half:])
        return low if rows[:half] == rows[half:] else choose(plane, low, high)

    def choose(plane, low, high):
        """The third side is redundant, but with it an OR is not an XOR."""
        sides = (terms.xor(plane, ones(64)), low), (plane, high), (low, high)
        return reduce(terms.or_, (both(a, b) for a, b in sides if a and b))

    def both(a, b):
        return a if b == 1 else b if a == 1 else terms.and_(a, b)

    return node(tuple(column))


def planes_of(words):
    every = [byte for word in words for byte in terms.split(word, 8, 4)]
    return [terms.join((terms.bits(x, i, 1) for x in every), 1) for i in range(8)]


def sliced(words, box, alter=lambda planes: planes):
    """The S-box of 16 words, by way of their planes."""
    planes = alter(planes_of(words))
    outputs = [gates(planes, [byte >> i & 1 for byte in box]) for i in range(8)]
    whole = terms.join((terms.bits(x, at, 1) for at in range(64) for x in outputs), 1)
    return terms.split(whole, 32, 16)


@pytest.mark.parametrize("function", circuits.BOXES, ids=["forward", "inverse"])
def test_a_right_circuit(function):
    words = list(map(terms.xor, new_words(16), new_words(16)))
    found = sliced(words, circuits.BOXES[function])
    assert all(map(circuits.same, found, map(function, words)))
    assert not circuits.same(found[0], function(words[1]))


@pytest.mark.parametrize("seed", range(8))
def test_one_wrong_bit_in_the_box(seed):
    box, words = bytearray(aes.SBOX), new_words(16)
    box[Random(seed).randrange(256)] ^= 1 << seed
    assert not circuits.same(sliced(words, box)[0], aes.sub_word(words[0]))


def test_the_other_box():
    words = new_words(16)
    assert not circuits.same(sliced(words, aes.INV_SBOX)[0], aes.sub_word(words[0]))


def test_a_plane_that_is_wrong_in_one_position():
    words = new_words(16)
    found = sliced(words, aes.SBOX, lambda planes: [terms.xor(planes[0], 1 << 5), *planes[1:]])
    verdicts = list(map(circuits.same, found, map(aes.sub_word, words)))
    assert verdicts == [i != 1 for i in range(16)]


def test_a_complement_of_some_positions_only():
    words = new_words(16)
    found = terms.xor(gates(planes_of(words), [~byte & 1 for byte in aes.SBOX]), ones(4))
    assert not circuits.same(terms.bits(found, 4, 1), terms.bits(aes.sub_word(words[1]), 0, 1))


def test_planes_that_are_wider_than_a_word():
    words = new_words(17)
    found = gates(planes_of(words), [byte & 1 for byte in aes.SBOX])
    right = terms.bits(aes.sub_word(words[0]), 0, 1)
    assert not circuits.same(terms.join((terms.bits(found, at, 1) for at in (0, 64)), 1), right)


def test_two_planes_in_one_place():
    """They agree where the specification has looked, and only there."""
    words = new_words(16)
    planes = planes_of(words)
    found = gates(planes, [byte & 1 for byte in aes.SBOX])
    assert circuits.same(terms.bits(found, 0, 1), terms.bits(aes.sub_word(words[0]), 0, 1))

    twin = terms.xor(planes[0], 1 << 4)
    found = terms.xor(terms.xor(found, planes[0]), twin)
    for word in words[1], terms.xor(words[1], 1):
        assert not circuits.same(terms.bits(found, 4, 1), terms.bits(aes.sub_word(word), 0, 1))


@pytest.mark.parametrize("function", circuits.LINEAR, ids=["forward", "inverse"])
def test_mixing_is_linear(function):
    random = Random(0)
    for _ in range(1000):
        a, b = random.getrandbits(32), random.getrandbits(32)
        assert function(a ^ b) == function(a) ^ function(b)


def test_mixing_is_undone():
    (word,) = new_words(1)
    assert circuits.same(aes.inv_mix_column(aes.mix_column(word)), word)
    assert not circuits.same(aes.mix_column(aes.mix_column(word)), word)


@pytest.mark.parametrize("seed", range(10))
def test_values_that_it_calls_the_same_are(seed):
    random, pool = Random(seed), [*new_words(2), *new_words(2, 3), 1, 0x63, ones(64)]
    steps = [
        *3 * [terms.xor],
        terms.and_,
        terms.or_,
        terms.plus,
        lambda a, _: terms.bits(a, random.randrange(9), random.choice((1, 8, 32))),
        lambda a, b: terms.join((a, b), random.choice((1, 8, 32))),
        lambda a, _: random.choice([*circuits.BOXES, *circuits.LINEAR])(terms.bits(a, 0, 32)),
    ]
    for _ in range(80):
        a, b = random.choices(pool, k=2)
        pool += random.choice(steps)(a, b), terms.xor(terms.xor(a, b), b)

    samples = [Sample(uniform(i)) for i in range(8)]
    alike = [(a, b) for a in pool for b in pool if a != b and circuits.same(a, b)]
    assert alike
    assert all(sample(a) == sample(b) for a, b in alike for sample in samples)
