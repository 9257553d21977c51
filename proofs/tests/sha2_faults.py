# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The faults that test_faults.py plants in the cores of SHA-2, SHA-1, MD5 and CBC with a hash."""

from tests.fault import Fault

X86, ARM64 = ("x86",), ("arm64",)


def blocks(bits, tier):
    return f"sha2/sha{bits}/blocks-core.{tier} sha{bits}_blocks"


def lanes(bits, tier):
    return f"sha2/sha{bits}/many-core.{tier} sha{bits}_lanes"


def sha1(tier):
    return f"sha1/blocks-core.{tier} sha1_blocks"


def both(name, tier):
    return f"cbc-hmac/cbc_{name}/interleave-core.{tier} cbc_{name}_both"


def wrong(source, old, new, core, where, archs):
    return Fault(source, old, new, core, "correct", f"refuted: the word at byte {where}", archs)


FAULTS = {
    "the last round constant of SHA-512": wrong(
        "sha2/sha512/parameters.h", "4a475817", "4a475816", blocks(512, "ce"), "0 of h", ARM64
    ),
    "the wrong block in the second quad": wrong(
        "sha2/scheduled.h",
        "? first : second",
        "? first : first",
        blocks(512, "avx2"),
        "0 of h .*case 256",
        X86,
    ),
    "one message in both streams": wrong(
        "sha2/native.h", "blocks[s] + at", "blocks[0] + at", lanes(256, "shani"), "32 of h", X86
    ),
    "a block scheduled past the end": Fault(
        "sha2/scheduled.h",
        "? first : second",
        "? second : second",
        blocks(256, "avx2"),
        "memory-safe",
        "refuted: it reads bytes .* of blocks",
        X86,
    ),
    "a schedule that is not wiped": Fault(
        "sha2/scheduled.h",
        "+ EARLIER_BYTES, GROUP_BYTES);",
        "+ EARLIER_BYTES, GROUP_BYTES - 16);",
        blocks(256, "ssse3"),
        "memory-safe",
        "refuted: it does not wipe byte 24. of scratch",
        X86,
    ),
    "a native core that spills": Fault(
        "sha2/native.h",
        "\tHASH(rounds)(s->v, words + s->k[n]);",
        "\tHASH(rounds)(s->v, words + s->k[n]); { volatile vec_words copy = words; (void)copy; }",
        lanes(256, "ce"),
        "memory-safe",
        "refuted: it leaves a secret",
        ARM64,
    ),
    "a wrong rotation in MD5's last round": wrong(
        "md5/md5-core.c", "15, 21", "15, 20", "md5/md5-core.generic md5_block", "0 of h", X86
    ),
    "SHA-0": wrong("sha1/scalar.h", "rol32(mixed, 1)", "mixed", sha1("generic"), "0 of h", ARM64),
    "SHA-1's last rounds with the constant of its second": wrong(
        "../arch/x86/sha1-x86.h", "sha1rnds4 $3", "sha1rnds4 $1", sha1("shani"), "0 of h", X86
    ),
    "SHA-1 with parity for the majority": wrong(
        "../arch/arm64/sha1-ce.h", "sha1m %q0", "sha1p %q0", sha1("ce"), "0 of h", ARM64
    ),
    "SHA-1 beside CBC loses every fifth step": wrong(
        "cbc-hmac/interleave.h",
        "halfway < step + STEPS_PER_AES_BLOCK",
        "STEPS_PER_AES_BLOCK > AES_COMMON_STEPS",
        both("sha1", "shani"),
        "0 of h",
        X86,
    ),
    "CBC beside SHA-512 leaves the chain of its fourth block": wrong(
        "cbc-hmac/interleave.h",
        "n == AES_BLOCKS - 1",
        "n == 3",
        both("sha512", "ce"),
        "0 of chain",
        ARM64,
    ),
    "CBC beside SHA-256 loads a block past the end": Fault(
        "cbc-hmac/interleave.h",
        "\t\tbefore = x;",
        "\t\tbefore = x; (void)*(const volatile u8 *)(src + (n + 1) * VEC_BYTES);",
        both("sha256", "shani"),
        "memory-safe",
        "refuted: it reads bytes .* of src",
        X86,
    ),
}
