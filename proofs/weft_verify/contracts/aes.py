# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the functions of AES and its modes in whole/standards/aes.py mean."""

from collections.abc import Sequence
from functools import cache

from ..spec import aes, aes_modes
from ..spec.aes import BLOCK_BYTES, Block, Schedule, blocks_of, words_of
from ..terms import Value, split
from ..whole.affine import Number
from ..whole.standards import aes as standard
from ..whole.strings import Bytes
from .deciders import same_text
from .lowering import Counters, Lowering, Meaning, Words, cut, known, whole

_cipher = cache(aes.cipher)


def _expand(lowering: Lowering, key: Bytes) -> Words:
    return words_of(aes.expand(lowering.words(key)))


def _invert(lowering: Lowering, keys: Bytes) -> Words:
    return words_of(aes.invert(blocks_of(lowering.words(keys))))


def _each_block(lowering: Lowering, keys: Bytes, decrypting: bool, blocks: Bytes) -> Words:
    schedule = blocks_of(lowering.words(keys))
    return words_of(_cipher(schedule, x, decrypting) for x in blocks_of(lowering.words(blocks)))


@cache
def _link(keys: Schedule, before: Block, block: Block) -> Block:
    return aes.cipher(keys, aes.add(block, before))


def _chain(lowering: Lowering, keys: Bytes, iv: Bytes, blocks: Bytes) -> Words:
    schedule, chain = blocks_of(lowering.words(keys)), list(blocks_of(lowering.words(iv)))
    for block in blocks_of(lowering.words(blocks)):
        chain.append(_link(schedule, chain[-1], block))
    return words_of(chain[1:])


def _doubled(lowering: Lowering, block: Bytes) -> Words:
    return aes_modes.doubled(lowering.words(block))


@cache
def _counter_block(keys: Words, nonce: Value, count: Value, step: int) -> Words:
    nonce_words = split(aes_modes.reverse_bytes(nonce, 12), 32, 3)
    return aes.cipher(blocks_of(keys), aes_modes.counter_block(nonce_words, count, step))


def _counter_blocks(lowering: Lowering, start: Number, length: int, keys: Bytes) -> Sequence[Value]:
    at = Counters(start, length, BLOCK_BYTES).without_carry()
    first = lowering.words(keys), lowering.number(at.high, 96), lowering.number(at.low, 32)
    return cut(words_of(_counter_block(*first, i) for i in range(at.blocks)), at.skipped, length)


def _tweaks(lowering: Lowering, start: Number, length: int, first: Bytes) -> Sequence[Value]:
    count = -(-(known(start) + length) // BLOCK_BYTES)
    return cut(words_of(aes_modes.tweaks(lowering.words(first), count)), known(start), length)


MEANINGS = {
    standard.KEY_EXPANSION: Meaning(whole(_expand), same_text),
    standard.INVERSE_KEYS: Meaning(whole(_invert), same_text),
    standard.CIPHER: Meaning(whole(_each_block), same_text),
    standard.CBC: Meaning(whole(_chain), same_text),
    standard.DOUBLED: Meaning(whole(_doubled), same_text),
    standard.COUNTER_BLOCKS: Meaning(_counter_blocks, same_text),
    standard.TWEAKS: Meaning(_tweaks, same_text),
}
