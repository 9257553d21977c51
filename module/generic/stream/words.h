/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The words of a block, in all their layouts.
 *
 * ChaCha and Salsa differ in their rounds and in the order of their words. The
 * layouts are written once over those, so a core includes its cipher's rounds.h
 * first. That keeps the state x so that the first round takes stream_columns,
 * and the counter is in the first of them. It supplies:
 *
 *	cipher_diagonals		the quarters of the second round
 *	cipher_quarter_rounds()		several quarter rounds, in step
 *	cipher_source(place)		the stream_word() that x[place] starts as
 *	cipher_place(word)		where x has that word of a block
 *
 * and for rows.h:
 *
 *	cipher_input_rows()		what is worth keeping of the input
 *	cipher_input_row()		one row of one set, from that
 *	cipher_double_round()		of all sets
 *	cipher_order_rows()		turns the rows of x into those of a block
 */
#ifndef WEFT_STREAM_WORDS_H
#define WEFT_STREAM_WORDS_H

#include "stream/state.h"
#include "vector/vec.h"

#define STREAM_WORDS 16
#define STREAM_COUNTER 12 /* its place among them */
#define STREAM_BATCH_BYTES WEFT_STREAM_BATCH_BYTES(VEC_BYTES)

/* The first row of the state. */
static const u8 stream_constants[] __aligned(16) = "expand 32-byte k";

/* The words of a quarter round, and so the rows of the state. */
enum quarter_word {
	A,
	B,
	C,
	D
};

/* Where in the state they are. */
struct quarter {
	int at[4];
};

static const struct quarter stream_columns[4] = {
	{ { 0, 4, 8, 12 } },
	{ { 1, 5, 9, 13 } },
	{ { 2, 6, 10, 14 } },
	{ { 3, 7, 11, 15 } },
};

/*
 * Word @i of ChaCha's input in every lane, with the counter as it stands.
 * Salsa's has the same words in another order.
 */
static __always_inline vec32 stream_word(const struct weft_stream_state *state,
					 int i)
{
	const u8 *constants = stream_constants;

	/*
	 * Loading a word again is cheaper than keeping it, which would spill.
	 */
	scalar_pin(constants);

	if (i < 4)
		return vec_splat_le32(constants + 4 * i);
	if (i < STREAM_COUNTER)
		return vec_splat_le32(state->key + 4 * (i - 4));
	if (i == STREAM_COUNTER)
		return vec_splat(state->counter);
	return vec_splat(state->nonce[i - 13]);
}

#ifdef VEC_QUADS
/* Puts four splats in each quad. One load would stall on narrower stores. */
static __always_inline vec32 stream_row_of(vec32 words[4])
{
	unrolled_for(i, 4)
		vec_pin(words[i]);
	vec_transpose_words(words);
	return words[0];
}

/* Turns each quad of one @row of @sets by that many words. */
static __always_inline void stream_turn_row(vec32 x[STREAM_WORDS], int sets,
					    enum quarter_word row, int by)
{
	unrolled_for(set, sets) {
		x[4 * row + set] = vec_rotate_words(x[4 * row + set], by);
		vec_pin(x[4 * row + set]);
	}
}

/* Numbers the blocks of a @set, in a @row whose first word is the counter. */
static __always_inline vec32 stream_count_quads(vec32 row, int set)
{
	const vec32 skip = vec_splat_quad((quad32){ set * VEC_QUADS });

	return row + (vec_quad_numbers() + skip);
}
#endif

#endif /* WEFT_STREAM_WORDS_H */
