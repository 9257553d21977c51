// SPDX-License-Identifier: GPL-2.0 OR MIT
/* XTS as an skcipher. */
#include <crypto/xts.h>

#include "driver.h"
#include "scatter/xts.h"
#include "scatter/yield.h"

static int xts_setkey(struct crypto_skcipher *tfm, const u8 *key,
		      unsigned int len)
{
	if (xts_verify_key(tfm, key, len) || !weft_xts_key_size_is_valid(len))
		return -EINVAL;
	weft_xts_expand_key(weft_driver_of(crypto_skcipher_alg(tfm))->tier,
			    weft_aligned_ctx(crypto_skcipher_ctx(tfm)), key,
			    len);
	return 0;
}

static __always_inline int xts_request(struct skcipher_request *req,
				       bool decrypting)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);
	enum weft_tier tier =
		weft_count_request(crypto_skcipher_alg(tfm))->tier;

	if (req->cryptlen < WEFT_AES_BLOCK_SIZE)
		return -EINVAL;
	return weft_xts_crypt_sg(tier,
				 weft_aligned_ctx(crypto_skcipher_ctx(tfm)),
				 decrypting, req->iv, req->dst, req->src,
				 req->cryptlen,
				 weft_yields(&req->base, req->cryptlen));
}

static int xts_encrypt(struct skcipher_request *req)
{
	return xts_request(req, false);
}

static int xts_decrypt(struct skcipher_request *req)
{
	return xts_request(req, true);
}

const union weft_alg weft_xts_alg = {
	.skcipher = {
		.base.cra_blocksize = WEFT_AES_BLOCK_SIZE,
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_xts_key),
		.min_keysize = 2 * WEFT_AES_128_KEY_SIZE,
		.max_keysize = 2 * WEFT_AES_256_KEY_SIZE,
		.ivsize = WEFT_AES_BLOCK_SIZE,
		.setkey = xts_setkey,
		.encrypt = xts_encrypt,
		.decrypt = xts_decrypt,
	},
};
