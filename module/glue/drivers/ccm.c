// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-CCM as an AEAD. */
#include "scatter/ccm.h"

#include "aead-request.h"
#include "driver.h"

static int ccm_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_aes_expand_key(weft_driver_of(crypto_aead_alg(tfm))->tier,
			    weft_aligned_ctx(crypto_aead_ctx(tfm)), NULL, key,
			    len);
	return 0;
}

static int ccm_setauthsize(struct crypto_aead *tfm, unsigned int size)
{
	return weft_ccm_tag_size_is_valid(size) ? 0 : -EINVAL;
}

/* The IV is a counter block: the count's size less one, the nonce, and any bytes. */
static __always_inline int ccm_request(struct aead_request *req, bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	enum weft_tier tier = weft_count_request(crypto_aead_alg(tfm))->tier;
	size_t nonce_len = (size_t)WEFT_AES_BLOCK_SIZE - 2 - req->iv[0];
	struct weft_ccm_params params __no_auto_init;
	struct weft_aead_message msg __no_auto_init;

	if (weft_aead_read_message(&msg, req, opening) ||
	    !weft_ccm_nonce_size_is_valid(nonce_len))
		return -EINVAL;
	if (msg.len > weft_ccm_max_len(nonce_len))
		return -EOVERFLOW;
	params = (struct weft_ccm_params){
		.tier = tier,
		.forward = weft_aligned_ctx(crypto_aead_ctx(tfm)),
		.nonce = req->iv + 1,
		.nonce_len = nonce_len,
		.ad_len = msg.ad_len,
		.len = msg.len,
		.tag_len = msg.tag_len,
		.keep_unverified = true,
	};
	return weft_ccm_crypt_sg(&params, &msg);
}

static int ccm_encrypt(struct aead_request *req)
{
	return ccm_request(req, false);
}

static int ccm_decrypt(struct aead_request *req)
{
	return ccm_request(req, true);
}

const union weft_alg weft_ccm_alg = {
	.aead = {
		.base.cra_blocksize = 1,
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_schedule),
		.ivsize = WEFT_AES_BLOCK_SIZE,
		.maxauthsize = WEFT_AES_CCM_MAX_TAG_SIZE,
		.chunksize = WEFT_AES_BLOCK_SIZE,
		.setkey = ccm_setkey,
		.setauthsize = ccm_setauthsize,
		.encrypt = ccm_encrypt,
		.decrypt = ccm_decrypt,
	},
};
