# SPDX-License-Identifier: GPL-2.0 OR MIT
from weft_verify.spec import messages as spec

from . import AFTER_KEY, KEY, Answers


def curve25519(_: int) -> bytes:
    return (
        spec.x25519(KEY, AFTER_KEY)
        + spec.ed25519_public_key(KEY)
        + spec.ed25519_sign(KEY, AFTER_KEY)
    )


def p256(_: int) -> bytes:
    point = spec.p256_multiple(KEY)
    secret, _ = spec.p256_multiple(AFTER_KEY, point)
    return spec.serialise((*point, secret), 32, "big")


ANSWERS: Answers = {"CURVE25519": (curve25519, range(1)), "P256": (p256, range(1))}
