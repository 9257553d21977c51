# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What an instruction needs of the CPU, whether or not it has a model."""

import re

# Optional features, by the kernel's hwcap names. Those not listed have no model either.
_BY_TEXT = {
    "AES": r"aes",
    "PMULL": r"pmull2? v\d+\.1q",
    "SHA1": r"sha1",
    "SHA2": r"sha256",
    "SHA512": r"sha512",
    "SHA3": r"(eor3|rax1|xar|bcax) ",
    "SM3": r"sm3",
    "SM4": r"sm4",
    "CRC32": r"crc32",
    "ATOMICS": r"cas|swp|(ld|st)(add|clr|eor|set|[su]max|[su]min)",
    "FPHP": r"fmov .*\bh\d",
}


def features(word: int, text: str) -> frozenset[str]:
    """The classes come from the encoding, so they hold for what the disassembler does not know."""
    found = {name for name, pattern in _BY_TEXT.items() if re.match(pattern, text)}
    op0 = word >> 25 & 0b1111
    if op0 & 0b0110 == 0b0110 or re.search(r"\bfp[cs]r\b", text, re.IGNORECASE):
        found.add("ASIMD")
    elif op0 == 0b0010:
        found.add("SVE")
    elif (op0 == 0 and word >> 31) or re.match(r"smst(art|op)", text):
        found.add("SME")
    return frozenset(found)


def uses_vectors(needed: frozenset[str]) -> bool:
    return not needed.isdisjoint(("ASIMD", "SVE", "SME"))
