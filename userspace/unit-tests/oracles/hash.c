// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <sodium.h>
#include <stdlib.h>

#include "blake2s.h"
#include "hash.h"
#include "template/test.h"

static const char *const openssl_names[] = {
	[WEFT_SHA224] = "SHA224",
	[WEFT_SHA256] = "SHA256",
	[WEFT_SHA384] = "SHA384",
	[WEFT_SHA512] = "SHA512",
	[WEFT_SHA3_224] = "SHA3-224",
	[WEFT_SHA3_256] = "SHA3-256",
	[WEFT_SHA3_384] = "SHA3-384",
	[WEFT_SHA3_512] = "SHA3-512",
	[WEFT_SHAKE128] = "SHAKE128",
	[WEFT_SHAKE256] = "SHAKE256",
	[WEFT_BLAKE2S] = "BLAKE2S-256",
	[WEFT_BLAKE2B] = "BLAKE2B-512",
	[WEFT_MD5] = "MD5",
	[WEFT_SHA1] = "SHA1",
};

static const EVP_MD *openssl_hash(enum weft_hash_algorithm hash)
{
	static EVP_MD *fetched[ARRAY_SIZE(openssl_names)];

	if (!fetched[hash])
		fetched[hash] = EVP_MD_fetch(NULL, openssl_names[hash], NULL);
	assert_non_null(fetched[hash]);
	return fetched[hash];
}

static EVP_MD_CTX *absorb(const EVP_MD *md, const u8 *data, size_t len)
{
	static EVP_MD_CTX *ctx;

	ctx = ctx ?: EVP_MD_CTX_new();
	assert_true(EVP_DigestInit_ex(ctx, md, NULL));
	assert_true(EVP_DigestUpdate(ctx, data, len));
	return ctx;
}

static void by_openssl(const EVP_MD *md, u8 *digest, size_t digest_len,
		       const u8 *data, size_t len)
{
	EVP_MD_CTX *ctx = absorb(md, data, len);

	if (EVP_MD_get_flags(md) & EVP_MD_FLAG_XOF) {
		assert_true(EVP_DigestFinalXOF(ctx, digest, digest_len));
	} else {
		assert_int_equal(digest_len, EVP_MD_get_size(md));
		assert_true(EVP_DigestFinal_ex(ctx, digest, NULL));
	}
}

void oracle_hash(enum weft_hash_algorithm hash, u8 *digest, size_t digest_len,
		 const u8 *data, size_t len, const u8 *key, size_t key_len)
{
	if (hash == WEFT_BLAKE2B)
		assert_int_equal(crypto_generichash_blake2b(digest, digest_len,
							    data, len, key,
							    key_len),
				 0);
	else if (hash == WEFT_BLAKE2S && (key_len || digest_len < 32))
		oracle_blake2s(digest, digest_len, data, len, key, key_len);
	else
		by_openssl(openssl_hash(hash), digest, digest_len, data, len);
}

void oracle_after_prefix(enum weft_hash_algorithm hash, u8 *digest,
			 const u8 *prefix, size_t prefix_len, const u8 *data,
			 size_t len)
{
	EVP_MD_CTX *ctx = absorb(openssl_hash(hash), prefix, prefix_len);

	assert_true(EVP_DigestUpdate(ctx, data, len));
	assert_true(EVP_DigestFinal_ex(ctx, digest, NULL));
}

size_t oracle_hmac(enum weft_hash_algorithm hash, u8 *mac, const u8 *data,
		   size_t len, const u8 *key, size_t key_len)
{
	unsigned int mac_len;

	assert_non_null(HMAC(openssl_hash(hash), key, key_len, data, len, mac,
			     &mac_len));
	return mac_len;
}

/* From OpenSSL's HMAC, since its HKDF limits the length of @info. */
void oracle_hkdf_expand(enum weft_hash_algorithm hash, u8 *out, size_t len,
			const u8 *prk, size_t prk_len, const u8 *info,
			size_t info_len)
{
	size_t size = EVP_MD_get_size(openssl_hash(hash));
	u8 *input = malloc(size + info_len + 1);
	u8 block[EVP_MAX_MD_SIZE];

	assert_non_null(input);
	memcpy(input + size, info, info_len);
	for (size_t at = 0; at < len; at += size) {
		size_t from = at ? 0 : size;

		input[size + info_len] = 1 + at / size;
		oracle_hmac(hash, block, input + from,
			    size + info_len + 1 - from, prk, prk_len);
		memcpy(input, block, size);
		memcpy(out + at, block, min(size, len - at));
	}
	free(input);
}
