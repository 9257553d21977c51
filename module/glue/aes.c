// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Single AES blocks as a cipher, and as <weft/aes.h>. */
#include "aes/aes.h"

#include <linux/export.h>

#include "aes-key.h"
#include "driver.h"
#include "overlap.h"
#include "policy/selection.h"

static int set_key(enum weft_tier tier, struct weft_aes_key *key,
		   const u8 *bytes, size_t len)
{
	if (!weft_aes_key_size_is_valid(len))
		return -EINVAL;
	weft_aes_expand_key(tier, &key->forward, &key->inverse, bytes, len);
	return 0;
}

static int crypt_block(enum weft_tier tier, const struct weft_aes_key *key,
		       bool decrypting, u8 *dst, const u8 *src, size_t len)
{
	if (len != WEFT_AES_BLOCK_SIZE)
		return -EINVAL;
	if (!weft_aes_is_set(&key->forward))
		return -ENOKEY;
	weft_aes_crypt_block(tier, key, decrypting, dst, src);
	return 0;
}

static struct weft_aes_key *key_of(struct crypto_tfm *tfm)
{
	return weft_aligned_ctx(crypto_tfm_ctx(tfm));
}

static int aes_setkey(struct crypto_tfm *tfm, const u8 *bytes, unsigned int len)
{
	return set_key(weft_driver_of(tfm->__crt_alg)->tier, key_of(tfm), bytes,
		       len);
}

static void aes_request(struct crypto_tfm *tfm, bool decrypting, u8 *dst,
			const u8 *src)
{
	/* This interface neither checks for a key nor has errors. */
	if (crypt_block(weft_serve(tfm->__crt_alg)->tier, key_of(tfm),
			decrypting, dst, src, WEFT_AES_BLOCK_SIZE))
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

int weft_aes_setkey(struct weft_aes_key *key, const u8 *bytes, size_t len)
{
	if (weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	return set_key(weft_best_tier(AES), key, bytes, len);
}
EXPORT_SYMBOL_GPL(weft_aes_setkey);

static __always_inline int crypt_exported(const struct weft_aes_key *key,
					  bool decrypting, u8 *dst,
					  const u8 *src, size_t len)
{
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	return crypt_block(weft_best_tier(AES), key, decrypting, dst, src, len);
}

int weft_aes_encrypt(u8 *dst, const u8 *src, size_t len,
		     const struct weft_aes_key *key)
{
	return crypt_exported(key, false, dst, src, len);
}
EXPORT_SYMBOL_GPL(weft_aes_encrypt);

int weft_aes_decrypt(u8 *dst, const u8 *src, size_t len,
		     const struct weft_aes_key *key)
{
	return crypt_exported(key, true, dst, src, len);
}
EXPORT_SYMBOL_GPL(weft_aes_decrypt);
