# SPDX-License-Identifier: GPL-2.0 OR MIT
"""AES (FIPS 197, section 5). A word is a column, with row 0 in its lowest byte."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import xor as int_xor
from typing import TypeAlias

from ..terms import Value, join, opaque, split, xor
from ..words import rotate_left
from .binary_field import product, remainder

# Four words.
Block: TypeAlias = tuple[Value, ...]
# The round keys, in the order of their use.
Schedule: TypeAlias = tuple[Block, ...]

BLOCK_BYTES = 16
ROUNDS_BY_KEY_BYTES = {16: 10, 24: 12, 32: 14}


def blocks_of(words: Sequence[Value]) -> tuple[Block, ...]:
    return tuple(tuple(words[i : i + 4]) for i in range(0, len(words), 4))


def words_of(blocks: Iterable[Block]) -> tuple[Value, ...]:
    return tuple(word for block in blocks for word in block)


@cache
def _times(a: int, b: int) -> int:
    return remainder(product(a, b), 0x11B)


def _substitute(byte: int) -> int:
    """The inverse, which is the 254th power, and then the affine map."""
    power, inverse = byte, 1
    for _ in range(7):
        power = _times(power, power)
        inverse = _times(inverse, power)
    return remainder(product(inverse, 0b11111), 0x101) ^ 0x63


SBOX = bytes(map(_substitute, range(256)))
INV_SBOX = bytes(map(SBOX.index, range(256)))


def _look_up(word: int, box: bytes) -> int:
    return int.from_bytes(word.to_bytes(4, "little").translate(box), "little")


def _mix(word: int, first_row: Sequence[int]) -> int:
    """Each row of the matrix is the one above, rotated right."""
    column = word.to_bytes(4, "little")
    rows = (reduce(int_xor, map(_times, first_row, column[r:] + column[:r])) for r in range(4))
    return int.from_bytes(rows, "little")


@opaque(32)
def sub_word(word: int) -> int:
    return _look_up(word, SBOX)


@opaque(32)
def inv_sub_word(word: int) -> int:
    return _look_up(word, INV_SBOX)


@opaque(32)
def mix_column(word: int) -> int:
    return _mix(word, (0x02, 0x03, 0x01, 0x01))


@opaque(32)
def inv_mix_column(word: int) -> int:
    return _mix(word, (0x0E, 0x0B, 0x0D, 0x09))


@cache
def shift_and_sub(state: Block, inverse: bool) -> Block:
    """ShiftRows() and SubBytes(), which commute, or their inverses."""
    columns, step = [split(word, 8, 4) for word in state], -1 if inverse else 1
    shifted = (join((columns[(c + step * r) % 4][r] for r in range(4)), 8) for c in range(4))
    return tuple(map(inv_sub_word if inverse else sub_word, shifted))


@cache
def mix_columns(state: Block, inverse: bool) -> Block:
    return tuple(map(inv_mix_column if inverse else mix_column, state))


def add(a: Block, b: Block) -> Block:
    return tuple(xor(x, y) for x, y in zip(a, b, strict=True))


def cipher(schedule: Schedule, block: Block, inverse: bool = False) -> Block:
    """Cipher(), or EqInvCipher() with a schedule from invert()."""
    state = add(block, schedule[0])
    for key in schedule[1:-1]:
        state = add(mix_columns(shift_and_sub(state, inverse), inverse), key)
    return add(shift_and_sub(state, inverse), schedule[-1])


def expand(key: Sequence[Value]) -> Schedule:
    w, nk, rcon = list(key), len(key), 1
    for i in range(nk, 4 * (ROUNDS_BY_KEY_BYTES[4 * nk] + 1)):
        temp = w[i - 1]
        if i % nk == 0:
            temp = xor(sub_word(rotate_left(temp, 24, 32)), rcon)
            rcon = _times(rcon, 2)
        elif nk > 6 and i % nk == 4:
            temp = sub_word(temp)
        w.append(xor(w[i - nk], temp))
    return blocks_of(w)


def invert(schedule: Schedule) -> Schedule:
    first, *middle, last = schedule
    return last, *(mix_columns(key, inverse=True) for key in reversed(middle)), first
