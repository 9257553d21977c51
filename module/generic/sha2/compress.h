/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* All the rounds of a block in each lane, with a word of schedule for each. */
#ifndef WEFT_SHA2_COMPRESS_H
#define WEFT_SHA2_COMPRESS_H

#define ROUNDS_IN_LANES
#include "sha2/round.h"

/* Left to spill by itself, a compiler makes several copies. */
static __always_inline void set_word(vec_words w[16], int t, vec_words word)
{
	w[t] = word;
	if (VEC_REGISTERS == 16)
		keep_in_memory(w[t]);
}

/* @w starts as the block, and always has the next 16 rounds' words. */
static __always_inline void all_rounds(vec_words v[8], vec_words w[16])
{
	const hash_word *k = round_constants;

	do {
		unrolled_for(t, 16) {
			sha2_round(v, w[t] + k[t]);
			set_word(w, t,
				 small_sigma1(w[(t + 14) % 16]) +
					 w[(t + 9) % 16] +
					 small_sigma0(w[(t + 1) % 16]) + w[t]);
		}
		k += 16;
	} while (k != round_constants + ROUNDS - 16);

	/* Or the last constants are built from immediates, and spilled. */
	scalar_pin(k);
	unrolled_for(t, 16)
		sha2_round(v, w[t] + k[t]);
}

#endif /* WEFT_SHA2_COMPRESS_H */
