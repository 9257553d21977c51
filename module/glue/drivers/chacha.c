// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ChaCha as skciphers. */
#include "driver.h"
#include "scatter/chacha.h"
#include "scatter/yield.h"

static int chacha_setkey(struct crypto_skcipher *tfm, const u8 *key,
			 unsigned int len)
{
	/* The crypto API has checked len against the sizes below. */
	memcpy(crypto_skcipher_ctx(tfm), key, WEFT_CHACHA_KEY_SIZE);
	return 0;
}

static int chacha_request(struct skcipher_request *req)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);
	const struct weft_driver *driver =
		weft_count_request(crypto_skcipher_alg(tfm));

	return weft_chacha_crypt_sg(driver->tier, driver->variant,
				    crypto_skcipher_ctx(tfm), req->iv, req->dst,
				    req->src, req->cryptlen,
				    weft_yields(&req->base, req->cryptlen));
}

#define CHACHA_SKCIPHER(iv_size)                                              \
	{                                                                     \
		.base.cra_blocksize = 1,                                      \
		.base.cra_ctxsize = WEFT_CHACHA_KEY_SIZE,                     \
		.min_keysize = WEFT_CHACHA_KEY_SIZE,                          \
		.max_keysize = WEFT_CHACHA_KEY_SIZE, .ivsize = iv_size,       \
		.chunksize = WEFT_CHACHA_BLOCK_SIZE, .setkey = chacha_setkey, \
		.encrypt = chacha_request, .decrypt = chacha_request,         \
	}

const union weft_alg weft_chacha20_alg = {
	.skcipher = CHACHA_SKCIPHER(WEFT_CHACHA_IV_SIZE),
};

const union weft_alg weft_xchacha_alg = {
	.skcipher = CHACHA_SKCIPHER(WEFT_XCHACHA_IV_SIZE),
};
