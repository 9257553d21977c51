# SPDX-License-Identifier: GPL-2.0 OR MIT
"""GHASH (SP 800-38D, section 6), and the form that the cores keep it in (RFC 8452, appendix A).

A block is its 16 bytes as a little-endian number. The contracts speak of absorb(), and
lemmas.ghash_is_polyval() ties that to multiply().
"""

from collections.abc import Iterable, Sequence

from ..terms import Value, and_, bits, join, opaque, xor
from ..words import data, shift_left, sign_extend
from .aes_modes import reverse_bytes
from .binary_field import product

MODULUS = 1 << 128 | 1 << 127 | 1 << 126 | 1 << 121 | 1

# With a nonce of 96 bits, the count in the block whose encryption masks the tag (section 7.1).
J0_COUNT = 1


def multiply(x: int, y: int) -> int:
    """Algorithm 1. As the standard writes them, its blocks are big-endian numbers."""
    z, v = 0, y
    for i in range(128):
        if x >> 127 - i & 1:
            z ^= v
        v = v >> 1 ^ (0b11100001 << 120 if v & 1 else 0)
    return z


@opaque(128)
def dot(a: int, b: int) -> int:
    """a b / x^128"""
    assert not (a | b) >> 128
    total = product(a, b)
    for _ in range(128):
        total = (total ^ MODULUS if total & 1 else total) >> 1
    return total


def key_of(h: Value) -> Value:
    """mulX_POLYVAL(ByteReverse(H))"""
    v = reverse_bytes(h, 16)
    return xor(data(shift_left(v, 1, 128)), and_(sign_extend(bits(v, 127, 1), 1, 128), MODULUS))


def powers(key: Value, count: int) -> tuple[Value, ...]:
    """From the first up."""
    found = [key]
    while len(found) < count:
        found.append(dot(found[-1], key))
    return tuple(found)


def padded(message: Sequence[Value]) -> list[Value]:
    """From bytes to blocks."""
    return [join(message[i : i + 16], 8) for i in range(0, len(message), 16)]


def lengths_block(ad_bytes: Value, text_bytes: Value) -> Value:
    in_bits = (data(shift_left(size, 3, 64)) for size in (ad_bytes, text_bytes))
    return join((reverse_bytes(size, 8) for size in in_bits), 64)


def absorb(y: Value, blocks: Iterable[Value], key: Value) -> Value:
    """Algorithm 2's steps, from a hash `y` whose bytes are reversed, to another."""
    for block in blocks:
        y = dot(xor(y, reverse_bytes(block, 16)), key)
    return y
