/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A batch, and beside it one more block in general registers, whose units the
 * vectors leave idle. A run of them makes up whole batches again.
 */
#ifndef WEFT_CHACHA_SCALAR_BLOCK_H
#define WEFT_CHACHA_SCALAR_BLOCK_H

#include "chacha/rounds.h"
#include "stream/batch.h"

#define BATCH_AND_BLOCK_BYTES (STREAM_BATCH_BYTES + WEFT_STREAM_BLOCK_SIZE)
#define STREAM_RUN_BYTES (VEC_LANES * BATCH_AND_BLOCK_BYTES)

static __always_inline u32
scalar_block_input(const struct weft_stream_state *state, int i)
{
	if (i < 4)
		return get_unaligned_le32(stream_constants + 4 * i);
	if (i < STREAM_COUNTER)
		return get_unaligned_le32(state->key + 4 * (i - 4));
	if (i == STREAM_COUNTER)
		return state->counter + VEC_LANES;
	return state->nonce[i - 13];
}

static __always_inline void
scalar_block_output(const struct weft_stream_state *state,
		    const u32 scalar[STREAM_WORDS], u8 *dst, const u8 *src)
{
	barrier();
	unrolled_for(i, STREAM_WORDS / 2) {
		u32 low = scalar[2 * i] + scalar_block_input(state, 2 * i);
		u64 high = scalar[2 * i + 1] +
			   scalar_block_input(state, 2 * i + 1);

		put_unaligned_le64(get_unaligned_le64(src + 8 * i) ^
					   (low | high << 32),
				   dst + 8 * i);
	}
}

static __always_inline void round_of_both(vec32 x[STREAM_WORDS],
					  u32 scalar[STREAM_WORDS],
					  const struct quarter quarters[4])
{
	chacha_quarter_rounds((struct in_step){ x, quarters, 4, scalar },
			      NO_SIDE_JOB, 0);
}

/* Encrypts @len bytes: one run or more. */
static __always_inline void stream_runs(struct weft_stream_state *state,
					u8 *dst, const u8 *src, size_t len,
					void *unused)
{
	const u8 *end = src + len;

	do {
		u32 double_rounds = state->double_rounds;
		u32 scalar[STREAM_WORDS];
		vec32 x[STREAM_WORDS];

		unrolled_for(i, STREAM_WORDS) {
			x[i] = stream_input(state, 0, i);
			scalar[i] = scalar_block_input(state, i);
		}
		do {
			stream_pin_state(x);
			round_of_both(x, scalar, stream_columns);
			round_of_both(x, scalar, cipher_diagonals);
			stream_pin_state(x);
		} while (--double_rounds);

		scalar_block_output(state, scalar, dst + STREAM_BATCH_BYTES,
				    src + STREAM_BATCH_BYTES);
		stream_output(state, x, dst, src, true);
		state->counter += VEC_LANES + 1;
		dst += BATCH_AND_BLOCK_BYTES;
		src += BATCH_AND_BLOCK_BYTES;
	} while (src != end);
}

#endif /* WEFT_CHACHA_SCALAR_BLOCK_H */
