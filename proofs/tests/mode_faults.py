# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Faults in modes and exports. Here a fault's source and object are both under module/."""

from tests.fault import KERNELS, Fault

CORRECT, TIMING, SAFE, RESIDUE, ISA = "correct", "constant-time", "memory-safe", "no-residue", "isa"
WRONG = r"refuted: the .* bytes at .* of {} are not shown to be right"
LEFT_ON_THE_STACK = r"refuted: it leaves a secret \d+ to \d+ bytes down the stack"
# The verdict on the whole tag is all that a call may reveal, so a wrong one counts as a leak.
NOT_THE_VERDICT = "refuted: it tests a secret that is not whether the tag is right"
# A call that must be refused may touch no buffer. The example shows the argument that got through.
NOT_REFUSED = r"refuted: it (reads|writes) .*\b{}\b"


def in_file(name, old, new, function, property, reason, archs=tuple(KERNELS)):
    """In the C file of an object."""
    return Fault(f"{name}.c", old, new, f"{name} {function}", property, reason, archs)


def in_mode(name, *rest):
    return in_file(f"generic/{name}", *rest)


def in_export(name, *rest):
    return in_file(f"glue/exports/{name}", *rest)


def in_header(header, name, old, new, function, property, reason):
    return Fault(f"generic/{header}", old, new, f"generic/{name} {function}", property, reason)


def before_gimli(statement, *rest):
    line = "weft_simd_init(&simd, tier);"
    return in_mode("gimli/gimli", line, line + statement, "gimli", *rest)


AES = {
    "AES decrypts with the forward schedule": in_mode(
        "aes/aes",
        "aes_inverse_cipher, &key->inverse,",
        "aes_inverse_cipher, &key->forward,",
        "aes_decrypt",
        CORRECT,
        WRONG.format("dst"),
    ),
    "AES runs its tier though SIMD was refused": in_mode(
        "aes/aes",
        "tier = weft_simd_reserve(&simd, WEFT_AES_BLOCK_SIZE);",
        "weft_simd_reserve(&simd, WEFT_AES_BLOCK_SIZE);",
        "aes_encrypt",
        ISA,
        r"refuted: weft_aes_cipher_\w+\(\) requires an open section.*granted #\d+ = 0",
    ),
    "AES leaves its section open": in_mode(
        "aes/aes",
        "inverse, forward);\n\tweft_simd_close(&simd);",
        "inverse, forward);",
        "aes_setkey",
        ISA,
        "refuted: it leaves the section in another state",
    ),
    "AES takes a key that was never set": in_export(
        "aes",
        "if (!weft_aes_is_set(&key->forward))",
        "if (false)",
        "aes_encrypt",
        SAFE,
        r"refuted: weft_aes_cipher_\w+\(\) requires its rounds",
    ),
    "vectors are not cleared": in_mode(
        "dispatch/simd",
        "clear_vectors(tier);",
        "",
        "simd_leave",
        RESIDUE,
        "refuted: it ends a section with secrets in the vector registers",
    ),
    "CTR drops the carry out of 64 bits": in_mode(
        "aes/ctr", " + (low < blocks),", ",", "aes_ctr", CORRECT, WRONG.format("counter")
    ),
    "CTR lets a core's count wrap": in_mode(
        "aes/ctr",
        "len > bytes_until_carry(count) ||",
        "",
        "aes_ctr",
        SAFE,
        r"refuted: weft_ctr_\w+\(\) requires a count that does not wrap",
    ),
    "CTR gives a core more than a section": in_mode(
        "aes/ctr",
        "len > WEFT_SECTION_BYTES ||",
        "len > 2 * WEFT_SECTION_BYTES ||",
        "aes_ctr",
        SAFE,
        r"refuted: weft_ctr_groups_\w+\(\) requires its len",
    ),
    "CTR takes buffers that overlap in part": Fault(
        "generic/overlap.h",
        "return a != b && weft_overlap(",
        "return a < b && weft_overlap(",
        "glue/exports/ctr aes_ctr",
        SAFE,
        "refuted: it reads .* of src",
    ),
    "XTS cuts its length to 32 bits": in_mode(
        "aes/xts",
        "weft_xts_stream_update(&stream, dst, src, len);",
        "weft_xts_stream_update(&stream, dst, src, len >> 32 ? (u32)len | BLOCK : len);",
        "aes_xts_encrypt",
        CORRECT,
        WRONG.format("dst") + r".*\blen = \d{10}",
    ),
    "XTS goes the wrong way when SIMD is refused": in_mode(
        "aes/xts",
        "crypt_as_stream(WEFT_TIER_generic, key, decrypting,",
        "crypt_as_stream(WEFT_TIER_generic, key, false,",
        "aes_xts_decrypt",
        CORRECT,
        WRONG.format("dst") + r".*granted #\d+ = 0",
    ),
    "XTS takes less than a block": in_export(
        "xts",
        "len < WEFT_AES_BLOCK_SIZE || ",
        "",
        "aes_xts_encrypt",
        SAFE,
        NOT_REFUSED.format(r"len = (\d|1[0-5])"),
    ),
    "XTS leaves its tweak": in_mode(
        "aes/xts",
        "memzero_explicit(tweak, BLOCK);",
        "",
        "aes_xts_encrypt",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "XTS has one key for both jobs": in_mode(
        "aes/xts", "bytes + len / 2,", "bytes,", "aes_xts_setkey", CORRECT, WRONG.format("key")
    ),
    "GCM leaves its hash key": in_mode(
        "gcm/gcm",
        "memzero_explicit(h, sizeof(h));",
        "",
        "aes_gcm_setkey",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "GCM takes a tag of no bytes": in_export(
        "gcm",
        "return len == 4 ||",
        "return !len || len == 4 ||",
        "aes_gcm_setkey",
        SAFE,
        NOT_REFUSED.format("tag_len = 0"),
    ),
    "GCM writes a whole tag for a short one": in_mode(
        "gcm/gcm",
        "if (likely(len == BLOCK))",
        "if (likely(len >= 12))",
        "gcm_stream_tag",
        SAFE,
        "refuted: it writes .* of tag",
    ),
    "GCM counts its text in 32 bits": in_mode(
        "gcm/gcm",
        "(state->text_len * 8,",
        "((u64)(u32)state->text_len * 8,",
        "gcm_stream_update",
        CORRECT,
        WRONG.format("stream"),
    ),
    "GCM keeps a forgery's plaintext": in_mode(
        "gcm/gcm",
        "if (err && !params->keep_unverified)",
        "if (err && params->keep_unverified)",
        "aes_gcm_open",
        CORRECT,
        WRONG.format("dst"),
    ),
    "a short tag's comparison stops early": in_header(
        "tag.h",
        "gcm/gcm",
        "i < len; i++",
        "i < len && !difference; i++",
        "gcm_stream_verify",
        TIMING,
        "refuted: (a branch depends on a secret|it tests a secret)",
    ),
    "a short tag's last byte is not compared": in_header(
        "tag.h",
        "gcm/gcm",
        "i < len; i++",
        "i + 1 < len; i++",
        "gcm_stream_verify",
        TIMING,
        NOT_THE_VERDICT,
    ),
}

STREAMS = {
    "a tag's halves are joined by XOR": in_header(
        "tag.h",
        "chachapoly/chachapoly",
        "get_unaligned_le64(b)) |",
        "get_unaligned_le64(b)) ^",
        "chachapoly_stream_verify",
        TIMING,
        NOT_THE_VERDICT,
    ),
    "ChaCha20-Poly1305 swaps its lengths": in_mode(
        "chachapoly/chachapoly",
        "finish_mac(stream, tag, stream->ad_len, stream->len);",
        "finish_mac(stream, tag, stream->len, stream->ad_len);",
        "chachapoly_stream_tag",
        CORRECT,
        WRONG.format("tag"),
    ),
    "ChaCha20-Poly1305 pads with the wrong top bit": in_header(
        "chachapoly/ends.h",
        "chachapoly/chachapoly",
        "poly1305_flush(&stream->mac, 1);",
        "poly1305_flush(&stream->mac, 0);",
        "chachapoly_stream_ad",
        CORRECT,
        WRONG.format("stream"),
    ),
    "XChaCha12 has twenty rounds": in_mode(
        "chacha/chacha",
        "variant == WEFT_XCHACHA12 ?",
        "variant > WEFT_XCHACHA12 ?",
        "chacha_stream_start",
        CORRECT,
        WRONG.format("stream"),
    ),
    "ChaCha wipes too little keystream": in_header(
        "stream/counter-mode.h",
        "chacha/chacha",
        "keystream_secret_bytes(&stream->keystream));",
        "WEFT_WIPE_UNIT);",
        "chacha_stream_finish",
        CORRECT,
        WRONG.format("stream"),
    ),
    "ChaCha20-Poly1305 opens less than a tag": in_export(
        "chachapoly",
        "src_len < tag_len ||\n\t    src_len - tag_len > WEFT_CHACHA20POLY1305_MAX_LEN ||",
        "src_len > tag_len + WEFT_CHACHA20POLY1305_MAX_LEN ||",
        "chacha20poly1305_open",
        SAFE,
        NOT_REFUSED.format(r"src_len = (\d|1[0-5])"),
    ),
    "Salsa drops its counter's high half": in_mode(
        "salsa/salsa",
        "params->counter >> 32;",
        "0;",
        "salsa_stream_start",
        CORRECT,
        WRONG.format("stream"),
    ),
    "HSalsa leaves its subkey": in_mode(
        "salsa/salsa",
        "wipe, result, sizeof(result));",
        "wipe, NULL, 0);",
        "hsalsa20",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "HSalsa does not check its nonce's size": in_export(
        "salsa",
        "nonce_len != WEFT_HSALSA20_NONCE_SIZE ||",
        "",
        "hsalsa20",
        SAFE,
        NOT_REFUSED.format(r"nonce_len = (?!16\b)\d+"),
    ),
    "Poly1305 pads at the wrong byte": in_mode(
        "poly1305/poly1305",
        "(ctx->partial_len % 8);",
        "(ctx->partial_len % 4);",
        "poly1305_final",
        CORRECT,
        WRONG.format("tag"),
    ),
    "Poly1305 skips a last block of zeroes": in_mode(
        "poly1305/poly1305",
        "if (ctx->partial_len) {",
        "if (ctx->partial_len && ctx->partial[0]) {",
        "poly1305_final",
        TIMING,
        "refuted: a branch",
    ),
    "the agile seal forgets the tag's room": in_export(
        "aead",
        "sealed - TAG_SIZE < src_len",
        "sealed < src_len",
        "aead_seal",
        CORRECT,
        r"refuted: weft_\w+_seal\(\) requires",
    ),
    "the agile key keeps part of the last one": in_export(
        "aead",
        "memzero_explicit(key, sizeof(*key));",
        "",
        "aead_setkey",
        CORRECT,
        WRONG.format("key"),
    ),
    "the agile calls give an unknown algorithm a tag": in_export(
        "aead",
        "sizes_of(algorithm).key ? TAG_SIZE",
        "algorithm ? TAG_SIZE",
        "aead_tag_size",
        CORRECT,
        "refuted: it does not return 0",
    ),
}

HASHES = {
    "SHA3-256 has the suffix of SHAKE": in_mode(
        "hash/hasher",
        "return weft_hash_is_shake(algorithm) ?",
        "return weft_hash_is_shake(algorithm) || algorithm == WEFT_SHA3_256 ?",
        "hash",
        CORRECT,
        WRONG.format("digest") + r".*algorithm = 6\b",
    ),
    "a hash runs in the tier of another family": in_export(
        "hash",
        "weft_ranked_tiers[info->family][0]",
        "weft_ranked_tiers[WEFT_FAMILY_SHA256][0]",
        "hash",
        SAFE,
        "refuted: it reads 4 bytes at .* of the module's variables",
    ),
    "MD5 counts its bytes in 32 bits": in_mode(
        "md5/mode",
        "(count) << 3",
        "(u32)(count) << 3",
        "md5_finish",
        CORRECT,
        WRONG.format("digest"),
    ),
    "SHA-512 drops the top of its length": in_header(
        "block-hash/padding.h",
        "sha2/sha512/mode",
        "count >> 61,",
        "0,",
        "sha512_finish",
        CORRECT,
        WRONG.format("digest"),
    ),
    "SHA-1 leaves no room for its first bit of padding": in_header(
        "block-hash/padding.h",
        "sha1/mode",
        "len + 1 + LENGTH_BYTES",
        "len + LENGTH_BYTES",
        "sha1_digest",
        CORRECT,
        WRONG.format("digest"),
    ),
    "BLAKE2 pads with what its buffer held": in_header(
        "blake2/mode.h",
        "blake2/blake2s",
        "if (buffered < BLAKE2_BLOCK_SIZE)",
        "if (buffered < BLAKE2_BLOCK_SIZE - 1)",
        "blake2s_finish",
        CORRECT,
        WRONG.format("digest"),
    ),
    "a sponge skips its wipe after just one block": in_mode(
        "keccak/keccak",
        "if (len >= room)",
        "if (len > room)",
        "keccak_update",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "BLAKE2 takes too long a key": in_export(
        "hash",
        "key_len > max_key_len(algorithm)",
        "key_len > 2 * max_key_len(algorithm)",
        "hash_init",
        SAFE,
        NOT_REFUSED.format(r"algorithm = 1[12], .*key_len = \d{2,3}"),
    ),
    "HMAC hashes a key of just one block": in_mode(
        "hash/hmac",
        "if (key_len > weft_hash_info(",
        "if (key_len >= weft_hash_info(",
        "hasher_hmac_start",
        CORRECT,
        WRONG.format("inner"),
    ),
    "HMAC leaves its outer state": in_mode(
        "hash/hmac",
        "memzero_explicit(&outer, sizeof(outer));",
        "",
        "hmac",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "HMAC copies its key as a string": in_mode(
        "hash/hmac",
        "memcpy(block, key, key_len);",
        "for (size_t i = 0; i < key_len && key[i]; i++) ((u8 *)block)[i] = key[i];",
        "hasher_hmac_start",
        TIMING,
        "refuted: a branch",
    ),
    "the drivers' HMAC pads a short digest as a long one": in_header(
        "block-hash/hmac.h",
        "sha2/sha256/mode",
        "BLOCK_BYTES + mac_len);",
        "BLOCK_BYTES + 8 * WORD_BYTES);",
        "sha256_hmac",
        CORRECT,
        WRONG.format("mac"),
    ),
    "HKDF does not chain its second block": in_mode(
        "hash/hmac", "if (n > 1)", "if (n > 2)", "hkdf_expand", CORRECT, WRONG.format("out")
    ),
    "HKDF lets its counter wrap": in_export(
        "hmac",
        "out_len > WEFT_HKDF_MAX_BLOCKS *",
        "out_len > (WEFT_HKDF_MAX_BLOCKS + 1) *",
        "hkdf_expand",
        SAFE,
        NOT_REFUSED.format(r"out_len = \d{4,5}"),
    ),
    "Gimli looks a secret up in a table": before_gimli(
        "static const u8 table[256] = { 1 }; (void)READ_ONCE(table[(u8)state[0]]);",
        TIMING,
        "refuted: an address depends on a secret",
    ),
    "Gimli leaves what its core spilled": in_mode(
        "gimli/gimli", "weft_wipe_generic(NULL, 0);", "", "gimli", RESIDUE, LEFT_ON_THE_STACK
    ),
    "a mode uses BMI2": before_gimli(
        'asm volatile("rorx $1, %%rax, %%rax" ::: "rax");', ISA, "refuted: .*BMI2", ("x86",)
    ),
    "a mode uses NEON": before_gimli(
        'asm volatile("movi v0.4s, 0");', ISA, "refuted: it uses .* outside a core", ("arm64",)
    ),
}


def in_batch(old, new, function, *rest):
    return in_header("sha2/many-mode.h", "sha2/sha256/mode", old, new, function, *rest)


BATCHES = {
    "spare lanes read past the last message": in_batch(
        "lane < count ? lane : 0",
        "lane <= count ? lane : 0",
        "sha256_many_batch",
        SAFE,
        "refuted: it reads 8 bytes at .* of messages",
    ),
    "a message's last bytes are taken from the first lane": in_batch(
        "at < end ? count : 1",
        "at + 1 < end ? count : 1",
        "sha256_many_batch",
        CORRECT,
        WRONG.format("batch"),
    ),
    "a lane's second section starts one block on": in_batch(
        "batch->blocks[lane] += taken;",
        "batch->blocks[lane] += BLOCK_BYTES;",
        "sha256_many_compress",
        CORRECT,
        WRONG.format("batch"),
    ),
    "the padding counts only the prefix's last block": in_batch(
        "prefix->count + len);", "end);", "sha256_many_stage", CORRECT, WRONG.format("block")
    ),
    "the second batch starts at the second message": in_batch(
        "messages += taken;", "messages++;", "sha256_many_batches", CORRECT, WRONG.format("digests")
    ),
    "the staged blocks stay on the stack": in_batch(
        "hash_clear(batch.staged + lane * BLOCK_BYTES, BLOCK_BYTES);",
        "hash_clear(batch.staged, BLOCK_BYTES);",
        "hasher_side_by_side",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "a batch's count is cut to 32 bits": in_mode(
        "hash/many",
        "batch->count -= count;",
        "batch->count -= (u32)count;",
        "hasher_side_by_side",
        CORRECT,
        WRONG.format("batch"),
    ),
    "SHAKE's digests are spaced by a length of 8 bits": in_mode(
        "hash/many",
        "		digests += hasher->digest_len;",
        "		digests += (u8)hasher->digest_len;",
        "hasher_one_by_one",
        CORRECT,
        WRONG.format("digests"),
    ),
    "a message past the thousandth may overlap the digests": in_export(
        "hash",
        "i < count; i++",
        "i < min(count, 1000UL); i++",
        "hash_many",
        SAFE,
        NOT_REFUSED.format(r"misplaced one = \d{4,}"),
    ),
    "digests_len need not be a multiple of the count": in_export(
        "hash", "digests_len % count || ", "", "hash_many", SAFE, NOT_REFUSED.format("digests_len")
    ),
}


def in_cbc_hmac(*rest):
    return in_mode("cbc-hmac/cbc-hmac", *rest)


def in_interleaving(name, old, new, *rest):
    header, mode = "cbc-hmac/interleaved-mode.h", f"cbc-hmac/cbc_{name}/mode"
    return in_header(header, mode, old, new, f"cbc_{name}_interleave", *rest)


CBC_HMAC = {
    "SHA-1's HMAC leaves the key's block out of its length": in_header(
        "block-hash/hmac.h",
        "sha1/mode",
        "BLOCK_BYTES + mac_len",
        "mac_len",
        "sha1_hmac_finish",
        CORRECT,
        WRONG.format("mac"),
    ),
    "the interleaved hash forgets what its buffer held": in_interleaving(
        "sha256", "dst + at - buffered", "dst + at", CORRECT, WRONG.format("state")
    ),
    "the interleaved cipher drops a last single block": in_interleaving(
        "sha1", "whole != len", "len - whole > 16", CORRECT, WRONG.format("dst")
    ),
    "CBC with HMAC interleaves in the hash's tier": in_cbc_hmac(
        "{ params->tiers.interleaved,",
        "{ params->tiers.hash,",
        "cbc_hmac_encrypt",
        ISA,
        r"refuted: weft_cbc_sha\d+_interleave\(\) requires a tier that the CPU has for CBC_SHA",
        ("arm64",),
    ),
    "CBC with HMAC hashes the plaintext of a long message": in_cbc_hmac(
        "stream, dst + at + taken,",
        "stream, src + at + taken,",
        "cbc_hmac_encrypt",
        CORRECT,
        "refuted: in place, it reads bytes of src that it has overwritten",
    ),
    "CBC with HMAC leaves out a short trailer": in_cbc_hmac(
        "if (params->trailer_len)",
        "if (params->trailer_len >= 4)",
        "cbc_hmac_tag",
        CORRECT,
        WRONG.format("tag"),
    ),
    "CBC with HMAC compares only 32 bytes of a tag": in_cbc_hmac(
        "tag_verdict(mac, tag, stream->params->tag_len)",
        "tag_verdict(mac, tag, min_t(size_t, stream->params->tag_len, 32))",
        "cbc_hmac_verify",
        TIMING,
        NOT_THE_VERDICT,
    ),
    "CBC with HMAC leaves the right tag of a forgery": in_cbc_hmac(
        "hash_clear(mac, sizeof(mac));\n\treturn err;",
        "return err;",
        "cbc_hmac_verify",
        RESIDUE,
        LEFT_ON_THE_STACK,
    ),
    "CBC with HMAC decrypts a forgery": Fault(
        "generic/cbc-hmac/cbc-hmac.h",
        "\tif (!err)\n",
        "",
        "glue/exports/cbc-hmac aes_cbc_hmac_open",
        CORRECT,
        WRONG.format("dst"),
    ),
    "CBC with HMAC leaves the IV out of the tag": in_export(
        "cbc-hmac",
        "weft_cbc_hmac_absorb(stream, args->iv, BLOCK);",
        "",
        "aes_cbc_hmac_seal",
        CORRECT,
        WRONG.format("dst"),
    ),
    "CBC with HMAC takes a tag that is longer than the digest": in_export(
        "cbc-hmac",
        "weft_hash_info(hash)->digest_size",
        "WEFT_HASH_MAX_DIGEST_SIZE",
        "aes_cbc_hmac_setkey",
        SAFE,
        NOT_REFUSED.format("tag_len = \\d+"),
    ),
}

# The C is the same for both architectures, so each takes one.
CBC = {
    "stealing pads with what was on the stack": in_mode(
        "aes/cbc",
        "hash_clear(second, BLOCK);",
        "",
        "cbc_stream_steal",
        CORRECT,
        WRONG.format("dst"),
        ("x86",),
    ),
    "stealing leaves its blocks on the stack": in_mode(
        "aes/cbc",
        "hash_clear(blocks, sizeof(blocks));",
        "",
        "cbc_stream_steal",
        RESIDUE,
        LEFT_ON_THE_STACK,
        ("arm64",),
    ),
    "a short CBC forgets the next IV": in_mode(
        "aes/cbc",
        "memcpy(iv, chain, BLOCK);",
        "",
        "cbc_crypt",
        CORRECT,
        WRONG.format("iv"),
        ("x86",),
    ),
    "CBC takes a partial block": in_export(
        "cbc",
        "len < BLOCK : len % BLOCK",
        "len < BLOCK : len % 8",
        "aes_cbc_encrypt",
        SAFE,
        r"refuted: weft_cbc_crypt\(\) requires a length",
        ("arm64",),
    ),
    "CMAC does not pad an empty message": in_mode(
        "aes/cmac",
        "if (!len || len % BLOCK)",
        "if (len % BLOCK)",
        "cmac_finish",
        CORRECT,
        WRONG.format("mac") + r" .*len = 0",
        ("x86",),
    ),
    "CMAC pads with its first subkey": in_mode(
        "aes/cmac",
        "subkeys[1]",
        "subkeys[0]",
        "cmac_finish",
        CORRECT,
        WRONG.format("mac"),
        ("arm64",),
    ),
    "CMAC's context keeps its key": in_export(
        "cmac",
        "hash_clear(&ctx->key, sizeof(ctx->key));",
        "",
        "aes_cmac_final",
        CORRECT,
        WRONG.format("ctx"),
        ("x86",),
    ),
    "CCM gives 0xff00 bytes of associated data a short length": in_mode(
        "aes/ccm",
        "ad_len < LONG_AD)",
        "ad_len <= LONG_AD)",
        "ccm_stream_start",
        CORRECT,
        WRONG.format("stream") + r" .*ad_len = 65280",
        ("arm64",),
    ),
    "CCM counts in 16 bits": in_mode(
        "aes/ccm",
        "count_of(stream) + len / BLOCK",
        "(count_of(stream) & ~0xffffU) + (u16)(count_of(stream) + len / BLOCK)",
        "ccm_stream_blocks",
        CORRECT,
        WRONG.format(r"\w+"),
        ("x86",),
    ),
    "CCM takes a payload too long for its nonce": in_export(
        "ccm",
        "> weft_ccm_max_len(nonce_len)",
        "> weft_ccm_max_len(nonce_len) + 1",
        "aes_ccm_seal",
        SAFE,
        NOT_REFUSED.format("src_len"),
        ("arm64",),
    ),
    "CCM keeps a forgery's plaintext": in_mode(
        "aes/ccm",
        "err && !params->keep_unverified",
        "err && params->keep_unverified",
        "aes_ccm_open",
        CORRECT,
        WRONG.format("dst"),
        ("x86",),
    ),
    "a tag's last word is not compared": Fault(
        "generic/tag.h",
        "i < len; i += sizeof(u32)",
        "i < min(len, 8UL); i += sizeof(u32)",
        "generic/aes/ccm ccm_stream_verify",
        TIMING,
        NOT_THE_VERDICT,
        ("arm64",),
    ),
}

FAULTS = AES | CBC | STREAMS | HASHES | BATCHES | CBC_HMAC

# For "make test-verifier": each property, and both architectures.
SAMPLE = [
    ("x86", "a tag's halves are joined by XOR"),
    ("x86", "a short tag's comparison stops early"),
    ("x86", "XTS cuts its length to 32 bits"),
    ("x86", "AES runs its tier though SIMD was refused"),
    ("x86", "the second batch starts at the second message"),
    ("arm64", "CTR lets a core's count wrap"),
    ("arm64", "CTR gives a core more than a section"),
    ("arm64", "HMAC leaves its outer state"),
    ("arm64", "GCM takes a tag of no bytes"),
    ("arm64", "CMAC pads with its first subkey"),
    ("arm64", "CBC with HMAC decrypts a forgery"),
]
