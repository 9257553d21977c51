/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The message schedule as a ring of 16 words, in each lane of a vector. */
#ifndef WEFT_SHA2_RING_H
#define WEFT_SHA2_RING_H

#include "sha2/words.h"

#define RING_IS_IN_MEMORY (VEC_REGISTERS == 16)

/* Left to spill by itself, a compiler makes several copies. */
static __always_inline vec_words ring_set(vec_words w[16], int t,
					  vec_words word)
{
	w[t] = word;
	if (RING_IS_IN_MEMORY)
		keep_in_memory(w[t]);
	return word;
}

/* Replaces word @t by that of 16 rounds later, and returns it. */
static __always_inline vec_words ring_renew(vec_words w[16], int t)
{
	vec_words sigma1 = small_sigma1(w[(t + 14) % 16]);
	vec_words sigma0 = small_sigma0(w[(t + 1) % 16]);

	return ring_set(w, t, sigma1 + w[(t + 9) % 16] + sigma0 + w[t]);
}

#endif /* WEFT_SHA2_RING_H */
