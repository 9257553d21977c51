# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The faults that test_faults.py plants in the curves' cores.

Most are wrong for so few inputs that only the proof can fail, with no input to show for it.
"""

from tests.fault import Fault

X86, ARM64 = ("x86",), ("arm64",)
AN_ELEMENT = "(refuted:|could not decide:( of)?) the element"


def wrong(source, old, new, core, archs, reason=AN_ELEMENT):
    return Fault(source, old, new, core, "correct", reason, archs)


FAULTS = {
    "a borrow dropped in the ladder": wrong(
        "curve25519/radix64.h",
        "sub_number(t, t[4] & 38);",
        "t[0] -= t[4] & 38;",
        "curve25519/ladder-core.adx ladder_step",
        X86,
    ),
    "a carry dropped in a square": wrong(
        "modular/multiply.h",
        "add_128(p, carry, 0);",
        "p[0] += carry;",
        "p256/field-core.generic fep256_square",
        ARM64,
    ),
    "a limb that is not tight": wrong(
        "curve25519/radix51.h",
        "t[1] += t[0] >> 51;\n\tt[0] &= LOW_51;",
        "",
        "curve25519/field-core.generic fe25519_mul",
        ARM64,
    ),
    "p packed as itself": wrong(
        "curve25519/backend.h",
        "reached = less_p[3] >> 63;",
        "reached = t[3] >> 63;",
        "curve25519/field-core.adx fe25519_pack",
        X86,
    ),
    "no final subtraction under 2^256": wrong(
        "nist/backend.h",
        "sub_carrying(t, LIMBS_OF(&prime));",
        "{ u64 low = t[4] - 1; sub_carrying(t, LIMBS_OF(&prime)); t[4] = low; }",
        "p256/field-core.generic fep256_mul",
        X86,
    ),
    "a carry dropped in P-384's reduction": wrong(
        "p384/parameters.h",
        "sub_number(x + 1, rest[0], rest[1], rest[2]);",
        "sub_chain(x + 1, (u64[5]){ rest[0], rest[1], rest[2] }, 5);",
        "p384/field-core.generic fep384_mul",
        ARM64,
    ),
    "P-384's reduction drops a limb that is not 0": wrong(
        "p384/parameters.h",
        "q = x[0] + (x[0] << 32)",
        "q = x[0] ^ (x[0] << 32)",
        "p384/field-core.adx fep384_mul",
        X86,
    ),
    "a carry dropped between the halves of a square": wrong(
        "../arch/x86/limbs-adx.h",
        r'"adc $0, %[high]\n\t"',
        "",
        "p384/field-core.adx fep384_square",
        X86,
    ),
    "a wrong constant of the curve": wrong(
        "curve25519/ladder-core.c",
        "A24 121665",
        "A24 121666",
        "curve25519/ladder-core.generic ladder_step",
        ARM64,
        "refuted: .* point 2 is the double",
    ),
    "a wrong formula": wrong(
        "nist/group-cores.h",
        "fe_mul(&v, &hh, &p->x);",
        "fe_mul(&v, &hh, &q->x);",
        "p256/group-core.adx p256_add",
        X86,
        "refuted: .* the result is the sum",
    ),
    "a table read at a secret index": Fault(
        "modular/windows.h",
        "LIMBS_OF(column)",
        "LIMBS_OF(column + index * stride)",
        "p256/group-core.generic p256_select",
        "constant-time",
        "refuted: an address",
        ARM64,
    ),
}
