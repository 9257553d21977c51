# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The specifications of SHA-2, SHA-1 and MD5, on the standards' example and against hashlib."""

import hashlib
from random import Random

import pytest
from weft_verify.spec import messages

OF_ABC = {
    "sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    "sha512": "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
    "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
    "sha1": "a9993e364706816aba3e25717850c26c9cd0d89d",
    "md5": "900150983cd24fb0d6963f7d28e17f72",
}


@pytest.mark.parametrize("name", OF_ABC)
def test_example(name):
    assert getattr(messages, name)(b"abc").hex() == OF_ABC[name]


@pytest.mark.parametrize("name", OF_ABC)
def test_several_blocks(name):
    message = Random(name).randbytes(400)
    assert getattr(messages, name)(message) == hashlib.new(name, message).digest()
