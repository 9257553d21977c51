// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Single AES blocks as a cipher. */
#include "aes/aes.h"

#include "driver.h"

static struct weft_aes_key *key_of(struct crypto_tfm *tfm)
{
	return weft_aligned_ctx(crypto_tfm_ctx(tfm));
}

static int aes_setkey(struct crypto_tfm *tfm, const u8 *bytes, unsigned int len)
{
	struct weft_aes_key *key = key_of(tfm);

	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_aes_expand_key(weft_driver_of(tfm->__crt_alg)->tier, &key->forward,
			    &key->inverse, bytes, len);
	return 0;
}

static void aes_request(struct crypto_tfm *tfm, bool decrypting, u8 *dst,
			const u8 *src)
{
	enum weft_tier tier = weft_count_request(tfm->__crt_alg)->tier;
	const struct weft_aes_key *key = key_of(tfm);

	/* This interface neither checks for a key nor has errors. */
	if (weft_aes_is_set(&key->forward))
		weft_aes_crypt_block(tier, key, decrypting, dst, src);
	else
		memset(dst, 0, WEFT_AES_BLOCK_SIZE);
}

static void aes_encrypt_request(struct crypto_tfm *tfm, u8 *dst, const u8 *src)
{
	aes_request(tfm, false, dst, src);
}

static void aes_decrypt_request(struct crypto_tfm *tfm, u8 *dst, const u8 *src)
{
	aes_request(tfm, true, dst, src);
}

const union weft_alg weft_aes_alg = {
	.cipher = {
		.cra_flags = CRYPTO_ALG_TYPE_CIPHER,
		.cra_blocksize = WEFT_AES_BLOCK_SIZE,
		.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE(struct weft_aes_key),
		.cra_cipher = {
			.cia_min_keysize = WEFT_AES_128_KEY_SIZE,
			.cia_max_keysize = WEFT_AES_256_KEY_SIZE,
			.cia_setkey = aes_setkey,
			.cia_encrypt = aes_encrypt_request,
			.cia_decrypt = aes_decrypt_request,
		},
	},
};
