# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the verifier assumes of products and quotients of unknowns, against plain arithmetic."""

import random

from weft_verify.whole.affine import divided, parts_of, times, unknown
from weft_verify.whole.facts import Witness

X, Y = (unknown(name, 0, 2**64 - 1) for name in "xy")


def witness(values):
    """With the true value of each product."""
    products = {times(a, b): values[a] * values[b] for a in values for b in values}
    return Witness(0, {parts_of(x)[0][0][0]: n for x, n in (values | products).items()})


def words(rng):
    return [rng.getrandbits(rng.choice((1, 2, 3, 8, 32, 64))) for _ in range(2)]


def test_products_multiply_out():
    rng = random.Random(1)
    for _ in range(200):
        known = witness(dict(zip((X, Y), words(rng), strict=True)))
        a, b = (sum((x * rng.randint(-2, 2) for x in (X, Y)), rng.randint(-9, 9)) for _ in "ab")
        assert known.of(times(a, b)) == known.of(a) * known.of(b)


def test_what_is_assumed_of_a_division_holds():
    rng, (quotient, rest, relation) = random.Random(2), divided(X, Y)
    for _ in range(2000):
        x, y = words(rng)
        if y:
            known = witness({X: x, Y: y, quotient: x // y})
            assert known.of(rest) == x % y
            assert known.meets(relation)
            assert not witness({X: x, Y: y, quotient: x // y + 1}).meets(relation)
