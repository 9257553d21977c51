/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* XTS over scatterlists. */
#ifndef WEFT_SCATTER_XTS_H
#define WEFT_SCATTER_XTS_H

#include "aes/xts.h"
#include "walk.h"

/* Not inlined, so that the direct path does not carry its frame too. */
int weft_xts_crypt_scattered(enum weft_tier tier,
			     const struct weft_aes_xts_key *key,
			     bool decrypting, const u8 *iv,
			     struct scatterlist *dst, struct scatterlist *src,
			     size_t len, bool yields);

/* Returns 0, or -EINVAL for a list that is too short. */
static __always_inline int
weft_xts_crypt_sg(enum weft_tier tier, const struct weft_aes_xts_key *key,
		  bool decrypting, const u8 *iv, struct scatterlist *dst,
		  struct scatterlist *src, size_t len, bool yields)
{
	if (yields || !weft_sg_is_flat(dst, len) || !weft_sg_is_flat(src, len))
		return weft_xts_crypt_scattered(tier, key, decrypting, iv, dst,
						src, len, yields);

	if (decrypting)
		weft_xts_decrypt(tier, key, iv, sg_virt(dst), sg_virt(src),
				 len);
	else
		weft_xts_encrypt(tier, key, iv, sg_virt(dst), sg_virt(src),
				 len);
	weft_flush_written(sg_virt(dst), len);
	return 0;
}

#endif /* WEFT_SCATTER_XTS_H */
