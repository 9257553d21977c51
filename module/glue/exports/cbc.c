// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aes-cbc.h> */
#include "aes/cbc.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

int weft_aes_essiv_setkey(struct weft_aes_essiv_key *key, const u8 *bytes,
			  size_t len)
{
	if (!weft_aes_key_size_is_valid(len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_cbc_expand_essiv_key(weft_best_tier(CBC), weft_best_tier(SHA256),
				  key, bytes, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_essiv_setkey);

static __always_inline struct weft_cbc_params
params_of(const struct weft_aes_key *key, bool steals, bool decrypting)
{
	return (struct weft_cbc_params){ .tier = weft_best_tier(CBC),
					 .key = key,
					 .decrypting = decrypting,
					 .steals = steals };
}

static __always_inline struct weft_cbc_params
essiv_params(const struct weft_aes_essiv_key *key, bool decrypting)
{
	struct weft_cbc_params params =
		params_of(&key->data, false, decrypting);

	params.iv_key = &key->sector;
	return params;
}

static __always_inline int check_arguments(const struct weft_cbc_params *params,
					   size_t len, size_t iv_len)
{
	if (iv_len != BLOCK || (params->steals ? len < BLOCK : len % BLOCK))
		return -EINVAL;
	return weft_aes_is_set(&params->key->forward) ? 0 : -ENOKEY;
}

static __always_inline int crypt_flat(struct weft_cbc_params params, u8 *dst,
				      const u8 *src, size_t len, u8 *iv,
				      size_t iv_len)
{
	const struct weft_aes_key *key = params.key;
	int err = check_arguments(&params, len, iv_len);

	if (err)
		return err;
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)) ||
	    weft_overlap(iv, BLOCK, key, sizeof(*key)) ||
	    weft_overlap(dst, len, iv, BLOCK))
		return -EINVAL;
	weft_cbc_crypt(&params, iv, dst, src, len);
	return 0;
}

static __always_inline int crypt_sector(bool decrypting, u8 *dst, const u8 *src,
					size_t len, const u8 *sector,
					size_t sector_len,
					const struct weft_aes_essiv_key *key)
{
	const struct weft_cbc_params params = essiv_params(key, decrypting);
	int err = check_arguments(&params, len, sector_len);
	u8 iv[BLOCK] __no_auto_init;

	if (err)
		return err;
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	memcpy(iv, sector, BLOCK);
	weft_cbc_crypt(&params, iv, dst, src, len);
	memzero_explicit(iv, BLOCK);
	return 0;
}

int weft_aes_cbc_encrypt(u8 *dst, const u8 *src, size_t len, u8 *iv,
			 size_t iv_len, const struct weft_aes_key *key)
{
	return crypt_flat(params_of(key, false, false), dst, src, len, iv,
			  iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_encrypt);

int weft_aes_cbc_decrypt(u8 *dst, const u8 *src, size_t len, u8 *iv,
			 size_t iv_len, const struct weft_aes_key *key)
{
	return crypt_flat(params_of(key, false, true), dst, src, len, iv,
			  iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_decrypt);

int weft_aes_cts_encrypt(u8 *dst, const u8 *src, size_t len, u8 *iv,
			 size_t iv_len, const struct weft_aes_key *key)
{
	return crypt_flat(params_of(key, true, false), dst, src, len, iv,
			  iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cts_encrypt);

int weft_aes_cts_decrypt(u8 *dst, const u8 *src, size_t len, u8 *iv,
			 size_t iv_len, const struct weft_aes_key *key)
{
	return crypt_flat(params_of(key, true, true), dst, src, len, iv,
			  iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cts_decrypt);

int weft_aes_essiv_encrypt(u8 *dst, const u8 *src, size_t len, const u8 *sector,
			   size_t sector_len,
			   const struct weft_aes_essiv_key *key)
{
	return crypt_sector(false, dst, src, len, sector, sector_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_essiv_encrypt);

int weft_aes_essiv_decrypt(u8 *dst, const u8 *src, size_t len, const u8 *sector,
			   size_t sector_len,
			   const struct weft_aes_essiv_key *key)
{
	return crypt_sector(true, dst, src, len, sector, sector_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_essiv_decrypt);

#ifdef __KERNEL__
#include "scatter/cbc.h"
#include "scatter/sg-overlap.h"

static int crypt_sg(struct weft_cbc_params params, struct scatterlist *dst,
		    struct scatterlist *src, size_t len, u8 *iv, size_t iv_len)
{
	const struct weft_aes_key *key = params.key;
	int err = check_arguments(&params, len, iv_len);

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, len, src, len, key, sizeof(*key)) ||
	    weft_overlap(iv, BLOCK, key, sizeof(*key)) ||
	    !weft_sg_is_apart(dst, len, iv, BLOCK))
		return -EINVAL;
	return weft_cbc_crypt_sg(&params, iv, dst, src, len, false);
}

static int crypt_sector_sg(bool decrypting, struct scatterlist *dst,
			   struct scatterlist *src, size_t len,
			   const u8 *sector, size_t sector_len,
			   const struct weft_aes_essiv_key *key)
{
	const struct weft_cbc_params params = essiv_params(key, decrypting);
	int err = check_arguments(&params, len, sector_len);
	u8 iv[BLOCK] __no_auto_init;

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	memcpy(iv, sector, BLOCK);
	err = weft_cbc_crypt_sg(&params, iv, dst, src, len, false);
	memzero_explicit(iv, BLOCK);
	return err;
}

int weft_aes_cbc_encrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, u8 *iv, size_t iv_len,
			    const struct weft_aes_key *key)
{
	return crypt_sg(params_of(key, false, false), dst, src, len, iv,
			iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_encrypt_sg);

int weft_aes_cbc_decrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, u8 *iv, size_t iv_len,
			    const struct weft_aes_key *key)
{
	return crypt_sg(params_of(key, false, true), dst, src, len, iv, iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cbc_decrypt_sg);

int weft_aes_cts_encrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, u8 *iv, size_t iv_len,
			    const struct weft_aes_key *key)
{
	return crypt_sg(params_of(key, true, false), dst, src, len, iv, iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cts_encrypt_sg);

int weft_aes_cts_decrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, u8 *iv, size_t iv_len,
			    const struct weft_aes_key *key)
{
	return crypt_sg(params_of(key, true, true), dst, src, len, iv, iv_len);
}
EXPORT_SYMBOL_GPL(weft_aes_cts_decrypt_sg);

int weft_aes_essiv_encrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			      size_t len, const u8 *sector, size_t sector_len,
			      const struct weft_aes_essiv_key *key)
{
	return crypt_sector_sg(false, dst, src, len, sector, sector_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_essiv_encrypt_sg);

int weft_aes_essiv_decrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			      size_t len, const u8 *sector, size_t sector_len,
			      const struct weft_aes_essiv_key *key)
{
	return crypt_sector_sg(true, dst, src, len, sector, sector_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_essiv_decrypt_sg);
#endif
