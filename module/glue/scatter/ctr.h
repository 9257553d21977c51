/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Counter mode over scatterlists. */
#ifndef WEFT_SCATTER_CTR_H
#define WEFT_SCATTER_CTR_H

#include "aes/ctr.h"
#include "walk.h"

/* Not inlined, so that the direct path does not carry its frame too. */
int weft_ctr_crypt_scattered(enum weft_tier tier,
			     const struct weft_aes_schedule *forward,
			     u8 *counter, struct scatterlist *dst,
			     struct scatterlist *src, size_t len, bool yields);

/* Returns 0, or -EINVAL for a list that is too short. */
static __always_inline int
weft_ctr_crypt_sg(enum weft_tier tier, const struct weft_aes_schedule *forward,
		  u8 *counter, struct scatterlist *dst, struct scatterlist *src,
		  size_t len, bool yields)
{
	if (yields || !weft_sg_is_flat(dst, len) || !weft_sg_is_flat(src, len))
		return weft_ctr_crypt_scattered(tier, forward, counter, dst,
						src, len, yields);

	weft_ctr_crypt(tier, forward, counter, sg_virt(dst), sg_virt(src), len);
	weft_flush_written(sg_virt(dst), len);
	return 0;
}

#endif /* WEFT_SCATTER_CTR_H */
