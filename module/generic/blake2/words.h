/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* BLAKE2's F (RFC 7693, 3.2), with a word in each general register. */
#ifndef WEFT_BLAKE2_WORDS_H
#define WEFT_BLAKE2_WORDS_H

#include "blake2/schedule.h"
#include "vector/vec.h"

typedef blake2_word blake2_vec;

/*
 * With 16 registers, two words of row c wait in memory. Four Gs in a row need
 * only one pair of them, so the pairs trade places just twice in a round.
 */
#define PARKS_ROW_C (SCALAR_REGISTERS <= 16)

/* How many Gs go in step, to hide each other's latency. */
#define IN_STEP (PARKS_ROW_C ? 2 : 4)

static __always_inline blake2_word word_ror(blake2_word x, int bits)
{
	return x >> bits | x << (BLAKE2_BITS - bits);
}

/* The word that G number g takes from a row: of a column, or of a diagonal. */
#define OF_ROW(row) v[4 * (row) + (g + g / 4 * (row)) % 4]
#define A OF_ROW(0)
#define B OF_ROW(1)
#define C OF_ROW(2)
#define D OF_ROW(3)

/* Sets a word in each of the Gs that go in step. In @value, g is the G. */
#define blake2_step(word, value, pin)     \
	unrolled_for(i, IN_STEP) {        \
		int g = first + i;        \
                                          \
		word = (value);           \
		if (pin)                  \
			scalar_pin(word); \
	}

#define blake2_set(word, value) blake2_step(word, value, true)

/* A step of its own only where registers allow, for CPUs that run in order. */
#define blake2_stage(word, value) blake2_step(word, value, !PARKS_ROW_C)

/* Row b is the last to be ready, so the message is added before it. */
static __always_inline void blake2_gs(blake2_word v[16], const u8 *block,
				      int round, int first)
{
	blake2_word m[8];

	unrolled_for(half, 2) {
		blake2_stage(m[g], blake2_message_word(block, round, g, half));
		blake2_set(A, A + m[g]);
		blake2_set(A, A + B);
		blake2_stage(D, D ^ A);
		blake2_set(D, word_ror(D, blake2_d_rotation(half)));
		blake2_set(C, C + D);
		blake2_stage(B, B ^ C);
		blake2_set(B, word_ror(B, blake2_b_rotation(half)));
	}
}

/* Parks words @leaving and @leaving + 1 of row @c, and fetches the others. */
static __always_inline void trade_pairs(blake2_word c[4],
					blake2_word (*parked)[4], int leaving)
{
	unrolled_for(i, 2) {
		(*parked)[leaving + i] = c[leaving + i];
		keep_in_memory(*parked);
		c[2 - leaving + i] = (*parked)[2 - leaving + i];
	}
}

static __always_inline void blake2_f(blake2_word h[8], const u8 *block,
				     const blake2_word tweak[4])
{
	blake2_word v[16], parked[4];

	unrolled_for(i, 4) {
		v[i] = h[i];
		v[4 + i] = h[4 + i];
		v[8 + i] = parked[i] = blake2_iv(i);
		v[12 + i] = blake2_iv(4 + i) ^ tweak[i];
	}

	unrolled_for(round, BLAKE2_ROUNDS) {
		blake2_forget_message(block);
		unrolled_for(group, 8 / IN_STEP) {
			if (PARKS_ROW_C && group % 2)
				trade_pairs(&v[8], &parked, group - 1);
			blake2_gs(v, block, round, group * IN_STEP);
		}
	}

	unrolled_for(i, 8) {
		bool is_parked = PARKS_ROW_C && (i == 2 || i == 3);

		h[i] ^= v[i] ^ (is_parked ? parked[i] : v[8 + i]);
	}
}

#endif /* WEFT_BLAKE2_WORDS_H */
