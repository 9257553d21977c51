/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A batch, and as its escort one more block in general registers, whose units
 * the vectors leave idle. A run of them makes up whole batches again.
 */
#ifndef WEFT_CHACHA_ESCORTS_H
#define WEFT_CHACHA_ESCORTS_H

#include "chacha/rounds.h"
#include "stream/batch.h"

#define CHACHA_ESCORTED_BYTES (STREAM_BATCH_BYTES + WEFT_CHACHA_BLOCK_SIZE)
#define STREAM_RUN_BYTES (VEC_LANES * CHACHA_ESCORTED_BYTES)

static __always_inline u32 escort_input(const struct weft_stream_state *state,
					int i)
{
	if (i < 4)
		return get_unaligned_le32(stream_constants + 4 * i);
	if (i < STREAM_COUNTER)
		return get_unaligned_le32(state->key + 4 * (i - 4));
	if (i == STREAM_COUNTER)
		return state->counter + VEC_LANES;
	return state->nonce[i - 13];
}

static __always_inline void escort_output(const struct weft_stream_state *state,
					  const u32 escort[STREAM_WORDS],
					  u8 *dst, const u8 *src)
{
	barrier();
	unrolled_for(i, STREAM_WORDS / 2) {
		u32 low = escort[2 * i] + escort_input(state, 2 * i);
		u64 high = escort[2 * i + 1] + escort_input(state, 2 * i + 1);

		put_unaligned_le64(get_unaligned_le64(src + 8 * i) ^
					   (low | high << 32),
				   dst + 8 * i);
	}
}

/* Encrypts @len bytes: one run or more. */
static __always_inline void stream_runs(struct weft_stream_state *state,
					u8 *dst, const u8 *src, size_t len,
					void *unused)
{
	const u8 *end = src + len;

	do {
		u32 double_rounds = state->double_rounds;
		u32 escort[STREAM_WORDS];
		vec32 x[STREAM_WORDS];

		unrolled_for(i, STREAM_WORDS) {
			x[i] = stream_input(state, 0, i);
			escort[i] = escort_input(state, i);
		}
		do {
			stream_pin_state(x);
			chacha_quarter_rounds(x, escort, stream_columns, 4);
			chacha_quarter_rounds(x, escort, cipher_diagonals, 4);
			stream_pin_state(x);
		} while (--double_rounds);

		escort_output(state, escort, dst + STREAM_BATCH_BYTES,
			      src + STREAM_BATCH_BYTES);
		stream_output(state, x, dst, src, true);
		state->counter += VEC_LANES + 1;
		dst += CHACHA_ESCORTED_BYTES;
		src += CHACHA_ESCORTED_BYTES;
	} while (src != end);
}

#endif /* WEFT_CHACHA_ESCORTS_H */
