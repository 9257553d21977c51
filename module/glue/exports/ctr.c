// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Counter mode, of <weft/aes.h> */
#include "aes/ctr.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"

static __always_inline int check_arguments(const u8 *counter,
					   size_t counter_len,
					   const struct weft_aes_key *key)
{
	if (counter_len != WEFT_AES_BLOCK_SIZE ||
	    weft_overlap(counter, counter_len, key, sizeof(*key)))
		return -EINVAL;
	return weft_aes_is_set(&key->forward) ? 0 : -ENOKEY;
}

int weft_aes_ctr(u8 *dst, const u8 *src, size_t len, u8 *counter,
		 size_t counter_len, const struct weft_aes_key *key)
{
	int err = check_arguments(counter, counter_len, key);

	if (err)
		return err;
	if (!weft_can_crypt(dst, len, src, len, key, sizeof(*key)) ||
	    weft_overlap(dst, len, counter, WEFT_AES_BLOCK_SIZE))
		return -EINVAL;

	weft_ctr_crypt(weft_best_tier(CTR), &key->forward, counter, dst, src,
		       len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_aes_ctr);

#ifdef __KERNEL__
#include "scatter/ctr.h"
#include "scatter/sg-overlap.h"

int weft_aes_ctr_sg(struct scatterlist *dst, struct scatterlist *src,
		    size_t len, u8 *counter, size_t counter_len,
		    const struct weft_aes_key *key)
{
	int err = check_arguments(counter, counter_len, key);
	u8 next[WEFT_AES_BLOCK_SIZE];

	if (err)
		return err;
	if (!weft_sg_can_crypt(dst, len, src, len, key, sizeof(*key)) ||
	    !weft_sg_is_apart(dst, len, counter, sizeof(next)))
		return -EINVAL;

	/* The caller's counter may lie in @src. */
	memcpy(next, counter, sizeof(next));
	err = weft_ctr_crypt_sg(weft_best_tier(CTR), &key->forward, next, dst,
				src, len, false);
	memcpy(counter, next, sizeof(next));
	return err;
}
EXPORT_SYMBOL_GPL(weft_aes_ctr_sg);
#endif
