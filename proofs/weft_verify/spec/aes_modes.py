# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Counter mode (SP 800-38A, section 6.5) and XTS (IEEE 1619, section 5)."""

from collections.abc import Sequence
from functools import cache

from ..terms import Value, and_, bits, join, split, xor
from ..words import add as add_words
from ..words import data, shift_left, sign_extend
from .aes import Block, Schedule, add, cipher


def reverse_bytes(x: Value, size: int) -> Value:
    return join(reversed(split(x, 8, size)), 8)


def counter_block(nonce: Sequence[Value], count: Value, step: int) -> Block:
    """The last 32 bits step, as with SP 800-38D's inc32."""
    return *nonce, reverse_bytes(data(add_words(count, step, 32)), 4)


def ctr(
    schedule: Schedule, nonce: Sequence[Value], count: Value, text: Sequence[Block]
) -> list[Block]:
    counters = (counter_block(nonce, count, i) for i in range(len(text)))
    return [add(block, cipher(schedule, t)) for block, t in zip(text, counters, strict=True)]


@cache
def times_alpha(tweak: Block) -> Block:
    whole = join(tweak, 32)
    carry = sign_extend(bits(whole, 127, 1), 1, 8)
    return split(xor(data(shift_left(whole, 1, 128)), and_(carry, 135)), 32, 4)


def doubled(block: Block) -> Block:
    """SP 800-38B, section 6.1: the same product, of a big-endian block."""

    def backwards(x: Block) -> Block:
        return split(reverse_bytes(join(x, 32), 16), 32, 4)

    return backwards(times_alpha(backwards(block)))


def tweaks(first: Block, count: int) -> list[Block]:
    found = [first]
    while len(found) < count:
        found.append(times_alpha(found[-1]))
    return found[:count]


def xts(schedule: Schedule, tweak: Block, text: Sequence[Block], inverse: bool) -> list[Block]:
    """`tweak` is the first block's, encrypted already."""
    pairs = zip(text, tweaks(tweak, len(text)), strict=True)
    return [add(cipher(schedule, add(block, t), inverse), t) for block, t in pairs]


def xts_stealing(
    schedule: Schedule, tweak: Block, text: Sequence[Value], inverse: bool
) -> list[Value]:
    """Sections 5.3.2 and 5.4.2, on the bytes of the last whole block and the partial one."""

    def crypt(block: Sequence[Value], t: Block) -> Sequence[Value]:
        (result,) = xts(schedule, t, [split(join(block, 8), 32, 4)], inverse)
        return [byte for word in result for byte in split(word, 8, 4)]

    first, second = tweaks(tweak, 2)[:: -1 if inverse else 1]
    whole, partial = crypt(text[:16], first), text[16:]
    return [*crypt([*partial, *whole[len(partial) :]], second), *whole[: len(partial)]]
