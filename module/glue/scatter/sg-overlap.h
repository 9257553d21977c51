/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What overlap.h checks, for scatterlists. Each is false for a short list. */
#ifndef WEFT_SG_OVERLAP_H
#define WEFT_SG_OVERLAP_H

#include "overlap.h"
#include "walk.h"

/* Whether @other lies neither in the first @len bytes nor in their entries. */
bool weft_sg_is_apart(struct scatterlist *sg, size_t len, const void *other,
		      size_t other_len);

bool weft_can_crypt_scattered(struct scatterlist *dst, size_t dst_len,
			      struct scatterlist *src, size_t src_len,
			      const void *key, size_t key_len);

/* As weft_can_crypt(). Nor may the output land on either list's entries. */
static __always_inline bool weft_sg_can_crypt(struct scatterlist *dst,
					      size_t dst_len,
					      struct scatterlist *src,
					      size_t src_len, const void *key,
					      size_t key_len)
{
	const u8 *out;

	if (!weft_sg_is_flat(dst, dst_len) || !weft_sg_is_flat(src, src_len))
		return weft_can_crypt_scattered(dst, dst_len, src, src_len, key,
						key_len);

	out = sg_virt(dst);
	return weft_can_crypt(out, dst_len, sg_virt(src), src_len, key,
			      key_len) &&
	       !weft_overlap(out, dst_len, dst, sizeof(*dst)) &&
	       !weft_overlap(out, dst_len, src, sizeof(*src));
}

#endif /* WEFT_SG_OVERLAP_H */
