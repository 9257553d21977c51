// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "algorithms.h"

#include <weft/chacha.h>
#include <weft/hash.h>

#define HASH(name, family, alg, variant, bits)                 \
	{                                                      \
		name, name, WEFT_FAMILY_##family, WEFT_SHASH,  \
			&weft_##alg##_alg, variant, (bits) / 8 \
	}
#define SHA2(bits, width) \
	HASH("sha" #bits, SHA##width, sha##width, WEFT_SHA##bits, bits)
#define SHA3(bits) HASH("sha3-" #bits, KECCAK, sha3, WEFT_SHA3_##bits, bits)
#define BLAKE2S(bits) \
	HASH("blake2s-" #bits, BLAKE2S, blake2, WEFT_BLAKE2S, bits)
#define BLAKE2B(bits) \
	HASH("blake2b-" #bits, BLAKE2B, blake2, WEFT_BLAKE2B, bits)
#define HMAC(bits, width)                                            \
	{                                                            \
		"hmac-sha" #bits, "hmac(sha" #bits ")",              \
			WEFT_FAMILY_SHA##width, WEFT_SHASH,          \
			&weft_hmac_sha##width##_alg, WEFT_SHA##bits, \
			(bits) / 8, .parts = {                       \
				"sha" #bits                          \
			}                                            \
	}

/* In the order of registration. */
const struct weft_algorithm weft_algorithms[] = {
	{ "chacha20", "chacha20", WEFT_FAMILY_CHACHA, WEFT_SKCIPHER,
	  &weft_chacha20_alg, WEFT_CHACHA20 },
	{ "xchacha20", "xchacha20", WEFT_FAMILY_CHACHA, WEFT_SKCIPHER,
	  &weft_xchacha_alg, WEFT_XCHACHA20 },
	{ "xchacha12", "xchacha12", WEFT_FAMILY_CHACHA, WEFT_SKCIPHER,
	  &weft_xchacha_alg, WEFT_XCHACHA12 },
	{ "poly1305", "poly1305", WEFT_FAMILY_POLY1305, WEFT_SHASH,
	  &weft_poly1305_alg },
	{ "rfc7539", "rfc7539(chacha20,poly1305)", WEFT_FAMILY_CHACHAPOLY,
	  WEFT_AEAD, &weft_rfc7539_alg, .parts = { "chacha20", "poly1305" } },
	{ "rfc7539esp", "rfc7539esp(chacha20,poly1305)", WEFT_FAMILY_CHACHAPOLY,
	  WEFT_AEAD, &weft_rfc7539esp_alg,
	  .parts = { "chacha20", "poly1305" } },
	{ "aes", "aes", WEFT_FAMILY_AES, WEFT_CIPHER, &weft_aes_alg },
	{ "ctr-aes", "ctr(aes)", WEFT_FAMILY_CTR, WEFT_SKCIPHER, &weft_ctr_alg,
	  .parts = { "aes" } },
	{ "xts-aes", "xts(aes)", WEFT_FAMILY_XTS, WEFT_SKCIPHER, &weft_xts_alg,
	  .parts = { "aes" } },
	{ "gcm-aes", "gcm(aes)", WEFT_FAMILY_GCM, WEFT_AEAD, &weft_gcm_alg,
	  .parts = { "ctr-aes" } },
	{ "rfc4106-gcm-aes", "rfc4106(gcm(aes))", WEFT_FAMILY_GCM, WEFT_AEAD,
	  &weft_rfc4106_alg, .parts = { "gcm-aes" } },
	SHA2(224, 256),
	SHA2(256, 256),
	SHA2(384, 512),
	SHA2(512, 512),
	HMAC(224, 256),
	HMAC(256, 256),
	HMAC(384, 512),
	HMAC(512, 512),
	SHA3(224),
	SHA3(256),
	SHA3(384),
	SHA3(512),
	BLAKE2S(128),
	BLAKE2S(160),
	BLAKE2S(224),
	BLAKE2S(256),
	BLAKE2B(160),
	BLAKE2B(256),
	BLAKE2B(384),
	BLAKE2B(512),
	{ "curve25519", "curve25519", WEFT_FAMILY_CURVE25519, WEFT_KPP,
	  &weft_curve25519_alg },
	{ "ecdh-nist-p256", "ecdh-nist-p256", WEFT_FAMILY_P256, WEFT_KPP,
	  &weft_ecdh_p256_alg },
};

const size_t weft_nr_algorithms = ARRAY_SIZE(weft_algorithms);
static_assert(ARRAY_SIZE(weft_algorithms) <= WEFT_MAX_ALGORITHMS);

size_t __init weft_algorithm_index(const char *short_name)
{
	size_t i = 0;

	while (strcmp(weft_algorithms[i].short_name, short_name))
		i++;
	return i;
}
