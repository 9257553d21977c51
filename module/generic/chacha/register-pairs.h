/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Two batches at once, with their states in 32 registers.
 *
 * Zen 5 has four vector units, and each step takes two cycles. So it runs eight
 * chains of dependencies in the time of one batch's four.
 */
#ifndef WEFT_CHACHA_REGISTER_PAIRS_H
#define WEFT_CHACHA_REGISTER_PAIRS_H

#include "chacha/rounds.h"
#include "stream/batch.h"

#define STREAM_RUN_BYTES (2 * STREAM_BATCH_BYTES)

/* Encrypts @len bytes: one pair of batches or more. */
static __always_inline void stream_runs(struct weft_stream_state *state,
					u8 *dst, const u8 *src, size_t len,
					vec32 (*waiting)[STREAM_WORDS])
{
	const u8 *end = src + len;

	do {
		u32 double_rounds = state->double_rounds;
		vec32 x[STREAM_WORDS], y[STREAM_WORDS];

		unrolled_for(i, STREAM_WORDS) {
			x[i] = stream_input(state, 0, i);
			vec_pin(x[i]);
			y[i] = stream_input(state, VEC_LANES, i);
			vec_pin(y[i]);
		}
		do {
			cipher_quarter_rounds(x, stream_columns, 4);
			cipher_quarter_rounds(y, stream_columns, 4);
			cipher_quarter_rounds(x, cipher_diagonals, 4);
			cipher_quarter_rounds(y, cipher_diagonals, 4);
		} while (--double_rounds);

		/* The output needs some registers of its own. */
		unrolled_for(i, STREAM_WORDS)
			(*waiting)[i] = y[i];
		keep_in_memory(*waiting);

		unrolled_for(batch, 2) {
			stream_output(state, batch ? *waiting : x, dst, src,
				      true);
			state->counter += VEC_LANES;
			dst += STREAM_BATCH_BYTES;
			src += STREAM_BATCH_BYTES;
		}
	} while (src != end);
}

#endif /* WEFT_CHACHA_REGISTER_PAIRS_H */
