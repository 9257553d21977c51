/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ChaCha over scatterlists. */
#ifndef WEFT_SCATTER_CHACHA_H
#define WEFT_SCATTER_CHACHA_H

#include "chacha/chacha.h"
#include "walk.h"

/* Not inlined, so that the direct path does not carry its frame too. */
int weft_chacha_crypt_scattered(enum weft_tier tier,
				enum weft_chacha_variant variant, const u8 *key,
				const u8 *iv, struct scatterlist *dst,
				struct scatterlist *src, size_t len,
				bool yields);

/* Returns 0, or -EINVAL for a list that is too short. */
static __always_inline int
weft_chacha_crypt_sg(enum weft_tier tier, enum weft_chacha_variant variant,
		     const u8 *key, const u8 *iv, struct scatterlist *dst,
		     struct scatterlist *src, size_t len, bool yields)
{
	if (yields || !weft_sg_is_flat(dst, len) || !weft_sg_is_flat(src, len))
		return weft_chacha_crypt_scattered(tier, variant, key, iv, dst,
						   src, len, yields);

	weft_chacha_crypt(tier, variant, key, iv, sg_virt(dst), sg_virt(src),
			  len);
	weft_flush_written(sg_virt(dst), len);
	return 0;
}

#endif /* WEFT_SCATTER_CHACHA_H */
