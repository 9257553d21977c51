/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-2 in general registers: the case of one lane. */
#ifndef WEFT_SHA2_ONE_LANE_H
#define WEFT_SHA2_ONE_LANE_H

#include "sha2/ring.h"
#include "sha2/round.h"

static __always_inline void all_rounds(hash_word v[8], const u8 *block)
{
	const hash_word *k = hidden_constants(0);
	hash_word w[16];

	unrolled_for(t, 16) {
		hash_word word = get_word(block + t * WORD_BYTES);

		sha2_round(v, ring_set(w, t, word) + k[t]);
	}
	do {
		k += 16;
		unrolled_for(t, 16)
			sha2_round(v, ring_renew(w, t) + k[t]);
	} while (k != round_constants + ROUNDS - 16);
}

static __always_inline void compress_blocks(BLOCKS_PARAMETERS(hash_word))
{
	const u8 *end = blocks + len;

	do {
		hash_word v[8];

		unrolled_for(i, 8)
			v[i] = from[i];
		all_rounds(v, blocks);
		/* Lest the compiler keep its own copy of from[]. */
		barrier();
		unrolled_for(i, 8)
			h[i] = from[i] + v[i];
		from = h;
		blocks += BLOCK_BYTES;
	} while (blocks != end);
}

#endif /* WEFT_SHA2_ONE_LANE_H */
