# SPDX-License-Identifier: GPL-2.0 OR MIT
from functools import partial

from weft_verify.spec import curves
from weft_verify.spec import messages as spec

from . import AFTER_KEY, KEY, PATTERN, Answers


def curve25519(_: int) -> bytes:
    return (
        spec.x25519(KEY, AFTER_KEY)
        + spec.ed25519_public_key(KEY)
        + spec.ed25519_sign(KEY, AFTER_KEY)
    )


def nist(prime: int, base: tuple[int, int], _: int) -> bytes:
    size = prime.bit_length() // 8
    point = spec.nist_multiple(PATTERN[:size], base, prime)
    secret, _ = spec.nist_multiple(PATTERN[size : 2 * size], point, prime)
    return spec.serialise((*point, secret), size, "big")


ANSWERS: Answers = {
    "CURVE25519": (curve25519, range(1)),
    "P256": (partial(nist, curves.P256, curves.P256_BASE), range(1)),
    "P384": (partial(nist, curves.P384, curves.P384_BASE), range(1)),
}
