# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Compares the rewrites of terms.py and words.py, which every proof trusts, with plain arithmetic.

Random expressions are built twice, side by side: as terms, and as Python's integers for several
choices of the inputs. Narrow inputs make the special cases common, and wide ones are realistic.
"""

import inspect
import operator
from random import Random
from typing import NamedTuple

import pytest
from weft_verify import terms, words
from weft_verify.failure import Property, Refuted, Undecided
from weft_verify.samples import Sample
from weft_verify.terms import Op, Term, ones
from weft_verify.words import Base, Pointer

CHOICES = 12
STEPS = 60
EXPRESSIONS = 40


class Known(NamedTuple):
    value: terms.Value
    expected: tuple[int, ...]  # for each choice of the inputs


def awkward(random, width):
    low, high = sorted(random.randint(0, width) for _ in range(2))
    run = ones(high) ^ ones(low)
    noise = random.getrandbits(width)
    options = 0, 1, ones(width), 1 << low, ones(high), run, ~run, (1 << low) + 1, noise, noise & run
    return random.choice(options) & ones(width)


class Expressions:
    """A growing pool of values, each checked as it is added."""

    def __init__(self, seed, width):
        self.random, self.width = Random(f"{seed} {width}"), width
        bounds = ones(width), ones(width), awkward(self.random, width), awkward(self.random, width)
        self.pool = [self._input(f"input {i}", most) for i, most in enumerate(bounds)]
        inputs = dict(self.pool)
        self.samples = [Sample(lambda term, i=i: inputs[term][i]) for i in range(CHOICES)]

    def _input(self, name, most):
        others = (
            self.random.choice((awkward(self.random, self.width), self.random.randint(0, most)))
            for _ in range(CHOICES - 2)
        )
        values = [0, most, *(min(value, most) for value in others)]
        self.random.shuffle(values)
        return Known(terms.secret(name, most), (most, *values[1:]))

    @staticmethod
    def constant(value):
        return Known(value, (value,) * CHOICES)

    def number(self, most=None):
        return self.constant(self.random.randint(0, self.width if most is None else most))

    def operand(self):
        kind = self.random.random()
        if kind < 0.2:
            return self.constant(awkward(self.random, self.width))
        return self.random.choice(self.pool[-4:] if kind < 0.6 else self.pool)

    def cut(self, x, low, width):
        return self.apply(terms.bits, plain_bits, x, self.constant(low), self.constant(width))

    def word(self, width):
        return self.cut(self.operand(), 0, width)

    def apply(self, function, plain, *args):
        value = function(*(arg.value for arg in args))
        expected = tuple(int(plain(*row)) for row in zip(*(a.expected for a in args), strict=True))
        call = f"{function.__name__}{tuple(arg.value for arg in args)}"
        assert tuple(sample(value) for sample in self.samples) == expected, call
        assert max(expected) <= terms.maximum(value), f"the maximum of {call}"
        assert not any(x & ~terms.mask(value) for x in expected), f"the mask of {call}"
        check_fields(value)

        known = Known(value, expected)
        if isinstance(value, Term) and value.max.bit_length() <= 4 * self.width:
            self.pool.append(known)
        return known


def check_fields(x):
    """What the rewrites assume of their operands."""
    if isinstance(x, int):
        return
    assert all(arg.serial < x.serial for arg in x.args if isinstance(arg, Term))
    if x.op is Op.FIELDS:
        end = 0
        for at, source, start, width in x.fields:
            assert source.op is not Op.FIELDS and start + width <= source.max.bit_length()
            assert not width or at >= end
            assert not x.constant & ones(width) << at
            end = max(end, at + width)


def plain_bits(x, low, width):
    return x // 2**low % 2**width


def plain_signed(x, width):
    return x - 2**width if x >= 2 ** (width - 1) else x


BINARY = {
    terms.plus: operator.add,
    terms.times: operator.mul,
    terms.xor: operator.xor,
    terms.or_: operator.or_,
    terms.and_: operator.and_,
    terms.equal: operator.eq,
}


def combine(e, a, b):
    return e.apply(*e.random.choice(list(BINARY.items())), a, b)


def shifted(e, x, by):
    return e.apply(terms.shift_left, operator.lshift, x, by)


def step_binary(e):
    combine(e, e.operand(), e.operand())


def step_bits(e):
    e.apply(terms.bits, plain_bits, e.operand(), e.number(), e.number(2 * e.width))


def step_shift(e):
    shifted(e, e.operand(), e.number())


def step_join(e):
    def join(width, *parts):
        return terms.join(parts, width)

    def plain(width, *parts):
        return sum(part % 2**width * 2 ** (i * width) for i, part in enumerate(parts))

    e.apply(join, plain, e.number(), *(e.operand() for _ in range(e.random.randint(0, 4))))


def step_split(e):
    def split(x, width, i):
        return terms.split(x, width, 4)[i]

    def plain(x, width, i):
        return plain_bits(x, i * width, width)

    e.apply(split, plain, e.operand(), e.number(), e.number(3))


def step_pieces(e):
    """Two pieces of one value that abut, overlap or only nearly line up."""
    x, pieces = e.operand(), []
    for _ in range(2):
        low = e.number().value
        piece = e.cut(x, low, e.number().value)
        pieces.append(shifted(e, piece, e.constant(abs(low + e.random.choice((0, 0, 0, 1, -1))))))
    combine(e, *pieces)


TERM_STEPS = step_binary, step_binary, step_bits, step_shift, step_join, step_split, step_pieces


@pytest.mark.parametrize("width", [2, 3, 5, 8, 32, 64, 130])
def test_terms_mean_what_arithmetic_does(width):
    for seed in range(EXPRESSIONS):
        e = Expressions(seed, width)
        for _ in range(STEPS):
            e.random.choice(TERM_STEPS)(e)


# The parameters of each function of words, and what it means. a and b are words, c is a bit, n is
# less than the width w, N need not be, and W is at least w.
WORDS = {
    words.add: ("abw", lambda a, b, w: (a + b) % 2**w),
    words.add_with_carry: ("abcw", lambda a, b, c, w: a + b + c),
    words.invert: ("aw", lambda a, w: 2**w - 1 - a),
    words.sub: ("abw", lambda a, b, w: (a - b) % 2**w),
    words.multiply: ("ab", operator.mul),
    words.multiply_signed: ("abw", lambda a, b, w: plain_signed(a, w) * plain_signed(b, w) % 4**w),
    words.bits: ("ann", plain_bits),
    words.and_: ("ab", operator.and_),
    words.or_: ("ab", operator.or_),
    words.xor: ("ab", operator.xor),
    words.shift_left: ("anw", lambda a, n, w: a * 2**n % 2**w),
    words.shift_right: ("anw", lambda a, n, w: a // 2**n),
    words.sign_extend: ("awW", lambda a, w, to: plain_signed(a, w) % 2**to),
    words.shift_right_signed: ("aNw", lambda a, n, w: plain_signed(a, w) // 2**n % 2**w),
    words.rotate_left: ("aNw", lambda a, n, w: plain_bits(a * 2**w + a, w - n % w, w)),
    words.equal: ("ab", operator.eq),
    words.below: ("abw", lambda a, b, w: a < b),
    words.less: ("abw", lambda a, b, w: plain_signed(a, w) < plain_signed(b, w)),
    words.select: ("cabw", lambda c, a, b, w: a if c else b),
}


def step_word(e, function):
    width = e.random.choice((e.width, e.width, e.random.randint(1, e.width)))
    a = e.word(width)
    parameters = {
        "a": lambda: a,
        "b": lambda: a if e.random.random() < 0.1 else e.word(width),
        "c": lambda: e.word(1),
        "n": lambda: e.number(width - 1),
        "N": lambda: e.number(2 * width),
        "w": lambda: e.constant(width),
        "W": lambda: e.constant(width + e.number(width).value),
    }
    letters, plain = WORDS[function]
    args = [parameters[letter]() for letter in letters]
    e.apply(function, plain, *args)
    e.apply(function, plain, *(e.constant(arg.expected[-1]) for arg in args))


@pytest.mark.parametrize("width", [1, 3, 8, 32, 64])
def test_words_mean_what_arithmetic_does(width):
    for seed in range(EXPRESSIONS):
        e = Expressions(seed, width)
        for function in e.random.sample(2 * list(WORDS), 2 * len(WORDS)):
            step_word(e, function)
            e.random.choice(TERM_STEPS)(e)


@pytest.mark.parametrize("width", [3, 8, 32])
def test_constants_added_in_turn(width):
    """They are folded, but must not be across a change of width or a shift."""
    for seed in range(EXPRESSIONS):
        e = Expressions(seed, width)
        x = e.word(width)
        for _ in range(12):
            size = e.random.choice((width, width, width - 1, width + 1))
            pair = [
                e.cut(x, e.random.choice((0, 0, 0, 1)), size),
                e.constant(awkward(e.random, size)),
            ]
            function = e.random.choice((words.add, words.add, words.sub))
            x = e.apply(function, WORDS[function][1], *e.random.sample(pair, 2), e.constant(size))


def test_every_function_of_words_is_compared():
    public = {
        function
        for name, function in vars(words).items()
        if inspect.isfunction(inspect.unwrap(function))
        and function.__module__ == words.__name__
        and not name.startswith("_")
    }
    tested_apart = {words.signed, words.data, words.leak, words.park, words.unpark}
    assert public - set(WORDS) == tested_apart


X, Y = terms.secret("x", ones(32)), terms.secret("y", ones(32))


def test_one_computation_gives_one_term():
    wide = words.multiply(X, Y)
    assert wide is words.multiply(Y, X)
    for width in 1, 8, 26, 32:
        assert terms.join(terms.split(wide, width, 64), width) is wide

    b0, b1, b2, b3 = terms.split(X, 8, 4)
    assert words.rotate_left(X, 8, 32) is terms.join((b3, b0, b1, b2), 8)
    for merge in terms.or_, terms.xor, terms.plus:
        halves = words.shift_left(X, 7, 32), words.shift_right(X, 25, 32)
        assert merge(*halves) is words.rotate_left(X, 7, 32)
    assert terms.or_(terms.and_(X, 0x00FFFFFF), terms.and_(X, 0xFFFFFF00)) is X
    assert words.add(words.add(X, 8, 32), 1, 32) is words.add(9, X, 32)
    assert words.add(X, Y, 32) is terms.bits(words.add_with_carry(Y, X, 0, 32), 0, 32)


BASES = [Base(name) for name in "pqr"]
DISTANCES = 0, 1, 16, 4096, 2**16 - 1, 2**16, 2**16 + 1, 2**31, 2**32, 2**63 - 1, 2**63


def layouts(random):
    """Addresses for the bases: anywhere but in the first and the last 64 KiB."""
    edges = 2**16, 2**32 - 1, 2**63 - 1, 2**63, 2**64 - 2**16
    for _ in range(CHOICES):
        yield {base: random.choice((*edges, random.randint(edges[0], edges[-1]))) for base in BASES}


def address(x, layout):
    if isinstance(x, int):
        return x
    return (x.offset + sum(layout[base] * count for base, count in x.bases)) % 2**64


@pytest.mark.parametrize("function", WORDS, ids=lambda function: function.__name__)
def test_a_result_from_pointers_holds_wherever_they_point(function):
    """Or there is none: the verifier may give up."""
    random = Random(function.__name__)
    letters, plain = WORDS[function]

    def distance():
        return random.choice((1, -1)) * random.choice(DISTANCES) % 2**64

    def somewhere():
        x = 0
        for _ in range(random.choice((0, 1, 1, 1, 2, 3))):
            x = random.choice((words.add, words.add, words.sub))(
                x, Pointer.to(random.choice(BASES)), 64
            )
        return words.add(x, distance(), 64)

    for _ in range(400):
        a = somewhere()
        b = random.choice(
            (a, words.add(a, distance(), 64), words.add(a, distance(), 64), somewhere())
        )
        values = {"a": a, "b": b, "c": random.getrandbits(1), "w": 64, "W": 64}
        args = [random.choice((0, 1, 32, 64)) if x in "nN" else values[x] for x in letters]
        try:
            result = function(*args)
        except Undecided:
            assert isinstance(a, Pointer) or isinstance(b, Pointer)
            continue
        for layout in layouts(random):
            assert address(result, layout) == plain(*(address(arg, layout) for arg in args)), args


def test_pointers_that_compilers_use_are_decided():
    p, q = Pointer.to(BASES[0]), Pointer.to(BASES[1], 8)
    assert words.add(p + 5, words.sub(q, p, 64), 64) == q + 5
    assert words.add(p, ones(64), 64) == p + -1
    assert words.sub(p + 3, p + 4, 64) == ones(64)
    assert (words.equal(p + 1, p + 1), words.equal(p, p + 1)) == (1, 0)
    assert (words.below(p + -1, p, 64), words.below(p, p, 64)) == (1, 0)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda p: words.add(p, 1, 32),
        lambda p: words.equal(p, 0),
        lambda p: words.equal(p, Pointer.to(BASES[1])),
        words.data,
    ],
)
def test_what_depends_on_the_address_is_undecided(attempt):
    with pytest.raises(Undecided):
        attempt(Pointer.to(BASES[0]))


@pytest.mark.parametrize(
    "attempt",
    [
        lambda p: words.add(p, X, 64),
        lambda p: words.sub(p, X, 64),
        lambda p: words.select(terms.bits(X, 0, 1), p, p + 1, 64),
    ],
)
def test_a_secret_address_is_refuted(attempt):
    with pytest.raises(Refuted) as raised:
        attempt(Pointer.to(BASES[0]))
    assert raised.value.property is Property.CONSTANT_TIME


def test_only_a_whole_parked_pointer_comes_back():
    p, q = Pointer.to(BASES[0]), Pointer.to(BASES[0], 1)
    (p_low, p_high), (q_low, q_high) = (terms.split(words.park(x), 32, 2) for x in (p, q))
    assert words.unpark(terms.join((p_low, p_high), 32)) == p
    assert words.unpark(terms.join((q_low, q_high), 32)) == q
    for other in X, 5, p_low, terms.join((p_low, q_high), 32), terms.join((p_high, p_low), 32):
        assert words.unpark(words.park(other)) is other


@pytest.mark.parametrize("width", [1, 8, 64])
def test_signed(width):
    for x in 0, 1, ones(width - 1), 1 << width - 1, ones(width):
        assert words.signed(x, width) == plain_signed(x, width)


def test_a_leak_without_a_witness_is_not_refuted():
    always_zero = terms.and_(X, words.invert(X, 32))
    assert isinstance(words.leak(always_zero, "a branch"), Undecided)


def test_an_or_adds_to_a_pointer_only_below_its_alignment():
    stack = Base("stack", 16)
    assert words.or_(Pointer.to(stack, -32), 12) == Pointer.to(stack, -20)
    for offset, mask in (-32, 16), (-24, 8):
        with pytest.raises(Undecided):
            words.or_(Pointer.to(stack, offset), mask)
