/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Salsa's rounds (Bernstein, "Salsa20 specification"), as stream/words.h asks
 * for them.
 *
 * Each quarter round starts on the diagonal of the matrix. So x holds each
 * column turned until that word is on top:
 *
 *	 0  5 10 15
 *	 4  9 14  3
 *	 8 13  2  7
 *	12  1  6 11
 */
#ifndef WEFT_SALSA_ROUNDS_H
#define WEFT_SALSA_ROUNDS_H

#include "stream/side-job.h"

/* The specification's rows. */
static const struct quarter cipher_diagonals[4] = {
	{ { 0, 13, 10, 7 } },
	{ { 1, 14, 11, 4 } },
	{ { 2, 15, 8, 5 } },
	{ { 3, 12, 9, 6 } },
};

static __always_inline int cipher_place(int word)
{
	return (word + STREAM_WORDS - 4 * (word % 4)) % STREAM_WORDS;
}

/*
 * The matrix has the constants on its diagonal. Between them are half the key,
 * then the nonce and the two words of the counter, and then the other half.
 */
static __always_inline int cipher_source(int place)
{
	static const u8 source_of_word[STREAM_WORDS] = {
		0, 4, 5, 6, 7, 1, 14, 15, 12, 13, 2, 8, 9, 10, 11, 3,
	};

	return source_of_word[(place + 4 * (place % 4)) % STREAM_WORDS];
}

/* to ^= (y + z) <<< bits, in @n quarters, which hide each other's latency. */
static __always_inline void salsa_step(vec32 x[STREAM_WORDS],
				       const struct quarter *quarters, int n,
				       enum quarter_word to,
				       enum quarter_word y, enum quarter_word z,
				       int bits)
{
	unrolled_for(i, n) {
		const int *at = quarters[i].at;

		x[at[to]] ^= vec_rol32(x[at[y]] + x[at[z]], bits);
		vec_pin(x[at[to]]);
	}
}

static __always_inline void
cipher_quarter_rounds(vec32 x[STREAM_WORDS], const struct quarter *quarters,
		      int n)
{
	salsa_step(x, quarters, n, B, A, D, 7);
	salsa_step(x, quarters, n, C, B, A, 9);
	salsa_step(x, quarters, n, D, C, B, 13);
	salsa_step(x, quarters, n, A, D, C, 18);
}

#ifdef VEC_QUADS

/* The first row is the constants. */
struct cipher_rows {
	vec32 later[3];
};

static __always_inline struct cipher_rows
cipher_input_rows(const struct weft_stream_state *state)
{
	struct cipher_rows rows;

	unrolled_for(row, 3) {
		vec32 words[4];

		unrolled_for(i, 4)
			words[i] = stream_word(
				state, cipher_source(4 * (row + 1) + i));
		rows.later[row] = stream_row_of(words);
	}
	return rows;
}

static __always_inline vec32 cipher_input_row(const u8 *key,
					      struct cipher_rows rows, int set,
					      int row)
{
	if (row == 0)
		return vec_load_quad(stream_constants);
	if (cipher_source(4 * row) == STREAM_COUNTER)
		return stream_count_quads(rows.later[row - 1], set);
	return rows.later[row - 1];
}

/*
 * Transposes the matrix, so that its rows take the place of its columns. The
 * diagonal stays put: it is the last to be ready, and the first to be needed.
 */
static __always_inline void salsa_transpose(vec32 x[STREAM_WORDS], int n)
{
	stream_turn_row(x, n, B, 3);
	stream_turn_row(x, n, C, 2);
	stream_turn_row(x, n, D, 1);
	unrolled_for(i, n)
		swap(x[4 * B + i], x[4 * D + i]);
}

/* No core of Salsa's has a side job. */
static __always_inline void cipher_double_round(vec32 x[STREAM_WORDS], int sets,
						struct side_job job)
{
	unrolled_for(round, 2) {
		cipher_quarter_rounds(x, stream_columns, sets);
		salsa_transpose(x, sets);
	}
}

/*
 * Turns each column back: the odd ones by one row, and the last two by two. The
 * middle columns change places each time, which makes a shuffle one instruction
 * on x86. A plain blend would take AVX-512's masks.
 */
static __always_inline void cipher_order_rows(vec32 rows[4])
{
	vec32 part[4];

	unrolled_for(i, 4)
		part[i] = shuffle_words(rows[i], rows[(i + 3) % 4], 0, 2, Y(1),
					Y(3));
	unrolled_for(i, 4)
		rows[i] = shuffle_words(part[i], part[(i + 2) % 4], 0, 2, Y(1),
					Y(3));
}

#endif /* VEC_QUADS */
#endif /* WEFT_SALSA_ROUNDS_H */
