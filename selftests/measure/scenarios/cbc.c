// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported functions of CBC, and of the modes that build on it. */
#include <weft/aes-cbc-hmac.h>
#include <weft/aes-cbc.h>
#include <weft/aes-ccm.h>
#include <weft/aes-cmac.h>

#include "ciphers.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

/* It leaves the count room for any length here. */
#define CCM_NONCE_SIZE 11

/* Encrypts and decrypts, each with an IV of its own, which it may rewrite. */
#define ENCRYPTING(dst, src) \
	dst, src, scene.shape.len, scene.published[0], BLOCK, key
#define DECRYPTING(dst, src) \
	dst, src, scene.shape.len, scene.published[1], BLOCK, key
#define there_and_back(mode)                                         \
	do {                                                         \
		memcpy(scene.published[0], scene.nonce, BLOCK);      \
		memcpy(scene.published[1], scene.nonce, BLOCK);      \
		convert(ENCRYPTING, mode##_encrypt, sealed, plain);  \
		convert(DECRYPTING, mode##_decrypt, opened, sealed); \
		expect_round_trip();                                 \
	} while (0)

static void run_cbc(void)
{
	struct weft_aes_key *key = scene.context;

	require(weft_aes_setkey(key, scene.key, aes_key_size()));
	there_and_back(weft_aes_cbc);
}

static void run_cts(void)
{
	struct weft_aes_key *key = scene.context;

	skip_if(scene.shape.len < BLOCK);
	require(weft_aes_setkey(key, scene.key, aes_key_size()));
	there_and_back(weft_aes_cts);
}

static void run_essiv(void)
{
	struct weft_aes_essiv_key *key = scene.context;

	measure(weft_aes_essiv_setkey, key, scene.key, aes_key_size());
	there_and_back(weft_aes_essiv);
}

static void run_cmac(void)
{
	struct weft_aes_cmac_key *key = scene.context;
	struct weft_aes_cmac_ctx *ctx = scene.context + CONTEXT_SIZE / 2;
	size_t len = scene.shape.len;

	measure(weft_aes_cmac_setkey, key, scene.key, aes_key_size());
	measure_reading(plain, weft_aes_cmac, scene.digests[0], BLOCK,
			scene.plain.text, len, key);
	measure(weft_aes_cmac_init, ctx, key);
	if (scene.shape.segment)
		measure_reading(plain, weft_aes_cmac_update_sg, ctx,
				LIST_OF(plain), len);
	else
		measure_reading(plain, weft_aes_cmac_update, ctx,
				scene.plain.text, len);
	measure(weft_aes_cmac_final, ctx, scene.digests[1], BLOCK);
	expect_wiped("weft_aes_cmac_final", ctx, sizeof(*ctx));
	expect_same_digests(BLOCK);
}

static void run_ccm(void)
{
	struct weft_aes_ccm_key *key = scene.context;

#define CCM_SEAL(dst, src) dst, src, PLAIN, CCM_NONCE_SIZE, key
#define CCM_OPEN(dst, src) dst, src, SEALED, CCM_NONCE_SIZE, key
	measure(weft_aes_ccm_setkey, key, scene.key, aes_key_size(), TAG_SIZE);
	seal_and_open(CCM_SEAL, CCM_OPEN, weft_aes_ccm);
}

/* A variant for each core of a hash. The last has a key that HMAC hashes. */
static void run_cbc_hmac(void)
{
	static const enum weft_hash_algorithm hashes[] = { WEFT_SHA256,
							   WEFT_SHA1,
							   WEFT_SHA512 };
	enum weft_hash_algorithm hash = hashes[scene.variant];
	struct weft_aes_cbc_hmac_key *key = scene.context;
	size_t mac_key_len = hash == WEFT_SHA512 ? 200 : 32;
	size_t trailer_len = 4 * scene.variant;

	scene.takes_two_passes = true;
#define HMAC_SEAL(dst, src) \
	dst, src, PLAIN, BLOCK, scene.peer_seed, trailer_len, key
#define HMAC_OPEN(dst, src) \
	dst, src, SEALED, BLOCK, scene.peer_seed, trailer_len, key
	measure(weft_aes_cbc_hmac_setkey, key, hash, scene.key, aes_key_size(),
		scene.key + WEFT_AES_256_KEY_SIZE, mac_key_len, TAG_SIZE);
	seal_and_open(HMAC_SEAL, HMAC_OPEN, weft_aes_cbc_hmac);
}

ROWS_OF(scenario) = {
	{ "cbc", run_cbc, STREAM | WHOLE_BLOCKS },
	{ "cts", run_cts, STREAM },
	{ "essiv", run_essiv, STREAM | WHOLE_BLOCKS },
	{ "cmac", run_cmac, STREAM },
	{ "ccm", run_ccm, AEAD },
	{ "cbc-hmac", run_cbc_hmac, AEAD | WHOLE_BLOCKS, 3 },
};
