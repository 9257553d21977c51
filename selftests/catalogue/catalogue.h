/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Every algorithm, for all the tests and the benchmark. The facts come from the
 * standards and the kernel's drivers. None may come from Weft's own headers,
 * which they are to check.
 */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "algorithm.h"

#define AES_KEY_SIZES SIZES(16, 24, 32)
#define XTS_KEY_SIZES SIZES(64, 48, 32)
#define GCM_TAG_SIZES SIZES(16, 15, 14, 13, 12, 8, 4)
#define CCM_TAG_SIZES SIZES(16, 14, 12, 10, 8, 6, 4)
#define CCM_NONCE_SIZES SIZES(12, 13, 11, 10, 9, 8, 7)

/* clang-format off */
/* The kernel's name, and its own drivers if they are named in the usual way. */
#define DRIVER(name) \
	.kernel_name = name, .reference_driver = name "-generic", .lib_driver = name "-lib"

#define STREAM_CIPHER(iv, counter_at) \
	"chacha", TYPE_SKCIPHER, .key_sizes = SIZES(32), .iv_size = iv, \
	.counter_step = 64, .counter_offset = counter_at

#define DIGEST(size, block) TYPE_HASH, .tag_sizes = SIZES(size), .block_size = block

#define SHA2_DRIVER(name) DRIVER(name), .exports_like_reference = true

#define HMAC_DRIVER(hash) \
	.kernel_name = "hmac(" hash ")", .template = "hmac({" hash "})", \
	.reference_driver = "hmac(" hash "-generic)", .lib_driver = "hmac-" hash "-lib", \
	.max_key_len = ANY_KEY_LEN, .exports_like_reference = true

#define CBC_CHAIN .key_sizes = AES_KEY_SIZES, .iv_size = 16, .chains_iv = true

#define CBC_HMAC(form, hash, digest, truncated) \
	#form "-hmac-" #hash "-cbc-aes", "aes", TYPE_AEAD, #form "(hmac(" #hash "),cbc(aes))", \
	.reference_driver = #form "(hmac(" #hash "-generic),cbc(aes-generic))", \
	.lib_hash_driver = #form "(hmac-" #hash "-lib,cbc(aes-generic))", \
	.lib_driver = #form "(hmac-" #hash "-lib,cbc(aes-lib))", \
	CBC_CHAIN, .whole_blocks_only = true, .mac_key_size = digest, \
	.tag_sizes = SIZES(digest, truncated)
#define AUTHENC(hash, ...) CBC_HMAC(authenc, hash, __VA_ARGS__), .min_tag_size = 1
#define AUTHENCESN(hash, ...) \
	CBC_HMAC(authencesn, hash, __VA_ARGS__), .min_tag_size = 4, .esn_size = 8, \
	.wraps = "authenc-hmac-" #hash "-cbc-aes"

#define BLAKE2S(size) \
	"blake2s", DIGEST(size, 64), .max_key_len = 32, .key_is_optional = true
#define BLAKE2B(size) \
	"blake2b", DIGEST(size, 128), .max_key_len = 64, .key_is_optional = true

#define VARIANT .is_variant = true
#define UNTIMED .is_untimed = true
#define LEGACY .is_legacy = true
#define TAKES_JUST(len) .min_text_len = len, .fixed_len = true

static const struct algorithm catalogue[] = {
	{ "chacha20",  STREAM_CIPHER(16, 0),  DRIVER("chacha20") },
	{ "xchacha20", STREAM_CIPHER(32, 24), DRIVER("xchacha20"), UNTIMED },
	{ "xchacha12", STREAM_CIPHER(32, 24), DRIVER("xchacha12") },
	{ "salsa20",   STREAM_CIPHER(16, 8),  UNTIMED },
	{ "xsalsa20",  STREAM_CIPHER(32, 24), UNTIMED },

	{ "poly1305", "poly1305", TYPE_HASH, "poly1305",
	  .reference_driver = "poly1305-generic",
	  .inline_key_size = 32, .tag_sizes = SIZES(16) },
	{ "rfc7539", "poly1305", TYPE_AEAD, "rfc7539(chacha20,poly1305)",
	  .reference_driver = "rfc7539(chacha20-generic,poly1305-generic)",
	  .lib_driver = "rfc7539(chacha20-lib,poly1305-generic)",
	  .template = "rfc7539({chacha20},{poly1305})",
	  .key_sizes = SIZES(32), .iv_size = 12, .tag_sizes = SIZES(16) },
	{ "rfc7539esp", "poly1305", TYPE_AEAD, "rfc7539esp(chacha20,poly1305)",
	  .reference_driver = "rfc7539esp(chacha20-generic,poly1305-generic)",
	  .lib_driver = "rfc7539esp(chacha20-lib,poly1305-generic)",
	  .template = "rfc7539esp({chacha20},{poly1305})", .wraps = "rfc7539",
	  .key_sizes = SIZES(36), .iv_size = 8, .tag_sizes = SIZES(16),
	  .assoc_iv_size = 8 },
	{ "xchacha20poly1305", "poly1305", TYPE_AEAD,
	  .key_sizes = SIZES(32), .iv_size = 24, .tag_sizes = SIZES(16), UNTIMED },

	{ "aes", "aes", TYPE_CIPHER, DRIVER("aes"),
	  .key_sizes = SIZES(24, 16, 32), TAKES_JUST(16), UNTIMED },
	{ "ctr-aes", "aes", TYPE_SKCIPHER, "ctr(aes)",
	  .reference_driver = "ctr(aes-generic)", .lib_driver = "ctr(aes-lib)",
	  .template = "ctr({aes})",
	  .key_sizes = AES_KEY_SIZES, .iv_size = 16, .text_may_move_down = true,
	  .counter_step = 16, .counter_is_be128 = true },
	{ "xts-aes", "aes", TYPE_SKCIPHER, "xts(aes)",
	  .reference_driver = "xts(ecb(aes-generic))", .lib_driver = "xts(ecb(aes-lib))",
	  .template = "xts(ecb({aes}))",
	  .key_sizes = XTS_KEY_SIZES, .iv_size = 16, .min_text_len = 16,
	  .equal_halves_are_weak = true },
	{ "gcm-aes", "gcm", TYPE_AEAD, "gcm(aes)",
	  .reference_driver = "gcm_base(ctr(aes-generic),ghash-generic)",
	  .lib_driver = "gcm_base(ctr(aes-lib),ghash-lib)",
	  .template = "gcm_base({ctr-aes},ghash-generic)",
	  .key_sizes = SIZES(32, 24, 16), .iv_size = 12, .tag_sizes = GCM_TAG_SIZES },
	{ "rfc4106-gcm-aes", "gcm", TYPE_AEAD, "rfc4106(gcm(aes))",
	  .reference_driver = "rfc4106(gcm_base(ctr(aes-generic),ghash-generic))",
	  .lib_driver = "rfc4106(gcm_base(ctr(aes-lib),ghash-lib))",
	  .template = "rfc4106({gcm-aes})", .wraps = "gcm-aes",
	  .key_sizes = SIZES(20, 28, 36), .iv_size = 8, .tag_sizes = SIZES(16, 12, 8),
	  .assoc_lens = SIZES(8, 12), .assoc_iv_size = 8 },
	{ "cbc-aes", "aes", TYPE_SKCIPHER, "cbc(aes)",
	  .reference_driver = "cbc(aes-generic)", .lib_driver = "cbc(aes-lib)",
	  .template = "cbc({aes})",
	  CBC_CHAIN, .whole_blocks_only = true },
	{ "cts-cbc-aes", "aes", TYPE_SKCIPHER, "cts(cbc(aes))",
	  .reference_driver = "cts(cbc(aes-generic))", .lib_driver = "cts(cbc(aes-lib))",
	  .template = "cts({cbc-aes})",
	  CBC_CHAIN, .min_text_len = 16 },
	{ "essiv-cbc-aes-sha256", "aes", TYPE_SKCIPHER, "essiv(cbc(aes),sha256)",
	  .reference_driver = "essiv(cbc(aes-generic),sha256-generic)",
	  .lib_hash_driver = "essiv(cbc(aes-generic),sha256-lib)",
	  .lib_driver = "essiv(cbc(aes-lib),sha256-lib)",
	  .template = "essiv({cbc-aes},{sha256})",
	  CBC_CHAIN, .whole_blocks_only = true },
	{ "cmac-aes", "aes", DIGEST(16, 16), .kernel_name = "cmac(aes)",
	  .reference_driver = "cmac(aes-generic)", .lib_driver = "cmac-aes-lib",
	  .template = "cmac({aes})",
	  .key_sizes = AES_KEY_SIZES },
	{ "ccm-aes", "aes", TYPE_AEAD, "ccm(aes)",
	  .reference_driver = "ccm_base(ctr(aes-generic),cbcmac(aes-generic))",
	  .lib_driver = "ccm_base(ctr(aes-lib),cbcmac-aes-lib)",
	  .template = "ccm_base({ctr-aes},cbcmac({aes}))",
	  .key_sizes = AES_KEY_SIZES, .iv_size = 16, .tag_sizes = CCM_TAG_SIZES,
	  .nonce_sizes = CCM_NONCE_SIZES },

	{ "sha256",      "sha256", DIGEST(32, 64),  SHA2_DRIVER("sha256") },
	{ "sha224",      "sha256", DIGEST(28, 64),  SHA2_DRIVER("sha224"), VARIANT },
	{ "sha512",      "sha512", DIGEST(64, 128), SHA2_DRIVER("sha512") },
	{ "sha384",      "sha512", DIGEST(48, 128), SHA2_DRIVER("sha384"), VARIANT },
	{ "hmac-sha256", "sha256", DIGEST(32, 64),  HMAC_DRIVER("sha256"), UNTIMED },
	{ "hmac-sha224", "sha256", DIGEST(28, 64),  HMAC_DRIVER("sha224"), VARIANT },
	{ "hmac-sha512", "sha512", DIGEST(64, 128), HMAC_DRIVER("sha512"), UNTIMED },
	{ "hmac-sha384", "sha512", DIGEST(48, 128), HMAC_DRIVER("sha384"), VARIANT },
	{ "sha3-256",    "keccak", DIGEST(32, 136), DRIVER("sha3-256") },
	{ "sha3-224",    "keccak", DIGEST(28, 144), DRIVER("sha3-224"), VARIANT },
	{ "sha3-384",    "keccak", DIGEST(48, 104), DRIVER("sha3-384"), VARIANT },
	{ "sha3-512",    "keccak", DIGEST(64, 72),  DRIVER("sha3-512"), VARIANT },
	{ "shake128",    "keccak", DIGEST(32, 168), VARIANT },
	{ "shake256",    "keccak", DIGEST(64, 136), VARIANT },
	{ "md5",         "md5",    DIGEST(16, 64),  LEGACY, UNTIMED },
	{ "sha1",        "sha1",   DIGEST(20, 64),  LEGACY, UNTIMED },

	/* The second size of a tag is IPsec's. */
	{ AUTHENC(sha256, 32, 16),
	  .template = "authenc({hmac-sha256},{cbc-aes})" },
	{ AUTHENC(sha512, 64, 32),
	  .template = "authenc({hmac-sha512},{cbc-aes})" },
	{ AUTHENC(sha384, 48, 24), VARIANT,
	  .template = "authenc({hmac-sha384},{cbc-aes})" },
	{ AUTHENC(sha1, 20, 12), LEGACY,
	  .template = "authenc(hmac(sha1-generic),{cbc-aes})" },
	{ AUTHENCESN(sha256, 32, 16),
	  .template = "authencesn({hmac-sha256},{cbc-aes})" },
	{ AUTHENCESN(sha512, 64, 32), VARIANT,
	  .template = "authencesn({hmac-sha512},{cbc-aes})" },
	{ AUTHENCESN(sha384, 48, 24), VARIANT,
	  .template = "authencesn({hmac-sha384},{cbc-aes})" },
	{ AUTHENCESN(sha1, 20, 12), LEGACY, VARIANT,
	  .template = "authencesn(hmac(sha1-generic),{cbc-aes})" },

	{ "blake2s-256", BLAKE2S(32), .kernel_name = "blake2s-256" },
	{ "blake2s-128", BLAKE2S(16), .kernel_name = "blake2s-128", VARIANT,
	  .wraps = "blake2s-256" },
	{ "blake2s-160", BLAKE2S(20), .kernel_name = "blake2s-160", VARIANT,
	  .wraps = "blake2s-256" },
	{ "blake2s-224", BLAKE2S(28), .kernel_name = "blake2s-224", VARIANT,
	  .wraps = "blake2s-256" },
	{ "blake2b-256", BLAKE2B(32), DRIVER("blake2b-256") },
	{ "blake2b-160", BLAKE2B(20), DRIVER("blake2b-160"), VARIANT, .wraps = "blake2b-256" },
	{ "blake2b-384", BLAKE2B(48), DRIVER("blake2b-384"), VARIANT, .wraps = "blake2b-256" },
	{ "blake2b-512", BLAKE2B(64), DRIVER("blake2b-512"), VARIANT, .wraps = "blake2b-256" },

	/* These take other sizes too. A batch's key is its prefix. */
	{ "hkdf", "sha256", TYPE_HASH,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(100), UNTIMED },
	{ "sha256-many", "sha256-many", TYPE_HASH,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(32) },
	{ "sha512-many", "sha512-many", TYPE_HASH,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(64) },

	{ "gimli", "gimli", TYPE_PERMUTATION, TAKES_JUST(48), UNTIMED },

	/* The text is the peer's key, a message, or for ECDSA a digest. */
	{ "curve25519", "curve25519", TYPE_KPP, "curve25519", .public_key_size = 32,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(32), TAKES_JUST(32) },
	{ "ecdh-nist-p256", "nist", TYPE_KPP, "ecdh-nist-p256", .public_key_size = 64,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(32), TAKES_JUST(64) },
	{ "ecdh-nist-p384", "nist", TYPE_KPP, "ecdh-nist-p384", .public_key_size = 96,
	  .key_sizes = SIZES(48), .tag_sizes = SIZES(48), TAKES_JUST(96) },
	{ "ed25519", "curve25519", TYPE_SIGNATURE, .public_key_size = 32,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(64), .is_slow = true },
	{ "ecdsa", "nist", TYPE_SIGNATURE, .public_key_size = 64,
	  .key_sizes = SIZES(32), .tag_sizes = SIZES(64), TAKES_JUST(32) },
	{ "ecdsa-p384", "nist", TYPE_SIGNATURE, .public_key_size = 96,
	  .key_sizes = SIZES(48), .tag_sizes = SIZES(96), TAKES_JUST(48) },
	/* These only verify. Before Linux 6.13 their type is akcipher. */
	{ "ecdsa-nist-p256", "nist", TYPE_SIGNATURE, "ecdsa-nist-p256", .wraps = "ecdsa",
	  .public_key_size = 65, .key_sizes = SIZES(32), .tag_sizes = SIZES(64), TAKES_JUST(32) },
	{ "ecdsa-nist-p384", "nist", TYPE_SIGNATURE, "ecdsa-nist-p384", .wraps = "ecdsa-p384",
	  .public_key_size = 97, .key_sizes = SIZES(48), .tag_sizes = SIZES(96), TAKES_JUST(48) },
	{}
};

/* clang-format on */

#define for_each_algorithm(alg) \
	for (const struct algorithm *alg = catalogue; alg->name; alg++)

/* Each returns NULL if there is no such row. */
static inline const struct algorithm *algorithm_named(const char *name)
{
	for_each_algorithm(alg)
		if (!strcmp(alg->name, name))
			return alg;
	return NULL;
}

static inline const struct algorithm *algorithm_of_driver(const char *driver)
{
	const char *suffix = strstr(driver, "-weft-");

	for_each_algorithm(alg)
		if (suffix == driver + strlen(alg->name) &&
		    !strncmp(alg->name, driver, strlen(alg->name)))
			return alg;
	return NULL;
}

#endif
