# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The faults that test_faults.py plants in the SIMD cores of AES and GHASH."""

from tests.fault import Fault

EXPAND, CIPHER = (f"aes/aes-core.AES aes_{name}" for name in ("expand", "cipher"))
CTR = "aes/ctr-core.AES ctr_short"
XTS_SHORT, XTS_GROUPS = (f"aes/xts-core.AES xts_encrypt_{name}" for name in ("short", "groups"))
POWERS, GHASH = (f"gcm/ghash-core.AES ghash_{name}" for name in ("powers", "short"))
LAST = "gcm/short-core.AES gcm_seal_short"
OPEN = "gcm/gcm-core.AES gcm_open_groups"
CBC, CCM_OPEN = (f"aes/chain-core.AES {name}" for name in ("cbc_encrypt", "ccm_open"))


def wrong(source, old, new, core, where, **options):
    return Fault(source, old, new, core, "correct", f"refuted: the word at byte {where}", **options)


def in_cipher(statement, property, reason):
    line = "aes_vector(vec_load_quad(src), forward, false);"
    return Fault("aes/aes-core.c", line, line + statement, CIPHER, property, reason)


FAULTS = {
    "wrong round key, in the longer schedules": wrong(
        "aes/rounds.h", "pair + 2]", "pair + 1]", CIPHER, "0 of dst .*rounds 12"
    ),
    "wrong ninth round constant": wrong(
        "aes/aes-core.c", "0x11b", "0x11d", EXPAND, "144 of forward"
    ),
    "wrong counter step": wrong(
        "aes/counter.h", "0, VEC_QUADS, 0)", "0, VEC_QUADS + 1, 0)", CTR, r"\d+ of dst"
    ),
    "the count carries into the nonce": wrong(
        "aes/counter.h",
        "next += *step;",
        "next = (vec32)((vec64)next + (vec64)*step);",
        CTR,
        r"\d+ of dst",
    ),
    "a text that moves down is overwritten before it is read": wrong(
        "aes/counter.h",
        "unrolled_for(i, n) {\n\t\tx[i] = aes_step_last_xor",
        "unrolled_for(j, n) { int i = n - 1 - j; x[i] = aes_step_last_xor",
        "aes/ctr-core.AES ctr_groups",
        r"\d+ of dst .*src at dst \+16",
        archs=("x86",),  # arm64 loads a whole batch before it stores any
    ),
    "wrong tweak carry": wrong("aes/tweaks.h", "(bits) << 7", "(bits) << 6", XTS_SHORT, r"\d+ of"),
    "wrong tweak carry in bulk": wrong(
        "aes/tweaks.h", "shifts) >> 8", "shifts) >> 9", XTS_GROUPS, r"\d+ of dst"
    ),
    "wrong reduction constant": wrong("gcm/ghash.h", "0xc2", "0xc3", GHASH, "0 of hash"),
    "wrong power stored": wrong(
        "gcm/ghash-core.c", "(known[0])", "(known[n / 8])", POWERS, "112 of key"
    ),
    "wrong power used": wrong(
        "gcm/interleave.h",
        "FIRST_POWER + in_batch * VEC_QUADS;",
        "FIRST_POWER + (i == 5 ? 4 : i) * VEC_QUADS;",
        OPEN,
        "0 of state",
    ),
    "a part of Karatsuba's left out": wrong(
        "gcm/ghash.h", "sum->middle, sum->low)", "sum->middle, (vec32){})", GHASH, "0 of hash"
    ),
    "a length cut to 32 bits": wrong(
        "gcm/short-core.c", "state->ad_len * 8", "(u32)state->ad_len * 8ULL", LAST, "0 of tag"
    ),
    "no power left for a hash that is behind": wrong(
        "gcm/short-core.c", "behind ? times_h(key, hash) : hash", "hash", LAST, "0 of tag .*place 2"
    ),
    "stealing decrypts with its tweaks in order": wrong(
        "aes/xts-core.c",
        "inverse ? earlier : later",
        "later",
        "aes/xts-core.AES xts_decrypt_steal",
        "0 of dst",
    ),
    "a tag without text forgets the hash": wrong(
        "gcm/short-core.c", "lengths ^= hash;", ";", "gcm/short-core.AES gcm_tag", "0 of tag"
    ),
    "CBC's chain skips the 256th block": wrong(
        "aes/chain.h",
        "vec_load(src + at + VEC_BYTES)",
        "vec_load(src + at + (at < 4064) * VEC_BYTES)",
        CBC,
        "4080 of dst .*case 4096",
        archs=("x86",),
    ),
    "CBC decrypts with its own output for a chain": wrong(
        "aes/cbc-core.c",
        "before = vec_load(src + i",
        "before = vec_load(text->dst + i",
        "aes/cbc-core.AES cbc_decrypt",
        r"\d+ of dst .*src apart",
    ),
    "CCM's open takes the MAC of the ciphertext": wrong(
        "aes/chain-core.c", "? out : in", "? in : out", CCM_OPEN, "0 of mac", archs=("arm64",)
    ),
    "spilled block": in_cipher("keep_in_memory(x);", "memory-safe", "refuted: it leaves a secret"),
    "tweaks left on the stack": Fault(
        "aes/xts-core.c",
        "wipe_bytes((u8 *)tweaks, sizeof(tweaks));",
        ";",
        XTS_GROUPS,
        "memory-safe",
        "refuted: it leaves a secret",
        ("x86",),
    ),
    "carry-less multiplication outside GCM": in_cipher(
        "vec_clmul_low(x, x);", "isa", "refuted: .* declare (VPCLMULQDQ|PMULL)"
    ),
}
