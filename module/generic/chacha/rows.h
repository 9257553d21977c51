/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ChaCha with one block in each quad, and so one row of the state in each vector.
 * A set of four vectors takes as long as its chain of dependencies, which makes
 * this the layout for a few blocks.
 */
#ifndef WEFT_CHACHA_ROWS_H
#define WEFT_CHACHA_ROWS_H

#include "chacha/rounds.h"

/* A fourth set would be as many blocks as a batch, which is faster. */
#define CHACHA_MAX_SETS 3

/*
 * Lines up the diagonals as columns if @by is 1, and undoes that if it is 3. Row
 * b stays put: it is the last to be ready, and the first to be needed.
 */
static __always_inline void chacha_slant(struct chacha_quarter *rows, int sets,
					 int by)
{
	unrolled_for(i, sets) {
		rows[i].a = vec_rotate_words(rows[i].a, 3 * by);
		rows[i].d = vec_rotate_words(rows[i].d, 2 * by);
		rows[i].c = vec_rotate_words(rows[i].c, by);
	}
}

/* One vector load would stall on the separate stores that set these words. */
static __always_inline vec32
chacha_last_row(const struct weft_chacha_state *state)
{
	u32 words[4] = { state->counter, state->nonce[0], state->nonce[1],
			 state->nonce[2] };

	unrolled_for(i, 4)
		OPTIMIZER_HIDE_VAR(words[i]);
	return vec_splat_quad((quad32){ words[0], words[1], words[2], words[3] });
}

static __always_inline struct chacha_quarter
chacha_input_rows(const u8 *key, vec32 last_row, int set)
{
	const vec32 skip = vec_splat_quad((quad32){ set * VEC_QUADS });

	return (struct chacha_quarter){
		.a = vec_load_quad(chacha_constants),
		.b = vec_load_quad(key),
		.c = vec_load_quad(key + 16),
		.d = last_row + (vec_quad_numbers() + skip),
	};
}

static __always_inline void chacha_store_rows(u8 *out, vec32 rows[4])
{
	unrolled_for(part, 4 / VEC_QUADS) {
		vec_transpose_quads(&rows[part * VEC_QUADS]);
		unrolled_for(block, VEC_QUADS)
			vec_store(out + block * WEFT_CHACHA_BLOCK_SIZE + part * VEC_BYTES,
				  rows[part * VEC_QUADS + block]);
	}
}

/* Writes @sets * VEC_QUADS blocks of keystream. */
static __always_inline void chacha_rows(const struct weft_chacha_state *state,
					u8 *out, int sets,
					struct chacha_side_job job)
{
	struct chacha_quarter x[CHACHA_MAX_SETS];
	u32 double_rounds = state->double_rounds;
	vec32 last_row = chacha_last_row(state);

	unrolled_for(i, sets)
		x[i] = chacha_input_rows(state->key, last_row, i);

	do {
		unrolled_for(round, 2) {
			chacha_mix(x, sets, 16, 12);
			chacha_run_side_job(job, 2 * round);
			chacha_mix(x, sets, 8, 7);
			chacha_slant(x, sets, round ? 3 : 1);
			chacha_run_side_job(job, 2 * round + 1);
		}
	} while (--double_rounds);
	job.finish(job.data);

	barrier();
	unrolled_for(i, sets) {
		struct chacha_quarter in = chacha_input_rows(state->key, last_row, i);
		vec32 rows[4] = { x[i].a + in.a, x[i].b + in.b, x[i].c + in.c,
				  x[i].d + in.d };

		chacha_store_rows(out + i * 4 * VEC_BYTES, rows);
	}
}

#endif /* WEFT_CHACHA_ROWS_H */
