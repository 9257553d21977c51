# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The specifications of SHA-2, SHA-1 and MD5, on the standards' example and against hashlib."""

import hashlib
from math import isqrt
from random import Random

import pytest
from weft_verify.spec import legacy
from weft_verify.spec.sha2 import SHA256, SHA512

ROOTS = [isqrt(prime << 128) % 2**64 for prime in (2, 3, 5, 7, 11, 13, 17, 19)]
LEGACY_START = 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0

# The function, the first state, the bytes in a word, and their order.
HASHES = {
    "sha256": (SHA256.compress, tuple(root >> 32 for root in ROOTS), 4, "big"),
    "sha512": (SHA512.compress, tuple(ROOTS), 8, "big"),
    "sha1": (legacy.sha1, LEGACY_START, 4, "big"),
    "md5": (legacy.md5, LEGACY_START[:4], 4, "little"),
}
OF_ABC = {
    "sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    "sha512": "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
    "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
    "sha1": "a9993e364706816aba3e25717850c26c9cd0d89d",
    "md5": "900150983cd24fb0d6963f7d28e17f72",
}


def digest(name, message):
    compress, h, size, order = HASHES[name]
    length = (8 * len(message)).to_bytes(2 * size, order)
    padded = message + b"\x80" + bytes(-(len(message) + 1 + len(length)) % (16 * size)) + length
    words = [int.from_bytes(padded[at : at + size], "little") for at in range(0, len(padded), size)]
    for at in range(0, len(words), 16):
        h = compress(h, words[at : at + 16])
    return b"".join(word.to_bytes(size, order) for word in h)


@pytest.mark.parametrize("name", HASHES)
def test_example(name):
    assert digest(name, b"abc").hex() == OF_ABC[name]


@pytest.mark.parametrize("name", HASHES)
def test_several_blocks(name):
    message = Random(name).randbytes(400)
    assert digest(name, message) == hashlib.new(name, message).digest()
