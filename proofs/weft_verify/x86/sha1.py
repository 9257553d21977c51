# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The SHA-1 instructions. Their vectors have the first word last."""

from collections.abc import Callable
from functools import cache, partial, reduce

from ..machine import Vector
from ..spec.legacy import add, sha1_constant, sha1_next_words, sha1_round
from ..terms import xor
from ..words import rotate_left


@cache
def four_rounds(immediate: int, dcba: Vector, words: Vector) -> Vector:
    """The first word has E added to it."""
    stage = immediate % 4
    k_plus_w = (add(word, sha1_constant(stage)) for word in words[::-1])
    return reduce(partial(sha1_round, stage), k_plus_w, (*dcba[::-1], 0))[3::-1]


# Mnemonics: the number of sources, and a function of them.
STEPS: dict[str, tuple[int, Callable[..., Vector]]] = {
    "sha1nexte": (2, lambda dcba, w: (*w[:3], add(w[3], rotate_left(dcba[3], 30, 32)))),
    "sha1msg1": (2, lambda oldest, after: tuple(map(xor, oldest, after[2:] + oldest[:2]))),
    "sha1msg2": (2, lambda rests, before: sha1_next_words(rests[::-1], before[2::-1])[::-1]),
}
