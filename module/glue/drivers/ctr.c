// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Counter mode as an skcipher. */
#include "driver.h"
#include "scatter/ctr.h"
#include "scatter/yield.h"

static int ctr_setkey(struct crypto_skcipher *tfm, const u8 *key,
		      unsigned int len)
{
	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_aes_expand_key(weft_driver_of(crypto_skcipher_alg(tfm))->tier,
			    weft_aligned_ctx(crypto_skcipher_ctx(tfm)), NULL,
			    key, len);
	return 0;
}

static int ctr_request(struct skcipher_request *req)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);

	return weft_ctr_crypt_sg(
		weft_count_request(crypto_skcipher_alg(tfm))->tier,
		weft_aligned_ctx(crypto_skcipher_ctx(tfm)), req->iv, req->dst,
		req->src, req->cryptlen,
		weft_yields(&req->base, req->cryptlen));
}

const union weft_alg weft_ctr_alg = {
	.skcipher = {
		.base.cra_blocksize = 1,
		.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_schedule),
		.min_keysize = WEFT_AES_128_KEY_SIZE,
		.max_keysize = WEFT_AES_256_KEY_SIZE,
		.ivsize = WEFT_AES_BLOCK_SIZE,
		.chunksize = WEFT_AES_BLOCK_SIZE,
		.setkey = ctr_setkey,
		.encrypt = ctr_request,
		.decrypt = ctr_request,
	},
};
