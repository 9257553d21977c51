# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The faults that test_faults.py plants in the generic cores of AES and GHASH.

Both architectures compile the same C, so each fault takes one of them.
"""

from tests.fault import Fault


def in_bitsliced(header, old, new, arch, function="aes_cipher"):
    core = f"aes/bitsliced-core.generic {function}"
    return Fault(f"aes/{header}", old, new, core, "correct", "refuted: the word", (arch,))


def in_ghash(old, new, arch):
    core = "gcm/ghash-scalar-core.generic ghash_short"
    return Fault("gcm/ghash-scalar.h", old, new, core, "correct", "refuted: the word", (arch,))


FAULTS = {
    "wrong S-box gate": in_bitsliced(
        "bitsliced-field.h", "a.high & b.high", "a.high | b.high", "x86"
    ),
    "wrong bit in a change of basis": in_bitsliced(
        "bitsliced-sbox.h", "0x96a92923", "0x96a92922", "arm64", "aes_inverse_cipher"
    ),
    "wrong rotation of a row": in_bitsliced(
        "bitsliced.h", "inverse ? 3 : 1", "inverse ? 1 : 3", "x86"
    ),
    "one bit of a batch's last block": in_bitsliced(
        "bitsliced.h", "\tunslice(x);", "x[7] ^= 1ULL << 63; unslice(x);", "arm64", "ctr_short"
    ),
    "CMAC's second subkey is its first": Fault(
        "aes/bitsliced-cbc-core.c",
        "times_x(&low, &high);",
        "if (!i) times_x(&low, &high);",
        "aes/bitsliced-cbc-core.generic cmac_subkeys",
        "correct",
        "refuted: the word at byte 16 of subkeys",
        ("x86",),
    ),
    "holes too narrow": in_ghash(
        "SPACING 5\n#define SPACED_BITS 0x1084210842108421",
        "SPACING 4\n#define SPACED_BITS 0x1111111111111111",
        "x86",
    ),
    "wrong shift in the scalar reduction": in_ghash("low << 57", "low << 56", "arm64"),
}
