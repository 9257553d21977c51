# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Weft's algorithms, and the lists of them that its parameters take."""

import string
import struct
from typing import NamedTuple


class Algorithm(NamedTuple):
    name: str
    kernel_name: str
    type: str
    # What its usual consumers ask for. The curves have no size.
    sizes: tuple[int, ...]
    # To time it with. It protects nothing.
    key: bytes = b""
    # How the kernel builds it where it has no whole driver.
    template: str = ""
    parts: tuple[str, ...] = ()


def _key(size: int) -> bytes:
    return bytes(range(1, size + 1))


def _hash(name: str) -> Algorithm:
    return Algorithm(name, name, "hash", SECTORS)


def _hmac(name: str) -> Algorithm:
    return Algorithm(f"hmac-{name}", f"hmac({name})", "hash", SECTORS, _key(32), "hmac", (name,))


def _chachapoly(name: str, sizes: tuple[int, ...], key_size: int) -> Algorithm:
    parts = ("chacha20", "poly1305")
    return Algorithm(name, f"{name}(chacha20,poly1305)", "aead", sizes, _key(key_size), name, parts)


def _on_aes(name: str, type: str, sizes: tuple[int, ...], *parts: str) -> Algorithm:
    """One whose template has the name that its own starts with."""
    template = name.partition("-")[0]
    return Algorithm(name, f"{template}({','.join(parts)})", type, sizes, _key(32), template, parts)


def _ecdh(bits: int) -> Algorithm:
    """The key is as crypto_ecdh_encode_key() has it: after its type and two lengths."""
    name, size = f"ecdh-nist-p{bits}", bits // 8
    return Algorithm(name, name, "kpp", (0,), struct.pack("=HHH", 2, 6 + size, size) + _key(size))


def _ecdsa(bits: int) -> Algorithm:
    name = f"ecdsa-nist-p{bits}"
    return Algorithm(name, name, "sig", (0,), bytes.fromhex("04" + POINTS[bits]))


def authenc_key(cipher_key_size: int) -> bytes:
    """It opens with a netlink attribute that gives the size of the cipher's part."""
    header = struct.pack("=HH", 8, 1) + struct.pack(">I", cipher_key_size)
    return header + _key(32 + cipher_key_size)


def _cbc_hmac(template: str, hash: str) -> Algorithm:
    name = f"{template}-hmac-{hash}-cbc-aes"
    return _on_aes(name, "aead", PADDED, f"hmac({hash})", "cbc(aes)")._replace(key=authenc_key(32))


SECTORS = (512, 4096)
PACKETS = (64, 1420)
# Packets for CBC, which takes whole blocks.
PADDED = (64, 576, 1424)
FILE_NAMES = (32, 4096)
RECORDS = (1420, 16384)
SHA2 = ("sha224", "sha256", "sha384", "sha512")
# The x and y of the public key that belongs to _key(), on each curve.
POINTS = {
    256: (
        "515c3d6eb9e396b904d3feca7f54fdcd0cc1e997bf375dca515ad0a6c3b4035f"
        "4536be3a50f318fbf9a5475902a221502bef0d57e08c53b2cc0a56f17d9f9354"
    ),
    384: (
        "c76f2283dda95cd49b0ed9e733d2904474e37216f124e13d"
        "2c9ab4cf01021c49ad9cabb3d0b97499aef2f0ab313fa028"
        "26bc1f83451b5c8962a75caff73588d4400a6296436154fb"
        "343c393e91048a6c7bcbadc83cd8a5f26feae883156f92a1"
    ),
}

ALGORITHMS = (
    Algorithm("xts-aes", "xts(aes)", "skcipher", SECTORS, _key(64), "xts", ("ecb(aes)",)),
    Algorithm("gcm-aes", "gcm(aes)", "aead", RECORDS, _key(32), "gcm_base", ("ctr(aes)", "ghash")),
    Algorithm(
        "rfc4106-gcm-aes", "rfc4106(gcm(aes))", "aead", PACKETS, _key(36), "rfc4106", ("gcm(aes)",)
    ),
    _on_aes("ctr-aes", "skcipher", SECTORS, "aes"),
    _on_aes("cbc-aes", "skcipher", SECTORS, "aes"),
    _on_aes("cts-cbc-aes", "skcipher", FILE_NAMES, "cbc(aes)"),
    _on_aes("essiv-cbc-aes-sha256", "skcipher", SECTORS, "cbc(aes)", "sha256"),
    _on_aes("cmac-aes", "hash", (64, 4096), "aes")._replace(key=_key(16)),
    Algorithm(
        "ccm-aes",
        "ccm(aes)",
        "aead",
        (64, *RECORDS),
        _key(16),
        "ccm_base",
        ("ctr(aes)", "cbcmac(aes)"),
    ),
    *(
        _cbc_hmac(template, hash)
        for hash in ("sha1", "sha256", "sha384", "sha512")
        for template in ("authenc", "authencesn")
    ),
    Algorithm("aes", "aes", "cipher", (16,), _key(32)),
    *(
        Algorithm(name, name, "skcipher", SECTORS, _key(32))
        for name in ("chacha20", "xchacha20", "xchacha12")
    ),
    _hash("poly1305"),
    _chachapoly("rfc7539", RECORDS, 32),
    _chachapoly("rfc7539esp", PACKETS, 36),
    *map(_hash, SHA2),
    *map(_hmac, SHA2),
    *(_hash(f"sha3-{bits}") for bits in (224, 256, 384, 512)),
    *(_hash(f"blake2b-{bits}") for bits in (160, 256, 384, 512)),
    *(_hash(f"blake2s-{bits}") for bits in (128, 160, 224, 256)),
    Algorithm("curve25519", "curve25519", "kpp", (0,), _key(32)),
    *map(_ecdh, (256, 384)),
    *map(_ecdsa, (256, 384)),
)
BY_KERNEL_NAME = {algorithm.kernel_name: algorithm for algorithm in ALGORITHMS}
BY_NAME = BY_KERNEL_NAME | {algorithm.name: algorithm for algorithm in ALGORITHMS}
# Of every architecture, since the module takes them all: one file may serve a mixed fleet.
TIERS = (
    *("generic", "bmi2", "adx", "ssse3", "avx2", "avx512vl", "avx512vl-ifma", "avx512"),
    *("avx512-ifma", "shani", "aesni", "aesni-avx", "vaes-avx2", "vaes-avx512"),
    *("neon", "ce", "sha3"),
)

# Weft has neither, but the kernel's XTS and CCM may be built on them.
TEMPLATES = {f"{template}(aes)": (template, ("aes",)) for template in ("ecb", "cbcmac")} | {
    algorithm.kernel_name: (algorithm.template, algorithm.parts)
    for algorithm in ALGORITHMS
    if algorithm.template
}


def with_parts(kernel_name: str) -> set[str]:
    """The name, and all that a template's instance of it may run for a request."""
    template, parts = TEMPLATES.get(kernel_name, ("", ()))
    # Its hash only makes a key.
    return {kernel_name}.union(*map(with_parts, parts[:1] if template == "essiv" else parts))


def split_list(text: str) -> list[str]:
    """Splits at commas and spaces outside parentheses, as the module does."""
    words, depth = [""], 0
    for character in text.lower():
        depth += (character == "(") - (character == ")")
        if depth <= 0 and character in f",{string.whitespace}":
            words.append("")
        elif character not in string.whitespace:
            words[-1] += character
    return [word for word in words if word]


def canonical_list(text: str) -> list[str]:
    """The words of a prefer= or algs= list, with short names."""
    words = []
    for word in split_list(text):
        name = word.removeprefix("-")
        words.append(word.replace(name, BY_NAME[name].name) if name in BY_NAME else word)
    return words


def prefer_list(text: str) -> list[str]:
    """The same for prefer=, where a list that only takes names out starts from auto."""
    words = canonical_list(text)
    return ["auto", *words] if all(word.startswith("-") for word in words) else words


def valid_names(parameter: str) -> list[str]:
    names = TIERS if parameter == "tiers" else (algorithm.name for algorithm in ALGORITHMS)
    return [*["auto"] * (parameter == "prefer"), "all", "none", *names]


def unknown_names(parameter: str, text: str) -> list[str]:
    valid = {*valid_names(parameter), *(() if parameter == "tiers" else BY_KERNEL_NAME)}
    return [word for word in split_list(text) if word.removeprefix("-") not in valid]
