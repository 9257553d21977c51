# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whole algorithms on concrete bytes, put together from the other specifications."""

from collections.abc import Callable, Iterable, Sequence
from math import isqrt
from typing import Literal, cast

from ..rational import Rational
from ..terms import Value
from . import aes, aes_modes, blake2, chacha, curves, ghash, gimli, keccak, legacy, poly1305, salsa
from .sha2 import SHA256, SHA512, Words

Order = Literal["little", "big"]


def number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def pieces(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def words(data: bytes, size: int = 4) -> tuple[int, ...]:
    return tuple(map(number, pieces(data, size)))


def serialise(values: Iterable[Value], size: int = 4, order: Order = "little") -> bytes:
    return b"".join(cast(int, value).to_bytes(size, order) for value in values)


def padded(data: bytes, unit: int) -> bytes:
    return data + bytes(-len(data) % unit)


def xor(text: bytes, stream: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(text, stream[: len(text)], strict=True))


def chacha20(key: bytes, counter: int, nonce: bytes, text: bytes) -> bytes:
    stream = chacha.keystream(words(key), counter, words(nonce), 10, len(pieces(text, 64)))
    return xor(text, serialise(stream))


def poly1305_tag(key: bytes, message: bytes) -> bytes:
    h = poly1305.absorb(0, poly1305.blocks(message), poly1305.clamp(number(key[:16])))
    return poly1305.tag(h, number(key[16:32])).to_bytes(16, "little")


def chacha20_poly1305(key: bytes, nonce: bytes, ad: bytes, plaintext: bytes) -> bytes:
    text = chacha20(key, 1, nonce, plaintext)
    message = padded(ad, 16) + padded(text, 16) + serialise((len(ad), len(text)), 8)
    return text + poly1305_tag(chacha20(key, 0, nonce, bytes(32)), message)


def xchacha20_poly1305(key: bytes, nonce: bytes, ad: bytes, plaintext: bytes) -> bytes:
    subkey = serialise(chacha.hchacha(words(key), words(nonce[:16]), 10))
    return chacha20_poly1305(subkey, bytes(4) + nonce[16:24], ad, plaintext)


def xsalsa20(key: bytes, counter: int, nonce: bytes, text: bytes) -> bytes:
    subkey = salsa.hsalsa(words(key), words(nonce[:16]))
    counts = (divmod((counter + i) % 2**64, 2**32) for i in range(len(pieces(text, 64))))
    blocks = (salsa.block(subkey, words(nonce[16:24]), low, high) for high, low in counts)
    return xor(text, b"".join(map(serialise, blocks)))


def aes_block(key: bytes, block: bytes) -> bytes:
    return serialise(aes.cipher(aes.expand(words(key)), words(block)))


def aes_ctr(key: bytes, nonce: bytes, count: int, text: bytes) -> bytes:
    """The count has 32 bits, and wraps."""
    blocks = aes.blocks_of(words(padded(text, 16)))
    result = aes_modes.ctr(aes.expand(words(key)), words(nonce), count, blocks)
    return serialise(aes.words_of(result))[: len(text)]


def aes_xts(keys: bytes, iv: bytes, text: bytes) -> bytes:
    data_key, tweak_key = pieces(keys, len(keys) // 2)
    schedule, tweak = aes.expand(words(data_key)), words(aes_block(tweak_key, iv))

    whole = len(text) // 16 - bool(len(text) % 16)
    blocks = aes_modes.xts(schedule, tweak, aes.blocks_of(words(text[: 16 * whole])), inverse=False)
    result = serialise(aes.words_of(blocks))
    if not len(text) % 16:
        return result
    last = aes_modes.tweaks(tweak, whole + 1)[-1]
    return result + serialise(aes_modes.xts_stealing(schedule, last, text[16 * whole :], False), 1)


def aes_gcm(key: bytes, nonce: bytes, ad: bytes, plaintext: bytes) -> bytes:
    text = aes_ctr(key, nonce, ghash.J0_COUNT + 1, plaintext)
    lengths = serialise((8 * len(ad), 8 * len(text)), 8, "big")
    h, y = int.from_bytes(aes_block(key, bytes(16)), "big"), 0
    for block in pieces(padded(ad, 16) + padded(text, 16) + lengths, 16):
        y = ghash.multiply(y ^ int.from_bytes(block, "big"), h)
    return text + aes_ctr(key, nonce, ghash.J0_COUNT, y.to_bytes(16, "big"))


def aes_cbc(key: bytes, iv: bytes, text: bytes) -> bytes:
    """SP 800-38A, section 6.2."""
    schedule, blocks = aes.expand(words(key)), [iv]
    for block in pieces(text, 16):
        blocks.append(serialise(aes.cipher(schedule, words(xor(block, blocks[-1])))))
    return b"".join(blocks[1:])


def aes_cmac(key: bytes, message: bytes) -> bytes:
    """SP 800-38B, sections 6.1 and 6.2."""
    is_whole = bool(message) and len(message) % 16 == 0
    subkey = int.from_bytes(aes_block(key, bytes(16)), "big")
    for _ in range(1 if is_whole else 2):
        subkey = subkey << 1 ^ (subkey >> 127) * (2**128 + 0x87)
    blocks = message if is_whole else padded(message + b"\x80", 16)
    blocks = blocks[:-16] + xor(blocks[-16:], subkey.to_bytes(16, "big"))
    return aes_cbc(key, bytes(16), blocks)[-16:]


def aes_ccm(key: bytes, nonce: bytes, ad: bytes, plaintext: bytes, tag_size: int) -> bytes:
    """SP 800-38C, section 6.1 and appendix A, for under 2^32 bytes of each."""
    q = 15 - len(nonce)
    flags = 64 * bool(ad) + 8 * (tag_size // 2 - 1) + q - 1
    header = bytes([flags]) + nonce + len(plaintext).to_bytes(q, "big")
    if len(ad) >= 2**16 - 2**8:
        header += b"\xff\xfe" + len(ad).to_bytes(4, "big")
    elif ad:
        header += len(ad).to_bytes(2, "big")
    mac = aes_cbc(key, bytes(16), padded(header + ad, 16) + padded(plaintext, 16))[-16:]
    counter = bytes([q - 1]) + nonce + bytes(q)
    result = aes_ctr(key, counter[:12], int.from_bytes(counter[12:], "big"), mac + plaintext)
    return result[16:] + result[:tag_size]


def hmac(digest: Callable[[bytes], bytes], block_size: int, key: bytes, message: bytes) -> bytes:
    """RFC 2104, for a key of up to a block."""
    inner, outer = (bytes(b ^ pad for b in key.ljust(block_size, b"\0")) for pad in (0x36, 0x5C))
    return digest(outer + digest(inner + message))


def _merkle_damgard(
    compress: Callable[[Words, Sequence[Value]], Words], start: Words, size: int, order: Order
) -> Callable[[bytes], bytes]:
    """`size` is the bytes in a word."""

    def digest(message: bytes) -> bytes:
        length = (8 * len(message)).to_bytes(2 * size, order)
        zeroes = bytes(-(len(message) + 1 + len(length)) % (16 * size))
        h = start
        for block in pieces(message + b"\x80" + zeroes + length, 16 * size):
            h = compress(h, words(block, size))
        return serialise(h, size, order)

    return digest


_ROOTS = tuple(isqrt(prime << 128) % 2**64 for prime in (2, 3, 5, 7, 11, 13, 17, 19))
_LEGACY_START = 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0

sha256 = _merkle_damgard(SHA256.compress, tuple(root >> 32 for root in _ROOTS), 4, "big")
sha512 = _merkle_damgard(SHA512.compress, _ROOTS, 8, "big")
sha1 = _merkle_damgard(legacy.sha1, _LEGACY_START, 4, "big")
md5 = _merkle_damgard(legacy.md5, _LEGACY_START[:4], 4, "little")


def sha3_256(message: bytes) -> bytes:
    rate = 136
    blocks = bytearray(padded(message + b"\x06", rate))
    blocks[-1] |= 0x80
    lanes: Sequence[Value] = [0] * 25
    for block in pieces(bytes(blocks), rate):
        lanes = keccak.absorb(lanes, words(block, 8))
    return serialise(lanes[:4], 8)


def blake2_digest(variant: blake2.Variant, message: bytes) -> bytes:
    """Of the greatest length, and with no key."""
    size, block = variant.width // 8, variant.block_bytes
    first, *rest = variant.iv
    h: Sequence[Value] = [first ^ 0x01010000 ^ 8 * size, *rest]
    for start in range(0, len(message) or 1, block):
        end = min(start + block, len(message))
        m = words(message[start:end].ljust(block, b"\0"), size)
        h = variant.compress(h, m, end, 2**variant.width - 1 if end == len(message) else 0)
    return serialise(h, size)


def gimli_permute(state: bytes) -> bytes:
    return serialise(gimli.permute(words(state)))


def _clamped(key: bytes) -> int:
    return number(key) % 2**254 & ~7 | 2**254


def x25519(private_key: bytes, peer: bytes) -> bytes:
    zero, one, x1 = (Rational.number(curves.P25519, n) for n in (0, 1, number(peer) % 2**255))
    low, high = [one, zero], [x1, one]
    for bit in f"{_clamped(private_key):0255b}":
        doubled, other = (high, low) if bit == "1" else (low, high)
        step = curves.ladder_step(doubled[0], doubled[1], other[0], other[1], x1)
        low, high = (step[2:], step[:2]) if bit == "1" else (step[:2], step[2:])
    return int(low[0] / low[1]).to_bytes(32, "little")


def _multiple(
    k: int,
    point: Iterable[int],
    prime: int,
    add: Callable[[curves.Point, curves.Point], curves.Point],
    double: Callable[[curves.Point], curves.Point],
) -> tuple[int, int]:
    x, y = (Rational.number(prime, n) for n in point)
    result = x, y
    for bit in f"{k:b}"[1:]:
        result = double(result)
        if bit == "1":
            result = add(result, (x, y))
    return int(result[0]), int(result[1])


def _edwards_multiple(k: int) -> bytes:
    base, prime = curves.EDWARDS_BASE, curves.P25519
    x, y = _multiple(k, base, prime, curves.edwards_add, curves.edwards_double)
    return (y | x % 2 << 255).to_bytes(32, "little")


def ed25519_public_key(seed: bytes) -> bytes:
    return _edwards_multiple(_clamped(sha512(seed)[:32]))


def ed25519_sign(seed: bytes, message: bytes) -> bytes:
    scalar, prefix = pieces(sha512(seed), 32)
    r = number(sha512(prefix + message)) % curves.ORDER_25519
    commitment = _edwards_multiple(r)
    k = number(sha512(commitment + ed25519_public_key(seed) + message))
    return commitment + ((r + k * _clamped(scalar)) % curves.ORDER_25519).to_bytes(32, "little")


def nist_multiple(scalar: bytes, point: Iterable[int], prime: int) -> tuple[int, int]:
    k = int.from_bytes(scalar, "big")
    return _multiple(k, point, prime, curves.nist_add, curves.nist_double)
