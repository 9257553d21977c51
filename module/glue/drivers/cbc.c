// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CBC as skciphers: plain, with ciphertext stealing, and with ESSIV. */
#include "driver.h"
#include "scatter/cbc.h"
#include "scatter/yield.h"

enum variant {
	PLAIN,
	STEALING,
	ESSIV
};

static int cbc_setkey(struct crypto_skcipher *tfm, const u8 *bytes,
		      unsigned int len)
{
	struct weft_aes_key *key = weft_aligned_ctx(crypto_skcipher_ctx(tfm));

	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_aes_expand_key(weft_driver_of(crypto_skcipher_alg(tfm))->tier,
			    &key->forward, &key->inverse, bytes, len);
	return 0;
}

static int essiv_setkey(struct crypto_skcipher *tfm, const u8 *bytes,
			unsigned int len)
{
	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_cbc_expand_essiv_key(
		weft_driver_of(crypto_skcipher_alg(tfm))->tier,
		WEFT_TIER_generic, weft_aligned_ctx(crypto_skcipher_ctx(tfm)),
		bytes, len);
	return 0;
}

static __always_inline int cbc_request(struct skcipher_request *req,
				       enum variant variant, bool decrypting)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);
	void *key = weft_aligned_ctx(crypto_skcipher_ctx(tfm));
	const struct weft_aes_essiv_key *essiv = key;
	const struct weft_cbc_params params = {
		.tier = weft_count_request(crypto_skcipher_alg(tfm))->tier,
		.key = variant == ESSIV ? &essiv->data : key,
		.iv_key = variant == ESSIV ? &essiv->sector : NULL,
		.decrypting = decrypting,
		.steals = variant == STEALING,
	};
	/* As the kernel does, it refuses a partial block after the whole ones. */
	size_t partial = params.steals ? 0 :
					 req->cryptlen % WEFT_AES_BLOCK_SIZE;
	int err;

	if (params.steals && req->cryptlen < WEFT_AES_BLOCK_SIZE)
		return -EINVAL;
	err = weft_cbc_crypt_sg(&params, req->iv, req->dst, req->src,
				req->cryptlen - partial,
				weft_yields(&req->base, req->cryptlen));
	return partial ? -EINVAL : err;
}

#define CBC_SKCIPHER(name, variant, key_type, set_key)          \
	static int name##_encrypt(struct skcipher_request *req) \
	{                                                       \
		return cbc_request(req, variant, false);        \
	}                                                       \
                                                                \
	static int name##_decrypt(struct skcipher_request *req) \
	{                                                       \
		return cbc_request(req, variant, true);         \
	}                                                       \
                                                                \
	const union weft_alg weft_##name##_alg = { \
		.skcipher = { \
			.base.cra_blocksize = WEFT_AES_BLOCK_SIZE, \
			.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(key_type), \
			.min_keysize = WEFT_AES_128_KEY_SIZE, \
			.max_keysize = WEFT_AES_256_KEY_SIZE, \
			.ivsize = WEFT_AES_BLOCK_SIZE, \
			.setkey = set_key, \
			.encrypt = name##_encrypt, \
			.decrypt = name##_decrypt, \
		}, \
	}

CBC_SKCIPHER(cbc, PLAIN, struct weft_aes_key, cbc_setkey);
CBC_SKCIPHER(cts, STEALING, struct weft_aes_key, cbc_setkey);
CBC_SKCIPHER(essiv, ESSIV, struct weft_aes_essiv_key, essiv_setkey);
