/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Vectors of SHA-2's words, and the message schedule's functions of them. */
#ifndef WEFT_SHA2_WORDS_H
#define WEFT_SHA2_WORDS_H

#include "block-hash/sizes.h"
#include "vector/vec.h"

static __always_inline hash_word word_ror(hash_word x, int bits)
{
	return x >> bits | x << (WORD_BITS - bits);
}

/* A compiler that knew them would load them ahead of a loop, and spill them. */
static __always_inline const hash_word *hidden_constants(int t)
{
	const hash_word *k = &round_constants[t];

	scalar_pin(k);
	return k;
}

#ifdef VEC_QUADS
typedef hash_word vec_words __attribute__((vector_size(VEC_BYTES)));

static __always_inline vec_words words_ror(vec_words x, int bits)
{
	if (WORD_BITS == 32)
		return (vec_words)vec_rol32((vec32)x, 32 - bits);
	return (vec_words)vec_rol64((vec64)x, 64 - bits);
}

static __always_inline vec_words words_from_big_endian(vec32 x)
{
	static const vec8 swap32 =
		QUADS_OF(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
	static const vec8 swap64 =
		QUADS_OF(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);

	return (vec_words)vec_permute_bytes(x, WORD_BITS == 32 ? &swap32 :
								 &swap64);
}

/* Moves a window of 16 words, a quad to each vector, on by @words. */
static __always_inline void append_words(vec_words w[BLOCK_QUADS],
					 vec_words words)
{
	unrolled_for(i, BLOCK_QUADS - 1)
		w[i] = w[i + 1];
	w[BLOCK_QUADS - 1] = words;
}
#else
typedef hash_word vec_words;

#define words_ror word_ror
#endif

static __always_inline vec_words small_sigma(vec_words x, int a, int b, int c)
{
	return words_ror(x, a) ^ words_ror(x, b) ^ x >> c;
}

#define small_sigma0(x) small_sigma(x, SMALL_SIGMA0)
#define small_sigma1(x) small_sigma(x, SMALL_SIGMA1)

#endif /* WEFT_SHA2_WORDS_H */
