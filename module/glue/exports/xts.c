// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/aes-xts.h> */
#include "aes/xts.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

int weft_aes_xts_setkey(struct weft_aes_xts_key *key, const u8 *bytes,
			size_t len)
{
	if (!weft_xts_key_size_is_valid(len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_xts_expand_key(weft_best_tier(XTS), key, bytes, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_xts_setkey);

static int check_arguments(size_t len, size_t tweak_len,
			   const struct weft_aes_xts_key *key)
{
	if (len < WEFT_AES_BLOCK_SIZE || tweak_len != WEFT_AES_BLOCK_SIZE)
		return -EINVAL;
	return weft_aes_is_set(&key->tweak) ? 0 : -ENOKEY;
}

static __always_inline int check_flat(const u8 *dst, const u8 *src, size_t len,
				      size_t tweak_len,
				      const struct weft_aes_xts_key *key)
{
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	return check_arguments(len, tweak_len, key);
}

int weft_aes_xts_encrypt(u8 *dst, const u8 *src, size_t len, const u8 *tweak,
			 size_t tweak_len, const struct weft_aes_xts_key *key)
{
	int err = check_flat(dst, src, len, tweak_len, key);

	if (!err)
		weft_xts_encrypt(weft_best_tier(XTS), key, tweak, dst, src,
				 len);
	return err;
}
EXPORT_SYMBOL_GPL(weft_aes_xts_encrypt);

int weft_aes_xts_decrypt(u8 *dst, const u8 *src, size_t len, const u8 *tweak,
			 size_t tweak_len, const struct weft_aes_xts_key *key)
{
	int err = check_flat(dst, src, len, tweak_len, key);

	if (!err)
		weft_xts_decrypt(weft_best_tier(XTS), key, tweak, dst, src,
				 len);
	return err;
}
EXPORT_SYMBOL_GPL(weft_aes_xts_decrypt);

#ifdef __KERNEL__
#include "scatter/xts.h"
#include "scatter/sg-overlap.h"

static int crypt_exported_sg(bool decrypting, struct scatterlist *dst,
			     struct scatterlist *src, size_t len,
			     const u8 *tweak, size_t tweak_len,
			     const struct weft_aes_xts_key *key)
{
	int err = check_arguments(len, tweak_len, key);

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	return weft_xts_crypt_sg(weft_best_tier(XTS), key, decrypting, tweak,
				 dst, src, len, false);
}

int weft_aes_xts_encrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, const u8 *tweak, size_t tweak_len,
			    const struct weft_aes_xts_key *key)
{
	return crypt_exported_sg(false, dst, src, len, tweak, tweak_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_xts_encrypt_sg);

int weft_aes_xts_decrypt_sg(struct scatterlist *dst, struct scatterlist *src,
			    size_t len, const u8 *tweak, size_t tweak_len,
			    const struct weft_aes_xts_key *key)
{
	return crypt_exported_sg(true, dst, src, len, tweak, tweak_len, key);
}
EXPORT_SYMBOL_GPL(weft_aes_xts_decrypt_sg);
#endif
