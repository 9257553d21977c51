/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * SHA-2's message schedule in vectors, with a block to each quad. It stores
 * K + W a vector at a time, for scalar rounds to load.
 */
#ifndef WEFT_SHA2_SCHEDULE_H
#define WEFT_SHA2_SCHEDULE_H

#include "sha2/words.h"

/* Where the schedule has got to. It stays in memory, for want of registers. */
struct cursor {
	const hash_word *k;
	vec_words *out;
};

/* In each quad, the words of @x but the first, and then the first of @y. */
static __always_inline vec_words one_word_on(vec_words x, vec_words y)
{
	return (vec_words)vec_bytes_from((vec32)x, (vec32)y, WORD_BYTES);
}

#if WORD_BITS == 32
/*
 * sigma1 of a word that fills both halves of 64 bits, in the low half. A shift
 * of such a pair is a rotation.
 */
static __always_inline vec32 sigma1_of_pairs(vec32 x, int a, int b, int c)
{
	return (vec32)((vec64)x >> a ^ (vec64)x >> b) ^ x >> c;
}

#define NO_WORD ZERO_BYTE, ZERO_BYTE, ZERO_BYTE, ZERO_BYTE

/* The last two of four words depend on the first two. */
static __always_inline vec32 add_sigma1(vec32 sum, vec32 before)
{
	static const vec8 to_first_two =
		QUADS_OF(0, 1, 2, 3, 8, 9, 10, 11, NO_WORD, NO_WORD);
	static const vec8 to_last_two =
		QUADS_OF(NO_WORD, NO_WORD, 0, 1, 2, 3, 8, 9, 10, 11);
	vec32 pairs = shuffle_words(before, before, 2, 2, 3, 3);

	sum += vec_permute_bytes(sigma1_of_pairs(pairs, SMALL_SIGMA1),
				 &to_first_two);
	pairs = shuffle_words(sum, sum, 0, 0, 1, 1);
	return sum + vec_permute_bytes(sigma1_of_pairs(pairs, SMALL_SIGMA1),
				       &to_last_two);
}
#else
static __always_inline vec64 add_sigma1(vec64 sum, vec64 before)
{
	return sum + small_sigma1(before);
}
#endif

/* Stores the vector that lies @i past the cursor, and appends it to @w. */
static __always_inline void schedule_put(vec_words w[BLOCK_QUADS],
					 struct cursor *at, int i,
					 vec_words words)
{
	append_words(w, words);
	at->out[i] = words + (vec_words)vec_load_quad(at->k + i * QUAD_WORDS);
	barrier();
}

static __always_inline void schedule_advance(struct cursor *at, int vectors)
{
	at->k += vectors * QUAD_WORDS;
	at->out += vectors;
	barrier();
}

/* Starts on the blocks at @first and, if there is a quad for it, @second. */
static __always_inline void schedule_start(vec_words w[BLOCK_QUADS],
					   struct cursor *at, void *out,
					   const u8 *first, const u8 *second)
{
	struct cursor start = { hidden_constants(0), out };

	unrolled_for(i, BLOCK_QUADS) {
		const u8 *quads[] = { first + 16 * i, second + 16 * i };

		schedule_put(w, &start, i,
			     words_from_big_endian(vec_gather_quads(quads)));
	}
	schedule_advance(&start, BLOCK_QUADS);
	*at = start;
}

static __always_inline bool schedule_is_whole(const struct cursor *at)
{
	return at->k == round_constants + ROUNDS;
}

/* The words after those in @w take two steps, so that rounds can go between. */
static __always_inline vec_words next_words_begun(vec_words w[BLOCK_QUADS])
{
	const vec_words *later = w + BLOCK_QUADS / 2;
	vec_words sum;

	/* Or one_word_on() of it is kept from when it was later[0]. */
	vec_pin(w[0]);
	sum = w[0] + small_sigma0(one_word_on(w[0], w[1])) +
	      one_word_on(later[0], later[1]);

	vec_pin(sum);
	return sum;
}

static __always_inline vec_words next_words(const vec_words w[BLOCK_QUADS],
					    vec_words begun)
{
	return add_sigma1(begun, w[BLOCK_QUADS - 1]);
}

#endif /* WEFT_SHA2_SCHEDULE_H */
