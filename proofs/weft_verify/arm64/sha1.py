# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The SHA-1 instructions."""

from collections.abc import Callable
from functools import cache, partial, reduce

from ..machine import Vector
from ..spec.legacy import parity, sha1_next_words, sha1_round
from ..words import rotate_left
from .elements import pack
from .neon import assign_vector
from .operands import Arranged
from .table import Execute, Table

MODELS = Table()


@cache
def _four_rounds(stage: int, abcd: Vector, e: Vector, k_plus_w: Vector) -> Vector:
    return reduce(partial(sha1_round, stage), k_plus_w, (*abcd, e[0]))[:4]


# Each is a function of all its operands, the destination first.
_OF_THREE: dict[str, Callable[..., Vector]] = {
    "sha1c": partial(_four_rounds, 0),
    "sha1p": partial(_four_rounds, 1),
    "sha1m": partial(_four_rounds, 2),
    "sha1su0": lambda d, n, m: tuple(map(parity, d, d[2:] + n[:2], m)),
}
_OF_TWO: dict[str, Callable[..., Vector]] = {
    "sha1h": lambda _, n: pack([rotate_left(n[0], 30, 32)], 32),
    "sha1su1": lambda d, n: sha1_next_words(d, n[1:]),
}


@MODELS.model("vvv", _OF_THREE)
@MODELS.model("vv", _OF_TWO)
def _step(step: Callable[..., Vector], *registers: Arranged) -> Execute:
    numbers = [register.number for register in registers]
    return assign_vector(numbers[0], step, *numbers)
