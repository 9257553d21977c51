# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The AES instructions, which do the same to each block of a vector."""

from collections.abc import Callable
from functools import partial

from ..machine import Vector
from ..spec.aes import Block, add, blocks_of, mix_columns, shift_and_sub, words_of


def _round(state: Block, key: Block, inverse: bool) -> Block:
    return add(mix_columns(shift_and_sub(state, inverse), inverse), key)


def _last_round(state: Block, key: Block, inverse: bool) -> Block:
    return add(shift_and_sub(state, inverse), key)


def _on_blocks(step: Callable[..., Block], inverse: bool, *vectors: Vector) -> Vector:
    return words_of(step(*row, inverse) for row in zip(*map(blocks_of, vectors), strict=True))


# Mnemonics: the number of sources, and a function of them.
STEPS: dict[str, tuple[int, Callable[..., Vector]]] = {
    "aesenc": (2, partial(_on_blocks, _round, False)),
    "aesdec": (2, partial(_on_blocks, _round, True)),
    "aesenclast": (2, partial(_on_blocks, _last_round, False)),
    "aesdeclast": (2, partial(_on_blocks, _last_round, True)),
    "aesimc": (1, partial(_on_blocks, mix_columns, True)),
}
