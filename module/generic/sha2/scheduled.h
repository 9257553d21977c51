/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * SHA-2 with scalar rounds and a vectorised message schedule. Each quad works
 * on a block of its own. The schedule runs between the rounds of the first
 * block, and the second block finds its words ready.
 */
#ifndef WEFT_SHA2_SCHEDULED_H
#define WEFT_SHA2_SCHEDULED_H

#include "sha2/round.h"

static_assert(ROUNDS * WORD_BYTES * VEC_QUADS <= SCHEDULE_BYTES);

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

/* The words that follow the 16 in the ring @w, whose oldest are in w[@i]. */
static __always_inline vec_words next_words(const vec_words w[BLOCK_QUADS],
					    int i)
{
	vec_words back15 = one_word_on(w[i], w[(i + 1) % BLOCK_QUADS]);
	vec_words back7 =
		one_word_on(w[(i + BLOCK_QUADS / 2) % BLOCK_QUADS],
			    w[(i + BLOCK_QUADS / 2 + 1) % BLOCK_QUADS]);

	return add_sigma1(w[i] + back7 + small_sigma0(back15),
			  w[(i + BLOCK_QUADS - 1) % BLOCK_QUADS]);
}

/* Stores K + W for the rounds from @k on, where the scalar code can load it. */
static __always_inline void hand_over(vec_words *to, const hash_word *k,
				      vec_words words)
{
	*to = words + (vec_words)vec_load_quad(k);
	keep_in_memory(*to);
}

/* @words is in the block's quad of the first vector that @count rounds use. */
static __always_inline void rounds(hash_word v[8], const hash_word *words,
				   int count)
{
	unrolled_for(t, count)
		sha2_round(v, words[t / QUAD_WORDS * QUAD_WORDS * VEC_QUADS +
				    t % QUAD_WORDS]);
}

/* Schedules a block in each quad, and runs all but 16 rounds of the first. */
static __always_inline void schedule_and_start(hash_word v[8],
					       vec_words *schedule,
					       const u8 *first, const u8 *second)
{
	const hash_word *k = round_constants;
	vec_words w[BLOCK_QUADS];

	unrolled_for(i, BLOCK_QUADS) {
		const u8 *quads[] = { first + 16 * i, second + 16 * i };

		w[i] = words_from_big_endian(vec_gather_quads(quads));
		hand_over(&schedule[i], k + i * QUAD_WORDS, w[i]);
	}
	for (k += 16; k < round_constants + ROUNDS; k += 16) {
		unrolled_for(i, BLOCK_QUADS) {
			w[i] = next_words(w, i);
			hand_over(&schedule[BLOCK_QUADS + i],
				  k + i * QUAD_WORDS, w[i]);
			rounds(v, (hash_word *)&schedule[i], QUAD_WORDS);
		}
		schedule += BLOCK_QUADS;
	}
}

/* Runs the rounds from @first on of the block in @quad, and adds up. */
static __always_inline void finish_block(hash_word h[8], hash_word v[8],
					 const hash_word *schedule, int quad,
					 int first)
{
	const hash_word *words = schedule + quad * QUAD_WORDS;
	const hash_word *end = words + ROUNDS * VEC_QUADS;

	for (words += first * VEC_QUADS; words != end; words += 8 * VEC_QUADS)
		rounds(v, words, 8);
	unrolled_for(i, 8)
		h[i] = v[i] += h[i];
}

static __always_inline void compress_blocks(BLOCKS_PARAMETERS(hash_word))
{
	/* The rounds need every register, and these only between blocks. */
	struct {
		hash_word *h;
		const u8 *next, *end;
		void *schedule;
	} cold = { h, blocks, blocks + len, scratch };
	hash_word v[8];

	unrolled_for(i, 8)
		v[i] = h[i];
	do {
		const u8 *first = cold.next, *second = first + BLOCK_BYTES;

		/* An odd block is scheduled twice. */
		schedule_and_start(v, cold.schedule, first,
				   second == cold.end ? first : second);
		unrolled_for(quad, VEC_QUADS) {
			keep_in_memory(cold);
			finish_block(cold.h, v, cold.schedule, quad,
				     quad ? 0 : ROUNDS - 16);
			keep_in_memory(cold);
			cold.next += BLOCK_BYTES;
			if (cold.next == cold.end)
				return;
		}
	} while (true);
}

#endif /* WEFT_SHA2_SCHEDULED_H */
