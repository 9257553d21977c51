// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The exported ciphers and AEADs. */
#include <weft/aead.h>
#include <weft/aes-xts.h>
#include <weft/chacha.h>
#include <weft/salsa.h>

#include "ciphers.h"

static void run_chacha(void)
{
	size_t iv_len = scene.variant == WEFT_CHACHA20 ? WEFT_CHACHA_IV_SIZE :
							 WEFT_XCHACHA_IV_SIZE;

#define CHACHA(dst, src)                                               \
	scene.variant, dst, src, scene.shape.len, scene.nonce, iv_len, \
		scene.key, WEFT_CHACHA_KEY_SIZE
	convert(CHACHA, weft_chacha, sealed, plain);
	convert(CHACHA, weft_chacha, opened, sealed);
	expect_round_trip();
}

static void run_salsa(void)
{
	size_t nonce_len = scene.variant == WEFT_SALSA20 ?
				   WEFT_SALSA20_NONCE_SIZE :
				   WEFT_XSALSA20_NONCE_SIZE;

#define SALSA(dst, src)                                                      \
	scene.variant, dst, src, scene.shape.len, 0, scene.nonce, nonce_len, \
		scene.key, WEFT_SALSA_KEY_SIZE
	measure(weft_hsalsa20, scene.digests[0], WEFT_SALSA_KEY_SIZE,
		scene.nonce, WEFT_HSALSA20_NONCE_SIZE, scene.key,
		WEFT_SALSA_KEY_SIZE);
	convert(SALSA, weft_salsa, sealed, plain);
	convert(SALSA, weft_salsa, opened, sealed);
	expect_round_trip();
}

static void run_aes(void)
{
	struct weft_aes_key *key = scene.context;
	u8 *sealed = scene.sealed.text, *opened = scene.opened.text;
	size_t len = WEFT_AES_BLOCK_SIZE;

	measure(weft_aes_setkey, key, scene.key, aes_key_size());
	measure(weft_aes_encrypt, sealed, scene.plain.text, len, key);
	measure(weft_aes_decrypt, opened, sealed, len, key);
	expect(!memcmp(opened, scene.plain.text, len));
}

static void run_ctr(void)
{
	struct weft_aes_key *key = scene.context;
	u8 *up = scene.published[0], *down = scene.published[1];

	memcpy(up, scene.nonce, WEFT_AES_BLOCK_SIZE);
	memcpy(down, scene.nonce, WEFT_AES_BLOCK_SIZE);
#define CTR_UP(dst, src) dst, src, scene.shape.len, up, WEFT_AES_BLOCK_SIZE, key
#define CTR_DOWN(dst, src) \
	dst, src, scene.shape.len, down, WEFT_AES_BLOCK_SIZE, key
	require(weft_aes_setkey(key, scene.key, aes_key_size()));
	convert(CTR_UP, weft_aes_ctr, sealed, plain);
	convert(CTR_DOWN, weft_aes_ctr, opened, sealed);
	expect_round_trip();
}

static void run_xts(void)
{
	struct weft_aes_xts_key *key = scene.context;

	skip_if(scene.shape.len < WEFT_AES_BLOCK_SIZE);
#define XTS(dst, src) \
	dst, src, scene.shape.len, scene.nonce, WEFT_AES_BLOCK_SIZE, key
	measure(weft_aes_xts_setkey, key, scene.key, 2 * aes_key_size());
	convert(XTS, weft_aes_xts_encrypt, sealed, plain);
	convert(XTS, weft_aes_xts_decrypt, opened, sealed);
	expect_round_trip();
}

static void run_gcm(void)
{
	struct weft_aes_gcm_key *key = scene.context;

#define GCM_SEAL(dst, src) dst, src, PLAIN, WEFT_AES_GCM_NONCE_SIZE, key
#define GCM_OPEN(dst, src) dst, src, SEALED, WEFT_AES_GCM_NONCE_SIZE, key
	measure(weft_aes_gcm_setkey, key, scene.key, aes_key_size(), TAG_SIZE);
	seal_and_open(GCM_SEAL, GCM_OPEN, weft_aes_gcm);
	measure(weft_aes_gmac, scene.digests[0], TAG_SIZE, scene.plain.ad,
		scene.shape.ad_len, scene.plain.text, scene.shape.len,
		scene.nonce, WEFT_AES_GCM_NONCE_SIZE, key);
}

static void run_chacha20poly1305(void)
{
	size_t nonce_len = scene.variant == WEFT_CHACHA20POLY1305 ?
				   WEFT_CHACHA20POLY1305_NONCE_SIZE :
				   WEFT_XCHACHA20POLY1305_NONCE_SIZE;

#define KEY scene.key, WEFT_CHACHA20POLY1305_KEY_SIZE
#define CHACHAPOLY_SEAL(dst, src) scene.variant, dst, src, PLAIN, nonce_len, KEY
#define CHACHAPOLY_OPEN(dst, src) \
	scene.variant, dst, src, SEALED, nonce_len, KEY
	seal_and_open(CHACHAPOLY_SEAL, CHACHAPOLY_OPEN, weft_chacha20poly1305);
}

static void run_aead(void)
{
	static const enum weft_aead_algorithm algorithms[] = {
		WEFT_AEAD_AES_256_GCM, WEFT_AEAD_XCHACHA20_POLY1305,
		WEFT_AEAD_AES_256_CCM
	};
	enum weft_aead_algorithm algorithm = algorithms[scene.variant];
	size_t key_len = weft_aead_key_size(algorithm);
	size_t nonce_len = weft_aead_nonce_size(algorithm);
	size_t room = scene.shape.len + TAG_SIZE;
	struct weft_aead_key *key = scene.context;

#define AEAD_SEAL(dst, src) dst, room, src, PLAIN, nonce_len, key
#define AEAD_OPEN(dst, src) dst, room, src, SEALED, nonce_len, key
	measure(weft_aead_setkey, key, algorithm, scene.key, key_len);
	seal_and_open(AEAD_SEAL, AEAD_OPEN, weft_aead);
}

/* In place, in a buffer that starts with the associated data. */
static void run_open_hidden(void)
{
	enum weft_aead_algorithm algorithm =
		scene.variant ? WEFT_AEAD_AES_128_GCM :
				WEFT_AEAD_CHACHA20_POLY1305;
	size_t ad_len = scene.shape.ad_len, len = scene.shape.len;
	struct weft_aead_key *key = scene.context;

	require(weft_aead_setkey(key, algorithm, scene.key,
				 weft_aead_key_size(algorithm)));
	require(weft_aead_seal(scene.sealed.text, len + TAG_SIZE,
			       scene.plain.text, len, scene.sealed.ad, ad_len,
			       scene.nonce, WEFT_AES_GCM_NONCE_SIZE, key));
	memcpy(scene.opened.text, scene.sealed.text, len + TAG_SIZE);
	measure(weft_aead_open_hidden, scene.opened.ad, ad_len + len + TAG_SIZE,
		ad_len - WEFT_AEAD_MAX_HIDDEN_SIZE, WEFT_AEAD_MAX_HIDDEN_SIZE,
		scene.nonce, WEFT_AES_GCM_NONCE_SIZE, key);
	expect_round_trip();
}

static void run_aead_sizes(void)
{
	measure(weft_aead_key_size, WEFT_AEAD_AES_128_GCM);
	measure(weft_aead_nonce_size, WEFT_AEAD_AES_128_GCM);
	measure(weft_aead_tag_size, WEFT_AEAD_AES_128_GCM);
}

ROWS_OF(scenario) = {
	{ "chacha", run_chacha, STREAM, WEFT_XCHACHA12 + 1 },
	{ "salsa", run_salsa, STREAM, 2 },
	{ "aes", run_aes, FLAT, 3 },
	{ "ctr", run_ctr, STREAM },
	{ "xts", run_xts, STREAM },
	{ "gcm", run_gcm, AEAD },
	{ "chacha20poly1305", run_chacha20poly1305, AEAD, 2 },
	{ "aead", run_aead, AEAD, 3 },
	{ "open-hidden", run_open_hidden, FLAT | LAYERED | LONG_AD, 2, 16 },
	{ "aead-sizes", run_aead_sizes, FLAT },
};
