# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The SHA-256 and SHA-512 instructions."""

from collections.abc import Callable
from functools import cache, partial, reduce

from ..machine import Vector
from ..spec.sha2 import SHA256, SHA512, Sha2, Words
from .elements import pack, unpack
from .neon import assign_vector
from .operands import Arranged
from .table import Execute, Table

MODELS = Table()


@cache
def _four_rounds(abcd: Words, efgh: Words, k_plus_w: Words) -> Words:
    return reduce(SHA256.round, k_plus_w, abcd + efgh)


def _two_t1(rests: Words, fg: Words, de: Words) -> Words:
    """Here and below, the first round has the second word."""
    (f, g), (d, e) = fg, de
    first = SHA512.t1(e, f, g, rests[1])
    return SHA512.t1(SHA512.add(d, first), e, f, rests[0]), first


def _plus_two_t2(t1: Words, cd: Words, ab: Words) -> Words:
    (a, b), c = ab, cd[0]
    first = SHA512.plus_t2(t1[1], a, b, c)
    return SHA512.plus_t2(t1[0], first, a, b), first


def _finish_words(sha: Sha2, sums: Words, middle: Words, last: Words) -> Words:
    return sha.add_sigma1(tuple(map(sha.add, sums, middle)), last[-2:])


_SHA256_STEPS: dict[str, Callable[..., Words]] = {
    "sha256h": lambda d, n, m: _four_rounds(d, n, m)[:4],
    "sha256h2": lambda d, n, m: _four_rounds(n, d, m)[4:],
    "sha256su1": lambda d, n, m: _finish_words(SHA256, d, n[1:] + m[:1], m),
}
_SHA512_STEPS: dict[str, Callable[..., Words]] = {
    "sha512h": _two_t1,
    "sha512h2": _plus_two_t2,
    "sha512su1": lambda d, n, m: _finish_words(SHA512, d, m, n),
}


def _on_words(size: int, step: Callable[..., Words], *vectors: Vector) -> Vector:
    return pack(step(*(unpack(vector, size) for vector in vectors)), size)


@MODELS.model("vvv", {name: (32, step) for name, step in _SHA256_STEPS.items()})
@MODELS.model("vvv", {name: (64, step) for name, step in _SHA512_STEPS.items()})
@MODELS.model("vv", {"sha256su0": (32, SHA256.add_sigma0), "sha512su0": (64, SHA512.add_sigma0)})
def _step(how: tuple[int, Callable[..., Words]], *registers: Arranged) -> Execute:
    """The destination is the first source."""
    numbers = [register.number for register in registers]
    return assign_vector(numbers[0], partial(_on_words, *how), *numbers)
