# SPDX-License-Identifier: GPL-2.0 OR MIT
from collections.abc import Callable

from weft_verify.spec import messages as spec

from . import PATTERN, Answers, Results
from .aes import AES_IV, aes_key_size

# Every count of blocks up to two groups, and every partial block.
CBC_LENGTHS = range(0, 512, 15)
CBC_HASH_LENGTHS = range(0, 500, 80)


def cbc(length: int) -> bytes:
    key, text = PATTERN[: aes_key_size(length // 16)], PATTERN[:length]
    nonce, header = AES_IV[: 7 + length % 7], PATTERN[: length % 17]
    return (
        spec.aes_cbc(key, AES_IV, text[: length - length % 16])
        + spec.aes_cmac(key, text)
        + spec.aes_ccm(key, nonce, header, text, 16)
    )


def with_hmac(digest: Callable[[bytes], bytes], block_size: int) -> Results:
    def results(length: int) -> bytes:
        key, header = PATTERN[: aes_key_size(length)], PATTERN[: length % 17]
        text = spec.aes_cbc(key, AES_IV, PATTERN[:length])
        return text + spec.hmac(digest, block_size, key, header + text)[:16]

    return results


ANSWERS: Answers = {
    "CBC": (cbc, CBC_LENGTHS),
    "CBC_SHA1": (with_hmac(spec.sha1, 64), CBC_HASH_LENGTHS),
    "CBC_SHA256": (with_hmac(spec.sha256, 64), CBC_HASH_LENGTHS),
    "CBC_SHA512": (with_hmac(spec.sha512, 128), CBC_HASH_LENGTHS),
}
