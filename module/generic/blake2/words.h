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

enum g_word {
	A,
	B,
	C,
	D
};

/* The Gs of a round from number @first on, which take each step together. */
struct in_step {
	blake2_word *v;
	const u8 *block;
	int round, first;
};

/* What the @i-th of them takes from a row: of a column, or of a diagonal. */
static __always_inline blake2_word *g_word(struct in_step s, int i,
					   enum g_word row)
{
	int g = s.first + i;

	return &s.v[4 * row + (g + g / 4 * row) % 4];
}

static __always_inline void set_word(blake2_word *word, blake2_word value)
{
	*word = value;
	scalar_pin(*word);
}

/* A step of its own only where registers allow, for CPUs that run in order. */
static __always_inline void stage_word(blake2_word *word, blake2_word value)
{
	*word = value;
	if (!PARKS_ROW_C)
		scalar_pin(*word);
}

/* to += x if @half is 0, or else y */
static __always_inline void g_add_message(struct in_step s, enum g_word to,
					  int half)
{
	blake2_word m[IN_STEP];

	unrolled_for(i, IN_STEP)
		stage_word(&m[i], blake2_message_word(s.block, s.round,
						      s.first + i, half));
	unrolled_for(i, IN_STEP)
		set_word(g_word(s, i, to), *g_word(s, i, to) + m[i]);
}

/* to += from */
static __always_inline void g_add(struct in_step s, enum g_word to,
				  enum g_word from)
{
	unrolled_for(i, IN_STEP)
		set_word(g_word(s, i, to),
			 *g_word(s, i, to) + *g_word(s, i, from));
}

/* to = (to ^ from) >>> bits */
static __always_inline void g_xor_rotate(struct in_step s, enum g_word to,
					 enum g_word from, int bits)
{
	unrolled_for(i, IN_STEP)
		stage_word(g_word(s, i, to),
			   *g_word(s, i, to) ^ *g_word(s, i, from));
	unrolled_for(i, IN_STEP)
		set_word(g_word(s, i, to), word_ror(*g_word(s, i, to), bits));
}

/* G (3.1). Row b is the last to be ready, so the message is added before it. */
static __always_inline void blake2_g(struct in_step s)
{
	g_add_message(s, A, 0);
	g_add(s, A, B);
	g_xor_rotate(s, D, A, BLAKE2_R1);
	g_add(s, C, D);
	g_xor_rotate(s, B, C, BLAKE2_R2);

	g_add_message(s, A, 1);
	g_add(s, A, B);
	g_xor_rotate(s, D, A, BLAKE2_R3);
	g_add(s, C, D);
	g_xor_rotate(s, B, C, BLAKE2_R4);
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
			blake2_g((struct in_step){ v, block, round,
						   group * IN_STEP });
		}
	}

	unrolled_for(i, 8) {
		bool is_parked = PARKS_ROW_C && (i == 2 || i == 3);

		h[i] ^= v[i] ^ (is_parked ? parked[i] : v[8 + i]);
	}
}

#endif /* WEFT_BLAKE2_WORDS_H */
