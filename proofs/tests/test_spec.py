# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The specifications, on the examples of RFC 8439, the XChaCha draft, Salsa20 and NaCl."""

import pytest
from weft_verify.horner import ZERO
from weft_verify.samples import standard_samples
from weft_verify.spec import chacha, poly1305, salsa
from weft_verify.spec.messages import chacha20, chacha20_poly1305, poly1305_tag, serialise, words

KEY = bytes(range(32))
SUNSCREEN = (
    b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
    b"sunscreen would be it."
)


def test_quarter_round():
    x = [0x11111111, 0x01020304, 0x9B8D6F43, 0x01234567]
    chacha.quarter_round(x, 0, 1, 2, 3)
    assert x == [0xEA2A92F4, 0xCB1CF8CE, 0x4581472E, 0x5881C4BB]


def test_block():
    nonce = bytes.fromhex("000000090000004a00000000")
    assert serialise(chacha.block(words(KEY), 1, words(nonce), 10)).hex() == (
        "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"
        "d2826446079faa0914c2d705d98b02a2b5129cd1de164eb9cbd083e8a2503c4e"
    )


def test_encryption():
    assert chacha20(KEY, 1, bytes.fromhex("000000000000004a00000000"), SUNSCREEN).hex() == (
        "6e2e359a2568f98041ba0728dd0d6981e97e7aec1d4360c20a27afccfd9fae0b"
        "f91b65c5524733ab8f593dabcd62b3571639d624e65152ab8f530c359f0861d8"
        "07ca0dbf500d6a6156a38e088a22b65e52bc514d16ccf806818ce91ab7793736"
        "5af90bbf74a35be6b40b8eedf2785e42874d"
    )


def test_counter_wraps_without_a_carry():
    key, nonce = words(KEY), (1, 2, 3)
    assert chacha.keystream(key, 2**32 - 1, nonce, 10, 2)[16:] == chacha.block(key, 0, nonce, 10)


def test_hchacha20():
    nonce = bytes.fromhex("000000090000004a0000000031415927")
    assert serialise(chacha.hchacha(words(KEY), words(nonce), 10)).hex() == (
        "82413b4227b27bfed30e42508a877d73a0f9e4d58a74a853c12ec41326d3ecdc"
    )


def test_salsa20():
    key, middle = words(bytes([*range(1, 17), *range(201, 217)])), words(bytes(range(101, 117)))
    stream = salsa.keystream(key, middle[:2], middle[2] - 1, middle[3], 2)
    assert serialise(stream[16:]).hex() == (
        "45254427290f6bc1ff8b7a06aae9d9625990b66a1533c841ef31de22d772287e"
        "68c507e1c5991f02664e4cb054f5f6b8b1a0858206489577c0c384ecea67f64a"
    )


def test_hsalsa20():
    secret = bytes.fromhex("4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742")
    assert serialise(salsa.hsalsa(words(secret), words(bytes(16)))).hex() == (
        "1b27556473e985d462cd51197a9a46c76009549eac6474f206c4ee0844f68389"
    )


@pytest.mark.parametrize(
    ("key", "message", "tag"),
    [
        (
            "85d6be7857556d337f4452fe42d506a80103808afb0db2fd4abff6af4149f51b",
            b"Cryptographic Forum Research Group",
            "a8061dc1305136c6c22b8baf0c0127a9",
        ),
        ("02" + "00" * 31, b"\xff" * 16, "03" + "00" * 15),
        ("02" + "00" * 15 + "ff" * 16, b"\x02" + bytes(15), "03" + "00" * 15),
        ("02" + "00" * 31, b"\xfd" + b"\xff" * 15, "fa" + "ff" * 15),
    ],
)
def test_poly1305(key, message, tag):
    assert poly1305_tag(bytes.fromhex(key), message).hex() == tag


def test_aead():
    key, nonce = bytes(range(0x80, 0xA0)), bytes.fromhex("070000004041424344454647")
    sealed = chacha20_poly1305(key, nonce, bytes.fromhex("50515253c0c1c2c3c4c5c6c7"), SUNSCREEN)
    assert sealed[-16:].hex() == "1ae10b594f09e26a7e902ecbd0600691"


def test_a_polynomial_in_r_means_what_the_ints_do():
    numbers, r = poly1305.blocks(SUNSCREEN), 0x0806D5400E52447C036D555408BED685
    claim = poly1305.absorb(ZERO + 7, numbers, r)
    assert claim.evaluate(standard_samples()[0], r) == poly1305.absorb(7, numbers, r)
