/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ChaCha with one block in each quad, and so one row of the state in each
 * vector. A set of four vectors takes as long as its chain of dependencies,
 * which makes this the layout for a few blocks.
 */
#ifndef WEFT_CHACHA_ROWS_H
#define WEFT_CHACHA_ROWS_H

#include "chacha/rounds.h"

/*
 * Lines up the diagonals as columns if @by is 1, and undoes that if it is 3.
 * Row b stays put: it is the last to be ready, and the first to be needed.
 */
static __always_inline void chacha_slant(vec32 x[CHACHA_WORDS], int n, int by)
{
	const struct chacha_quarter *quarters = chacha_columns;

	chacha_set(a, vec_rotate_words(x[q->a], 3 * by));
	chacha_set(d, vec_rotate_words(x[q->d], 2 * by));
	chacha_set(c, vec_rotate_words(x[q->c], by));
}

/* One load of all four words would stall on the stores that set them. */
static __always_inline vec32
chacha_last_row(const struct weft_chacha_state *state)
{
	vec32 words[4] = { vec_splat(state->counter),
			   vec_splat(state->nonce[0]),
			   vec_splat(state->nonce[1]),
			   vec_splat(state->nonce[2]) };

	unrolled_for(i, 4)
		vec_pin(words[i]);
	vec_transpose_words(words);
	return words[0];
}

static __always_inline vec32 chacha_input_row(const u8 *key, vec32 last_row,
					      int set, int row)
{
	const vec32 skip = vec_splat_quad((quad32){ set * VEC_QUADS });

	if (row == 0)
		return vec_load_quad(chacha_constants);
	if (row < 3)
		return vec_load_quad(key + 16 * (row - 1));
	return last_row + (vec_quad_numbers() + skip);
}

static __always_inline void chacha_store_rows(u8 *out, vec32 rows[4])
{
	unrolled_for(part, 4 / VEC_QUADS) {
		vec_transpose_quads(&rows[part * VEC_QUADS]);
		unrolled_for(block, VEC_QUADS)
			vec_store(out + block * WEFT_CHACHA_BLOCK_SIZE +
					  part * VEC_BYTES,
				  rows[part * VEC_QUADS + block]);
	}
}

static __always_inline void chacha_pin_rows(vec32 x[CHACHA_WORDS], int sets)
{
	unrolled_for(i, CHACHA_WORDS)
		if (i % 4 < sets)
			vec_pin_to(x[i], i);
}

/* Writes @sets * VEC_QUADS blocks of keystream. */
static __always_inline void chacha_rows(const struct weft_chacha_state *state,
					u8 *out, int sets,
					struct chacha_side_job job)
{
	u32 double_rounds = state->double_rounds;
	vec32 last_row = chacha_last_row(state);
	vec32 x[CHACHA_WORDS]; /* a set is a column of this */

	unrolled_for(set, sets)
		unrolled_for(row, 4)
			x[4 * row + set] = chacha_input_row(state->key,
							    last_row, set, row);

	do {
		chacha_pin_rows(x, sets);
		unrolled_for(round, 2) {
			chacha_run_side_job(job, 2 * round);
			chacha_mix(x, chacha_columns, sets, 16, 12);
			chacha_run_side_job(job, 2 * round + 1);
			chacha_mix(x, chacha_columns, sets, 8, 7);
			chacha_slant(x, sets, round ? 3 : 1);
		}
		chacha_pin_rows(x, sets);
	} while (--double_rounds);
	job.finish(job.data);

	barrier();
	unrolled_for(set, sets) {
		vec32 rows[4];

		unrolled_for(row, 4)
			rows[row] = x[4 * row + set] +
				    chacha_input_row(state->key, last_row, set,
						     row);
		chacha_store_rows(out + set * 4 * VEC_BYTES, rows);
	}
}

#endif /* WEFT_CHACHA_ROWS_H */
