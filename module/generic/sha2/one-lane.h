/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 in general registers: the case of one lane. */
#ifndef WEFT_SHA2_ONE_LANE_H
#define WEFT_SHA2_ONE_LANE_H

#include "sha2/compress.h"

static __always_inline void compress_blocks(BLOCKS_PARAMETERS(hash_word))
{
	const u8 *end = blocks + len;

	do {
		hash_word v[8], w[16];

		unrolled_for(t, 16)
			set_word(w, t, get_word(blocks + t * WORD_BYTES));
		unrolled_for(i, 8)
			v[i] = from[i];
		all_rounds(v, w);
		/* Lest the compiler keep its own copy of from[]. */
		barrier();
		unrolled_for(i, 8)
			h[i] = from[i] + v[i];
		from = h;
		blocks += BLOCK_BYTES;
	} while (blocks != end);
}

#endif /* WEFT_SHA2_ONE_LANE_H */
