// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "algorithms.h"

#include <weft/chacha.h>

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
	  WEFT_AEAD, &weft_rfc7539_alg, .nesting = 1 },
	{ "rfc7539esp", "rfc7539esp(chacha20,poly1305)", WEFT_FAMILY_CHACHAPOLY,
	  WEFT_AEAD, &weft_rfc7539esp_alg, .nesting = 1 },
	/*
	 * A template's instance over it, such as cbc(aes), would inherit its
	 * priority and outrank the kernel's much faster whole mode.
	 */
	{ "aes", "aes", WEFT_FAMILY_AES, WEFT_CIPHER, &weft_aes_alg,
	  .on_request = true },
	{ "ctr-aes", "ctr(aes)", WEFT_FAMILY_CTR, WEFT_SKCIPHER, &weft_ctr_alg,
	  .nesting = 1 },
	{ "xts-aes", "xts(aes)", WEFT_FAMILY_XTS, WEFT_SKCIPHER, &weft_xts_alg,
	  .nesting = 1 },
	{ "gcm-aes", "gcm(aes)", WEFT_FAMILY_GCM, WEFT_AEAD, &weft_gcm_alg,
	  .nesting = 1 },
	{ "rfc4106-gcm-aes", "rfc4106(gcm(aes))", WEFT_FAMILY_GCM, WEFT_AEAD,
	  &weft_rfc4106_alg, .nesting = 2 },
};

static_assert(ARRAY_SIZE(weft_algorithms) == WEFT_NR_ALGORITHMS);
