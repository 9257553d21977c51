# SPDX-License-Identifier: GPL-2.0 OR MIT
"""bitwise_sums.py says that words are equal only if plain arithmetic does."""

from collections import defaultdict
from itertools import product
from random import Random

from weft_verify import terms, words
from weft_verify.bitwise_sums import Words
from weft_verify.samples import Sample
from weft_verify.spec.sha2 import SHA256, ch, maj, total
from weft_verify.terms import and_, ones, or_, secret, xor

# So narrow that every input can be tried, and that unequal sums often share a hash.
NARROW = 3


def random_terms(random, inputs, count):
    steps = [
        and_,
        or_,
        xor,
        terms.plus,
        lambda a, b: words.add(a, b, NARROW),
        lambda a, b: words.add(words.add(a, b, NARROW), random.choice(inputs), NARROW),
        lambda a, b: words.add(a, random.randrange(1 << NARROW), NARROW),
        lambda a, b: words.invert(a, NARROW),
        lambda a, b: words.rotate_left(terms.bits(a, 0, NARROW), 1, NARROW),
        lambda a, b: words.shift_right(a, 1, NARROW),
        lambda a, b: words.shift_left(a, 1, NARROW),
    ]
    made = list(inputs)
    for _ in range(count):
        few = made[: random.choice((4, 12, len(made)))]
        made.append(random.choice(steps)(random.choice(few), random.choice(few)))
    return list(dict.fromkeys(made))


def check_equated_pairs(seed):
    inputs = [secret(name, ones(NARROW)) for name in "xy"]
    made = random_terms(Random(seed), inputs, 150)
    values = defaultdict(list)
    for chosen in product(range(1 << NARROW), repeat=len(inputs)):
        sample = Sample(None, dict(zip(inputs, chosen, strict=True)))
        for x in made:
            values[x].append(sample(x))

    same = Words(NARROW).same
    pairs = [(a, b) for n, a in enumerate(made) for b in made[:n] if same(a, b)]
    assert all(values[a] == values[b] for a, b in pairs), seed
    return len(pairs)


def test_what_it_equates_is_equal():
    assert sum(map(check_equated_pairs, range(40))) > 100


def test_it_sees_through_what_compilers_do():
    w, x, y, z = (secret(name, ones(32)) for name in "wxyz")
    same = Words(32).same
    not_x = words.invert(x, 32)
    assert same(total(32, and_(x, y), w, and_(not_x, z)), total(32, w, ch(x, y, z)))
    assert same(total(32, and_(x, xor(y, z)), w, and_(y, z)), total(32, maj(x, y, z), w))
    assert not same(total(32, and_(x, or_(y, z)), w, and_(y, z)), total(32, maj(x, y, z), w))

    nested = SHA256.rotr(xor(SHA256.rotr(xor(SHA256.rotr(x, 9), x), 11), x), 2)
    assert same(nested, SHA256.big_sigma(0, x))
    assert same(
        SHA256.small_sigma(1, total(32, w, x, y)), SHA256.small_sigma(1, total(32, y, w, x))
    )


def test_a_carry_out_is_not_a_word():
    x, y = (secret(name, ones(32)) for name in "xy")
    assert not Words(32).same(terms.plus(x, y), words.add(x, y, 32))
