/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The compress() that merkle-damgard.h asks for, over compress_in_section(). */
#ifndef WEFT_HASH_SECTIONS_H
#define WEFT_HASH_SECTIONS_H

#include "dispatch/simd.h"

static __always_inline void compress(struct request *request, hash_word h[8],
				     const hash_word *from, const u8 *blocks,
				     size_t len)
{
	struct weft_simd *simd = &request->simd;

	do {
		size_t taken;

		weft_simd_reserve(simd, BLOCK_BYTES);
		taken = weft_simd_take(simd, len, BLOCK_BYTES);
		compress_in_section(request, h, from, blocks, taken);
		from = h;
		blocks += taken;
		len -= taken;
	} while (len);
}

#endif /* WEFT_HASH_SECTIONS_H */
