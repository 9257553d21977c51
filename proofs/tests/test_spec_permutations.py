# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The specifications of Keccak and Gimli, on their authors' examples and against hashlib."""

import hashlib
import struct

from weft_verify.spec import gimli, keccak


def sponge_of_one_block(rate, suffix, message, permutations):
    state = bytearray((message + bytes([suffix])).ljust(200, b"\0"))
    state[rate - 1] ^= 0x80
    output = b""
    for _ in range(permutations):
        state = struct.pack("<25Q", *keccak.permute(struct.unpack("<25Q", state)))
        output += state[:rate]
    return output


def test_sha3_256_of_nothing():
    assert sponge_of_one_block(136, 0x06, b"", 1)[:32].hex() == (
        "a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a"
    )


def test_shake128_which_shows_every_lane():
    message = bytes(range(167))
    assert sponge_of_one_block(168, 0x1F, message, 2) == hashlib.shake_128(message).digest(336)


def test_gimli():
    state = gimli.permute([(i**3 + i * 0x9E3779B9) % 2**32 for i in range(12)])
    assert struct.pack(">12I", *state).hex(" ", 4) == (
        "ba11c85a 91bad119 380ce880 d24c2c68 3eceffea 277a921c "
        "4f73a0bd da5a9cd8 84b673f0 34e52ff7 9e2bef49 f41bb8d6"
    )
