# SPDX-License-Identifier: GPL-2.0 OR MIT
from collections.abc import Callable
from functools import partial

from weft_verify.spec import messages as spec
from weft_verify.spec.blake2 import BLAKE2B, BLAKE2S

from . import PATTERN, Answers, Results

# Up to four of the longest blocks, with padding on both sides of their ends.
HASH_LENGTHS = range(0, 600, 37)


def digests(digest: Callable[[bytes], bytes]) -> Results:
    return lambda length: digest(PATTERN[:length])


def many(digest: Callable[[bytes], bytes]) -> Results:
    return lambda length: b"".join(
        digest(PATTERN[: length % 100] + PATTERN[i : i + length]) for i in range(16)
    )


def gimli(at: int) -> bytes:
    return spec.gimli_permute(PATTERN[at : at + 48])


ANSWERS: Answers = {
    "SHA256": (digests(spec.sha256), HASH_LENGTHS),
    "SHA512": (digests(spec.sha512), HASH_LENGTHS),
    "SHA256_MANY": (many(spec.sha256), HASH_LENGTHS),
    "SHA512_MANY": (many(spec.sha512), HASH_LENGTHS),
    "KECCAK": (digests(spec.sha3_256), HASH_LENGTHS),
    "BLAKE2S": (digests(partial(spec.blake2_digest, BLAKE2S)), HASH_LENGTHS),
    "BLAKE2B": (digests(partial(spec.blake2_digest, BLAKE2B)), HASH_LENGTHS),
    "MD5": (digests(spec.md5), HASH_LENGTHS),
    "SHA1": (digests(spec.sha1), HASH_LENGTHS),
    "GIMLI": (gimli, HASH_LENGTHS),
}
