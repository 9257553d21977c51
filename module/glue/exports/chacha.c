// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/chacha.h> */
#include "chacha/chacha.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

static bool sizes_are_valid(enum weft_chacha_variant variant, size_t iv_len,
			    size_t key_len)
{
	if (key_len != WEFT_CHACHA_KEY_SIZE)
		return false;
	if (variant == WEFT_XCHACHA20 || variant == WEFT_XCHACHA12)
		return iv_len == WEFT_XCHACHA_IV_SIZE;
	return variant == WEFT_CHACHA20 && iv_len == WEFT_CHACHA_IV_SIZE;
}

int weft_chacha(enum weft_chacha_variant variant, u8 *dst, const u8 *src,
		size_t len, const u8 *iv, size_t iv_len, const u8 *key,
		size_t key_len)
{
	if (!sizes_are_valid(variant, iv_len, key_len) ||
	    !weft_can_crypt(dst, len, src, len, key, key_len))
		return -EINVAL;
	weft_chacha_crypt(weft_best_tier(CHACHA), variant, key, iv, dst, src,
			  len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_chacha);

#ifdef __KERNEL__
#include "scatter/chacha.h"
#include "scatter/sg-overlap.h"

int weft_chacha_sg(enum weft_chacha_variant variant, struct scatterlist *dst,
		   struct scatterlist *src, size_t len, const u8 *iv,
		   size_t iv_len, const u8 *key, size_t key_len)
{
	if (!sizes_are_valid(variant, iv_len, key_len) ||
	    !weft_sg_can_crypt(dst, len, src, len, key, key_len))
		return -EINVAL;
	return weft_chacha_crypt_sg(weft_best_tier(CHACHA), variant, key, iv,
				    dst, src, len, false);
}
EXPORT_SYMBOL_GPL(weft_chacha_sg);
#endif
