/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * One block in each quad, and so one row of the state in each vector. A set of
 * four vectors takes as long as its chain of dependencies, which makes this the
 * layout for a few blocks.
 */
#ifndef WEFT_STREAM_ROWS_H
#define WEFT_STREAM_ROWS_H

#include "stream/side-job.h"

static __always_inline void stream_store_rows(u8 *out, vec32 rows[4])
{
	unrolled_for(part, 4 / VEC_QUADS) {
		vec_transpose_quads(&rows[part * VEC_QUADS]);
		unrolled_for(block, VEC_QUADS)
			vec_store(out + block * WEFT_STREAM_BLOCK_SIZE +
					  part * VEC_BYTES,
				  rows[part * VEC_QUADS + block]);
	}
}

static __always_inline void stream_pin_rows(vec32 x[STREAM_WORDS], int sets)
{
	unrolled_for(i, STREAM_WORDS)
		if (i % 4 < sets)
			vec_pin_to(x[i], i);
}

/* Writes @sets * VEC_QUADS blocks of keystream. */
static __always_inline void stream_rows(const struct weft_stream_state *state,
					u8 *out, int sets, struct side_job job)
{
	u32 double_rounds = state->double_rounds;
	struct cipher_rows input = cipher_input_rows(state);
	vec32 x[STREAM_WORDS]; /* a set is a column of this */

	unrolled_for(set, sets)
		unrolled_for(row, 4)
			x[4 * row + set] =
				cipher_input_row(state->key, input, set, row);

	do {
		stream_pin_rows(x, sets);
		cipher_double_round(x, sets, job);
		stream_pin_rows(x, sets);
	} while (--double_rounds);
	job.finish(job.data);

	barrier();
	unrolled_for(set, sets) {
		vec32 rows[4];

		unrolled_for(row, 4)
			rows[row] =
				x[4 * row + set] +
				cipher_input_row(state->key, input, set, row);
		cipher_order_rows(rows);
		stream_store_rows(out + set * 4 * VEC_BYTES, rows);
	}
}

#endif /* WEFT_STREAM_ROWS_H */
