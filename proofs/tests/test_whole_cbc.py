# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The specifications of CBC, CMAC and CCM on published examples, and the rules for chains."""

from random import Random

import pytest
from weft_verify.contracts.aes import MEANINGS
from weft_verify.contracts.lowering import Lowering, Meaning, whole
from weft_verify.spec import messages
from weft_verify.spec.messages import serialise, words
from weft_verify.whole.facts import Facts
from weft_verify.whole.standards import aes
from weft_verify.whole.strings import Function, same, zeroes

unhex = bytes.fromhex

GIVEN = Function("given")


def given(content):
    return GIVEN(content, length=len(content))


def counter_blocks(_, start, length, keys):
    (key,), _ = keys.result_of(aes.KEY_EXPANSION)
    counters = (n.to_bytes(16, "big") for n in range(start // 16, -(-(start + length) // 16)))
    stream = b"".join(messages.aes_block(value(key), each) for each in counters)
    return words(stream[start % 16 :][:length])


def value(data):
    """By the meanings that the cores are proved against. That of counters needs an unknown."""
    own = {
        GIVEN: Meaning(whole(lambda _, content: words(content))),
        aes.COUNTER_BLOCKS: Meaning(counter_blocks),
    }
    return serialise(Lowering(None, MEANINGS | own, {}, {}).words(data))[: data.length]


@pytest.fixture(autouse=True)
def no_facts():
    Facts.now = Facts()


KEY = unhex("2b7e151628aed2a6abf7158809cf4f3c")
TEXT = unhex(
    "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51"
    "30c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710"
)


def check_both_ways(mode, key, iv, plain, expected, next_iv):
    keys = aes.expand(given(key))
    encrypted = mode(keys, given(iv), given(plain), False)
    assert tuple(map(value, encrypted)) == (expected, next_iv)
    decrypted = mode(aes.invert(keys), given(iv), given(expected), True)
    assert tuple(map(value, decrypted)) == (plain, next_iv)


def test_sp_800_38a_f_2_1():
    expected = unhex(
        "7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2"
        "73bed6b8e3c1743b7116e69e222295163ff1caa1681fac09120eca307586e1a7"
    )
    assert messages.aes_cbc(KEY, bytes(range(16)), TEXT) == expected
    check_both_ways(aes.cbc, KEY, bytes(range(16)), TEXT, expected, expected[-16:])


@pytest.mark.parametrize(
    ("output", "next_iv"),
    [
        ("c6353568f2bf8cb4d8a580362da7ff7f97", 0),
        ("fc00783e0efdb2c1d445d4c8eff7ed2297687268d6ecccc0c07b25e25ecfe5", 0),
        ("39312523a78662d5be7fcbcc98ebf5a897687268d6ecccc0c07b25e25ecfe584", 0),
        (
            "97687268d6ecccc0c07b25e25ecfe584b3fffd940c16a18c1b5549d2f838029e"
            "39312523a78662d5be7fcbcc98ebf5",
            16,
        ),
    ],
)
def test_rfc_3962_appendix_b(output, next_iv):
    """The next IV is the block of the output at that offset."""
    expected, plain = unhex(output), b"I would like the General Gau's Chicken, please,"
    check_both_ways(
        aes.cts,
        b"chicken teriyaki",
        bytes(16),
        plain[: len(expected)],
        expected,
        expected[next_iv:][:16],
    )


@pytest.mark.parametrize(
    ("length", "expected"),
    [
        (0, "bb1d6929e95937287fa37d129b756746"),
        (16, "070a16b46b4d4144f79bdd9dd04a287c"),
        (40, "dfa66747de9ae63030ca32611497c827"),
        (64, "51f0bebf7e3b9d92fc49741779363cfe"),
    ],
)
def test_rfc_4493_section_4(length, expected):
    keys = aes.expand(given(KEY))
    subkeys = aes.cmac_subkeys(aes.cipher(keys, zeroes(16)))
    assert value(aes.cmac(keys, subkeys, given(TEXT[:length]))).hex() == expected
    assert messages.aes_cmac(KEY, TEXT[:length]).hex() == expected


@pytest.mark.parametrize(
    ("nonce_len", "ad_len", "length", "expected"),
    [
        (7, 8, 4, "7162015b4dac255d"),
        (8, 16, 16, "d2a1f0e051ea5f62081a7792073d593d1fc64fbfaccd"),
        (12, 20, 24, "e3b201a9f5b71a7a9b1ceaeccd97e70b6176aad9a4428aa5484392fbc1b09951"),
        (
            13,
            2**16,
            32,
            "69915dad1e84c6376a68c2967e4dab615ae0fd1faec44cc484828529463ccf72"
            "b4ac6bec93e8598e7f0dadbcea5b",
        ),
    ],
)
def test_sp_800_38c_appendix_c(nonce_len, ad_len, length, expected):
    key, plain = bytes(range(0x40, 0x50)), bytes(range(0x20, 0x20 + length))
    nonce, ad = bytes(range(0x10, 0x10 + nonce_len)), bytes(n % 256 for n in range(ad_len))
    tag_len = len(expected) // 2 - length
    assert messages.aes_ccm(key, nonce, ad, plain, tag_len).hex() == expected

    keys, number = aes.expand(given(key)), aes.CcmNonce(int.from_bytes(nonce, "big"), nonce_len)
    text = aes.ccm_text(keys, number, given(plain))
    assert (
        value(text + aes.ccm_tag(keys, number, given(ad), given(plain), tag_len)).hex() == expected
    )


@pytest.mark.parametrize("function", [aes.CBC, aes.CIPHER], ids=lambda function: function.name)
def test_pieces_are_the_same_and_join_only_by_their_values(function):
    """Of messages that share some of their blocks, in the same places or in others."""
    random, keys = Random(1), aes.expand(given(KEY))
    blocks, ivs = ([given(TEXT[at : at + 16]) for at in pair] for pair in ((0, 16), (32, 48)))

    def piece(length):
        chosen = random.choices(blocks, k=random.randint(2, 3))
        message, start = sum(chosen[1:], chosen[0]), random.randrange(0, 33 - length, 8)
        middle = random.choice(ivs) if function is aes.CBC else random.random() < 0.5
        return function(keys, middle, message, start=start, length=length)

    equal = joined = 0
    for _ in range(600):
        a, b = map(piece, [random.choice((8, 16))] * 2)
        assert same(a, b) == (value(a) == value(b))
        assert value(a + b) == value(a) + value(b)
        equal, joined = equal + same(a, b), joined + (len((a + b).runs) == 1)
    assert equal > 10
    assert joined > 0
