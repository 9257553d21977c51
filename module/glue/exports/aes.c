// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Single blocks, of <weft/aes.h> */
#include "aes/aes.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

int weft_aes_setkey(struct weft_aes_key *key, const u8 *bytes, size_t len)
{
	if (!weft_aes_key_size_is_valid(len) ||
	    weft_overlap(key, sizeof(*key), bytes, len))
		return -EINVAL;
	weft_aes_expand_key(weft_best_tier(AES), &key->forward, &key->inverse,
			    bytes, len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_setkey);

static __always_inline int crypt_block(const struct weft_aes_key *key,
				       bool decrypting, u8 *dst, const u8 *src,
				       size_t len)
{
	if (len != WEFT_AES_BLOCK_SIZE ||
	    !weft_can_crypt(dst, len, src, len, key, sizeof(*key)))
		return -EINVAL;
	if (!weft_aes_is_set(&key->forward))
		return -ENOKEY;
	weft_aes_crypt_block(weft_best_tier(AES), key, decrypting, dst, src);
	return 0;
}

int weft_aes_encrypt(u8 *dst, const u8 *src, size_t len,
		     const struct weft_aes_key *key)
{
	return crypt_block(key, false, dst, src, len);
}
EXPORT_SYMBOL_GPL(weft_aes_encrypt);

int weft_aes_decrypt(u8 *dst, const u8 *src, size_t len,
		     const struct weft_aes_key *key)
{
	return crypt_block(key, true, dst, src, len);
}
EXPORT_SYMBOL_GPL(weft_aes_decrypt);
