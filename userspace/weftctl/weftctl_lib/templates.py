# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The kernel's templates over Weft's algorithms, and how to build one with or without Weft."""

from collections.abc import Iterable

from .algorithms import (
    BY_NAME,
    FILE_NAMES,
    PACKETS,
    PADDED,
    SECTORS,
    TEMPLATES,
    Algorithm,
    authenc_key,
    split_list,
)
from .registry import Driver, winner


def _template(type: str, name: str, sizes: tuple[int, ...], key_size: int = 32) -> Algorithm:
    return Algorithm(name, name, type, sizes, bytes(range(1, key_size + 1)))


def _with_mac(name: str, sizes: tuple[int, ...], cipher_key_size: int = 32) -> Algorithm:
    return Algorithm(name, name, "aead", sizes, authenc_key(cipher_key_size))


INSTANCES = (
    _template("skcipher", "adiantum(xchacha12,aes)", SECTORS),
    _with_mac("authenc(hmac(sha256),cts(cbc(aes)))", PACKETS),
    _with_mac("authenc(hmac(sha512),rfc3686(ctr(aes)))", PACKETS, 36),
    _template("hash", "cbcmac(aes)", PACKETS),
    _template("skcipher", "cfb(aes)", SECTORS),
    _template("skcipher", "ecb(aes)", SECTORS),
    _with_mac("echainiv(authenc(hmac(sha256),cbc(aes)))", PADDED),
    _with_mac("echainiv(authencesn(hmac(sha1),cbc(aes)))", PADDED),
    _with_mac("essiv(authenc(hmac(sha256),cbc(aes)),sha256)", SECTORS),
    _template("skcipher", "essiv(cbc(aes),blake2b-256)", SECTORS),
    _template("skcipher", "essiv(cbc(aes),sha3-256)", SECTORS),
    _template("skcipher", "essiv(xts(aes),sha256)", SECTORS, 64),
    _template("skcipher", "hctr2(aes)", FILE_NAMES),
    _template("hash", "hmac(blake2b-256)", SECTORS),
    _template("hash", "hmac(blake2b-512)", SECTORS),
    _template("hash", "hmac(sha3-256)", SECTORS),
    _template("hash", "hmac(sha3-512)", SECTORS),
    _with_mac("krb5enc(hmac(sha1),cts(cbc(aes)))", PACKETS),
    _template("skcipher", "lrw(aes)", SECTORS, 48),
    _template("skcipher", "ofb(aes)", SECTORS),
    _template("skcipher", "pcbc(aes)", SECTORS),
    _template("skcipher", "rfc3686(ctr(aes))", PACKETS, 36),
    _template("aead", "rfc4309(ccm(aes))", PACKETS, 19),
    _template("aead", "rfc4543(gcm(aes))", PACKETS, 36),
    _template("aead", "seqiv(rfc4106(gcm(aes)))", PACKETS, 36),
    _template("aead", "seqiv(rfc7539esp(chacha20,poly1305))", PACKETS, 36),
    _template("hash", "vmac64(aes)", PACKETS, 16),
    _template("hash", "xcbc(aes)", PACKETS, 16),
    _template("skcipher", "xctr(aes)", SECTORS),
)
TIMEABLE = BY_NAME | {instance.name: instance for instance in INSTANCES}
# Those whose parts are not the names in their parentheses.
RECIPES = TEMPLATES | {"lrw(aes)": ("lrw", ("ecb(aes)",))}


def _recipe(name: str) -> tuple[str, tuple[str, ...]]:
    """The template and its parts, of which a plain algorithm has none."""
    template, _, parts = name.removesuffix(")").partition("(")
    return RECIPES.get(name, (template, tuple(split_list(parts))))


def ingredients(algorithms: Iterable[Algorithm]) -> set[str]:
    """Their names, and all that templates may build them from."""
    names = [algorithm.kernel_name for algorithm in algorithms]
    for name in names:
        names.extend(_recipe(name)[1])
    # HCTR2 makes this instance by itself.
    return {*names, *["xctr(aes)"] * ("hctr2(aes)" in names)}


def _whole(drivers: list[Driver], name: str) -> Driver | None:
    return winner((d for d in drivers if not d.runs_weft and not d.is_instance), name)


def _build(drivers: list[Driver], name: str, wefts: list[str | None]) -> str | None:
    """An instance over those parts of Weft's, and over the kernel's in place of None."""
    template, parts = _recipe(name)
    chosen = [own or kernels_choice(drivers, part) for own, part in zip(wefts, parts, strict=True)]
    if not parts or not chosen[0]:
        return None
    # Newer templates take their hash from a library, under its old driver's name.
    names = (driver or f"{part}-generic" for driver, part in zip(chosen, parts, strict=True))
    return f"{template}({','.join(names)})"


def kernels_choice(drivers: list[Driver], name: str) -> str | None:
    """The driver that the kernel would have without Weft: a whole one, or else a template's."""
    # An instance over an engine's parts may outrank a whole driver.
    best = winner((d for d in drivers if not d.runs_weft), name)
    if best and _whole(drivers, name):
        return best.name
    return _build(drivers, name, [None] * len(_recipe(name)[1]))


def wefts_choice(drivers: list[Driver], name: str) -> str | None:
    """The best driver that Weft has registered, or a template's over such drivers."""
    if own := winner((d for d in drivers if d.is_wefts), name):
        return own.name
    wefts = [wefts_choice(drivers, part) for part in _recipe(name)[1]]
    # The kernel builds nothing for a name that has a whole driver.
    return _build(drivers, name, wefts) if any(wefts) and not _whole(drivers, name) else None
