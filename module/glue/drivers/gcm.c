// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-GCM as AEADs. */
#include <crypto/aead.h>
#include <crypto/gcm.h>

#include "aead-request.h"
#include "driver.h"
#include "scatter/gcm.h"

struct gcm_ctx {
	struct weft_aes_gcm_key key;
	u8 salt[WEFT_ESP_SALT_SIZE];
};

static int gcm_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	struct gcm_ctx *ctx = weft_aligned_ctx(crypto_aead_ctx(tfm));
	/* The salt is what the IV lacks of a nonce. */
	size_t salt_len = WEFT_AEAD_NONCE_SIZE - crypto_aead_ivsize(tfm);
	size_t key_len = len - salt_len;

	if (!weft_aes_key_size_is_valid(key_len))
		return -EINVAL;
	weft_gcm_expand_key(weft_driver_of(crypto_aead_alg(tfm))->tier,
			    &ctx->key, key, key_len);
	memcpy(ctx->salt, key + key_len, salt_len);
	return 0;
}

static int gcm_setauthsize(struct crypto_aead *tfm, unsigned int size)
{
	if (crypto_aead_ivsize(tfm) == WEFT_ESP_IV_SIZE)
		return crypto_rfc4106_check_authsize(size);
	return crypto_gcm_check_authsize(size);
}

static __always_inline int gcm_request(struct aead_request *req, bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct gcm_ctx *ctx = weft_aligned_ctx(crypto_aead_ctx(tfm));
	u8 nonce[WEFT_AEAD_NONCE_SIZE] __no_auto_init;
	enum weft_tier tier = weft_count_request(crypto_aead_alg(tfm))->tier;
	struct weft_gcm_params params __no_auto_init;
	struct weft_aead_message msg __no_auto_init;
	int err;

	if (crypto_aead_ivsize(tfm) == WEFT_ESP_IV_SIZE &&
	    crypto_ipsec_check_assoclen(req->assoclen))
		return -EINVAL;
	if (weft_aead_read_request(&msg, req, opening, ctx->salt, nonce))
		return -EINVAL;
	params = (struct weft_gcm_params){
		.tier = tier,
		.key = &ctx->key,
		.nonce = nonce,
		.ad_len = msg.ad_len,
		.len = msg.len,
		.tag_len = msg.tag_len,
		.keep_unverified = true,
	};
	err = weft_gcm_crypt_sg(&params, &msg);
	memzero_explicit(nonce, sizeof(nonce));
	return err;
}

static int gcm_encrypt(struct aead_request *req)
{
	return gcm_request(req, false);
}

static int gcm_decrypt(struct aead_request *req)
{
	return gcm_request(req, true);
}

#define GCM_AEAD(iv_size)                                                  \
	{                                                                  \
		.base.cra_blocksize = 1,                                   \
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct gcm_ctx), \
		.ivsize = iv_size, .maxauthsize = WEFT_AES_GCM_TAG_SIZE,   \
		.chunksize = WEFT_AES_BLOCK_SIZE, .setkey = gcm_setkey,    \
		.setauthsize = gcm_setauthsize, .encrypt = gcm_encrypt,    \
		.decrypt = gcm_decrypt,                                    \
	}

const union weft_alg weft_gcm_alg = {
	.aead = GCM_AEAD(WEFT_AES_GCM_NONCE_SIZE),
};

const union weft_alg weft_rfc4106_alg = {
	.aead = GCM_AEAD(WEFT_ESP_IV_SIZE),
};
