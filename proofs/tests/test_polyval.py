# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Hashes are computed in seeded random ways. The right ones must be proved, and no other."""

from functools import reduce
from random import Random

import pytest
from weft_verify import polyval
from weft_verify.samples import standard_samples
from weft_verify.spec import ghash
from weft_verify.spec.aes_modes import reverse_bytes
from weft_verify.spec.binary_field import clmul
from weft_verify.terms import bits, ones, secret, shift_left, split, xor

KEY, START, *BLOCKS = (secret(f"block {i}", ones(128)) for i in range(9))
POWERS = ghash.powers(KEY, 4)
RIGHT = ghash.absorb(START, BLOCKS, KEY)


class Hasher:
    """Of the values that pass through step(), number `faulty` is damaged."""

    def __init__(self, seed, faulty=None):
        self.random, self.damage = Random(seed), Random(f"{seed} {faulty}")
        self.faulty, self.steps = faulty, 0

    def step(self, x, width):
        self.steps += 1
        if self.steps != self.faulty:
            return x
        at = self.damage.randrange(width - 1)
        bit_lost = xor(x, shift_left(bits(x, at, 1), at))
        return self.damage.choice((0, xor(x, 1 << at), bits(x, 1, width), bit_lost))

    def times(self, a, b):
        operands = self.random.sample([self.step(a, 64), self.step(b, 64)], 2)
        return self.step(clmul(*operands), 127)

    def product(self, a, b):
        (a0, a1), (b0, b1) = split(a, 64, 2), split(b, 64, 2)
        low, high = self.times(a0, b0), self.times(a1, b1)
        if self.random.randrange(2):
            middle = [self.times(a0, b1), self.times(a1, b0)]
        else:
            middle = [self.times(xor(a0, a1), xor(b0, b1)), low, high]
        return [low, *(shift_left(x, 64) for x in middle), shift_left(high, 128)]

    def reduced(self, parts):
        total = reduce(xor, self.random.sample(parts, len(parts)))
        for _ in range(2):
            low = bits(total, 0, 64)
            folded = self.times(low, bits(ghash.MODULUS, 64, 64))
            total = xor(xor(bits(total, 64, 192), folded), shift_left(low, 64))
        return bits(total, 0, 128)

    def hash(self):
        y, left = START, [reverse_bytes(block, 16) for block in BLOCKS]
        while left:
            count = self.random.randint(1, min(len(left), len(POWERS)))
            group, left = [xor(y, left[0]), *left[1:count]], left[count:]
            pairs = zip(group, reversed(POWERS[:count]), strict=True)
            y = self.reduced([part for pair in pairs for part in self.product(*pair)])
        return y


def is_right_on_samples(x):
    return all(sample(x) == sample(RIGHT) for sample in standard_samples())


@pytest.mark.parametrize("seed", range(4))
def test_any_grouping_is_proved_and_no_fault_is(seed):
    sound = Hasher(seed)
    assert is_right_on_samples(found := sound.hash())
    assert polyval.same(found, RIGHT, POWERS)
    for faulty in range(1, sound.steps + 1):
        found = Hasher(seed, faulty).hash()
        assert not polyval.same(found, RIGHT, POWERS) or is_right_on_samples(found), faulty


def test_the_order_and_the_powers_matter():
    assert not polyval.same(ghash.absorb(START, BLOCKS[::-1], KEY), RIGHT, POWERS)
    assert not polyval.same(ghash.absorb(START, BLOCKS, POWERS[1]), RIGHT, POWERS)
    assert not polyval.same(ghash.absorb(START, BLOCKS, START), RIGHT, POWERS)
