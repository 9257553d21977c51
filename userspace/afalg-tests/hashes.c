// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The hashes and HMAC, with OpenSSL as their oracle. */

#include <openssl/evp.h>

#include "algorithms.h"

#define PLAIN(kernel_name, bits)                                            \
	{                                                                   \
		.name = kernel_name, .type = HASH,                          \
		.tag_sizes = { (bits) / 8 }, .openssl_digest = kernel_name, \
	}
#define SHA2(bits) PLAIN("sha" #bits, bits)
#define SHA3(bits) PLAIN("sha3-" #bits, bits)

/* Keys on both sides of either size of block. */
#define HMAC_SHA2(bits)                                             \
	{                                                           \
		.name = "hmac(sha" #bits ")", .type = HASH,         \
		.key_sizes = { 32, 1, 64, 65, 128, 129 },           \
		.tag_sizes = { (bits) / 8 }, .openssl_mac = "hmac", \
		.openssl_digest = "sha" #bits,                      \
	}

/* Always keyed: OpenSSL 3.0 has the shorter digests in no other form. */
#define BLAKE2(variant, longest_key, bits)                                \
	{                                                                 \
		.name = variant "-" #bits, .type = HASH,                  \
		.key_sizes = { longest_key, 1, 17 },                      \
		.tag_sizes = { (bits) / 8 }, .max_key_size = longest_key, \
		.key_is_optional = true, .openssl_mac = variant "mac",    \
	}
#define BLAKE2S(bits) BLAKE2("blake2s", 32, bits)
#define BLAKE2B(bits) BLAKE2("blake2b", 64, bits)

/* clang-format off */
const struct algorithm hash_algorithms[] = {
	SHA2(224),	SHA2(256),	SHA2(384),	SHA2(512),
	HMAC_SHA2(224),	HMAC_SHA2(256),	HMAC_SHA2(384),	HMAC_SHA2(512),
	SHA3(224),	SHA3(256),	SHA3(384),	SHA3(512),
	BLAKE2S(128),	BLAKE2S(160),	BLAKE2S(224),	BLAKE2S(256),
	BLAKE2B(160),	BLAKE2B(256),	BLAKE2B(384),	BLAKE2B(512),
	{}
};
/* clang-format on */

void ask_openssl(const struct algorithm *alg, uint8_t *out,
		 const struct plaintext *in)
{
	size_t size = in->key->tag_size;
	const OSSL_PARAM parameters[] = { OSSL_PARAM_size_t("size", &size),
					  OSSL_PARAM_END };

	if (alg->openssl_mac)
		assert_non_null(EVP_Q_mac(
			NULL, alg->openssl_mac, NULL, alg->openssl_digest,
			parameters, in->key->bytes, in->key->size, in->text,
			in->text_len, out, size, NULL));
	else
		assert_true(EVP_Q_digest(NULL, alg->openssl_digest, NULL,
					 in->text, in->text_len, out, NULL));
}
