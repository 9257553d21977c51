/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Two batches at once, with their states in memory.
 *
 * One batch has four chains of dependencies, which leave a third of Zen 3's
 * vector units idle. A second fills some of that, and its loads and stores run
 * on other units.
 */
#ifndef WEFT_STREAM_MEMORY_PAIRS_H
#define WEFT_STREAM_MEMORY_PAIRS_H

#include "stream/batch.h"

#define STREAM_RUN_BYTES (2 * STREAM_BATCH_BYTES)

static_assert(VEC_BYTES < WEFT_MAX_VEC_BYTES,
	      "the scratch space is too small for a pair");

struct stream_pair {
	vec32 x[2][STREAM_WORDS];
};

static __always_inline void stream_pair_round(struct stream_pair *pair,
					      const struct quarter *quarters)
{
	unrolled_for(batch, 2) {
		unrolled_for(half, 2) {
			vec32 x[STREAM_WORDS];

			unrolled_for(i, 2) {
				const struct quarter *q =
					&quarters[2 * half + i];

				x[q->at[A]] = pair->x[batch][q->at[A]];
				x[q->at[B]] = pair->x[batch][q->at[B]];
				x[q->at[C]] = pair->x[batch][q->at[C]];
				x[q->at[D]] = pair->x[batch][q->at[D]];
			}
			cipher_quarter_rounds(x, &quarters[2 * half], 2);
			unrolled_for(i, 2) {
				const struct quarter *q =
					&quarters[2 * half + i];

				pair->x[batch][q->at[A]] = x[q->at[A]];
				pair->x[batch][q->at[D]] = x[q->at[D]];
				pair->x[batch][q->at[C]] = x[q->at[C]];
				pair->x[batch][q->at[B]] = x[q->at[B]];
			}
			keep_in_memory(*pair);
		}
	}
}

/* Encrypts @len bytes: one pair of batches or more. */
static __always_inline void stream_runs(struct weft_stream_state *state,
					u8 *dst, const u8 *src, size_t len,
					struct stream_pair *pair)
{
	const u8 *end = src + len;
	u32 first_round[STREAM_WORDS];
	vec32 x[STREAM_WORDS];

	/* Without the counter, three columns start every block alike. */
	unrolled_for(column, 3) {
		unrolled_for(row, 4)
			x[4 * row + column + 1] =
				stream_input(state, 0, 4 * row + column + 1);
	}
	cipher_quarter_rounds(x, &stream_columns[1], 3);
	unrolled_for(i, STREAM_WORDS)
		if (i % 4)
			first_round[i] = vec_first_lane(x[i]);

	do {
		u32 double_rounds = state->double_rounds;

		keep_in_memory(first_round);
		unrolled_for(batch, 2) {
			unrolled_for(row, 4)
				x[4 * row] = stream_input(
					state, batch * VEC_LANES, 4 * row);
			cipher_quarter_rounds(x, stream_columns, 1);
			unrolled_for(row, 4)
				pair->x[batch][4 * row] = x[4 * row];
		}
		unrolled_for(i, STREAM_WORDS)
			if (i % 4)
				pair->x[1][i] = pair->x[0][i] =
					vec_splat(first_round[i]);
		keep_in_memory(*pair);

		for (;;) {
			stream_pair_round(pair, cipher_diagonals);
			if (!--double_rounds)
				break;
			stream_pair_round(pair, stream_columns);
		}

		unrolled_for(batch, 2) {
			stream_output(state, pair->x[batch], dst, src, true);
			state->counter += VEC_LANES;
			dst += STREAM_BATCH_BYTES;
			src += STREAM_BATCH_BYTES;
		}
	} while (src != end);
}

#endif /* WEFT_STREAM_MEMORY_PAIRS_H */
