// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ChaCha20-Poly1305 as AEADs. */
#include "aead-request.h"
#include "driver.h"
#include "scatter/chachapoly.h"

#define KEY_SIZE WEFT_CHACHA20POLY1305_KEY_SIZE
#define NONCE_SIZE WEFT_CHACHA20POLY1305_NONCE_SIZE
#define TAG_SIZE WEFT_CHACHA20POLY1305_TAG_SIZE

struct aead_key {
	u8 key[KEY_SIZE];
	u8 salt[WEFT_ESP_SALT_SIZE];
};

static int chachapoly_setkey(struct crypto_aead *tfm, const u8 *key,
			     unsigned int len)
{
	/* The salt is what the IV lacks of a nonce. */
	if (len != KEY_SIZE + NONCE_SIZE - crypto_aead_ivsize(tfm))
		return -EINVAL;
	memcpy(crypto_aead_ctx(tfm), key, len);
	return 0;
}

static int chachapoly_setauthsize(struct crypto_aead *tfm, unsigned int size)
{
	return size == TAG_SIZE ? 0 : -EINVAL;
}

static __always_inline int chachapoly_request(struct aead_request *req,
					      bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct aead_key *key = crypto_aead_ctx(tfm);
	struct weft_aead_message msg __no_auto_init;
	u8 nonce[NONCE_SIZE] __no_auto_init;
	struct weft_chachapoly_params params = {
		.tier = weft_count_request(crypto_aead_alg(tfm))->tier,
		.variant = WEFT_CHACHA20POLY1305,
		.key = key->key,
		.nonce = nonce,
		.keep_unverified = true,
	};
	int err;

	if (weft_aead_read_request(&msg, req, opening, key->salt, nonce))
		return -EINVAL;
	params.ad_len = msg.ad_len;
	params.len = msg.len;
	err = weft_chachapoly_crypt_sg(&params, &msg);
	memzero_explicit(nonce, sizeof(nonce));
	return err;
}

static int chachapoly_encrypt(struct aead_request *req)
{
	return chachapoly_request(req, false);
}

static int chachapoly_decrypt(struct aead_request *req)
{
	return chachapoly_request(req, true);
}

#define CHACHAPOLY_AEAD(iv_size)                                              \
	{                                                                     \
		.base.cra_blocksize = 1,                                      \
		.base.cra_ctxsize = sizeof(struct aead_key),                  \
		.ivsize = iv_size, .maxauthsize = TAG_SIZE,                   \
		.chunksize = WEFT_CHACHA_BLOCK_SIZE,                          \
		.setkey = chachapoly_setkey,                                  \
		.setauthsize = chachapoly_setauthsize,                        \
		.encrypt = chachapoly_encrypt, .decrypt = chachapoly_decrypt, \
	}

const union weft_alg weft_rfc7539_alg = {
	.aead = CHACHAPOLY_AEAD(NONCE_SIZE),
};

const union weft_alg weft_rfc7539esp_alg = {
	.aead = CHACHAPOLY_AEAD(WEFT_ESP_IV_SIZE),
};
