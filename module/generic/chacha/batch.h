/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * ChaCha with one block in each lane, and so one word of the state in each
 * vector. The rounds need no shuffles, which makes this the layout for bulk.
 */
#ifndef WEFT_CHACHA_BATCH_H
#define WEFT_CHACHA_BATCH_H

#include "chacha/rounds.h"

/*
 * With 16 registers, the state would leave none for the rotations. So two words
 * of the third row wait in memory. A double round takes its quarter rounds two at
 * a time, and each pair of those words serves two turns running.
 */
#define CHACHA_PARKS (VEC_REGISTERS <= CHACHA_WORDS)

struct chacha_batch {
	vec32 *x;
	vec32 *parked;
};

/* Parks words @word and @word + 1, and fetches the other two of the third row. */
static __always_inline void chacha_park(vec32 *x, vec32 *parked, int word)
{
	unrolled_for(i, CHACHA_PARKS ? 2 : 0) {
		int out = word + i, in = out ^ 2;

		parked[out % 4] = x[out];
		keep_in_memory(parked[out % 4]);
		keep_in_memory(parked[in % 4]);
		x[in] = parked[in % 4];
	}
}

/* @n quarter rounds, from column @first on; on the diagonals if @slant is 1. */
static __always_inline void chacha_quarters(vec32 x[CHACHA_WORDS], int first,
					    int n, int slant)
{
	struct chacha_quarter q[4];

#define WORD(row) x[4 * (row) + (first + i + (row) * slant) % 4]
	unrolled_for(i, n)
		q[i] = (struct chacha_quarter){ WORD(0), WORD(1), WORD(2), WORD(3) };
	chacha_quarter_rounds(q, n);
	unrolled_for(i, n) {
		WORD(0) = q[i].a;
		WORD(1) = q[i].b;
		WORD(2) = q[i].c;
		WORD(3) = q[i].d;
	}
#undef WORD
}

static __always_inline void chacha_permute(vec32 x[CHACHA_WORDS],
					   u32 double_rounds,
					   struct chacha_side_job job)
{
	vec32 parked[4];

	parked[2] = x[10];
	parked[3] = x[11];
	do {
		chacha_quarters(x, 0, 2, 0);
		chacha_park(x, parked, 8);
		chacha_run_side_job(job, 0);
		chacha_quarters(x, 2, 2, 0);
		chacha_run_side_job(job, 1);
		chacha_quarters(x, 0, 2, 1);
		chacha_park(x, parked, 10);
		chacha_run_side_job(job, 2);
		chacha_quarters(x, 2, 2, 1);
		chacha_run_side_job(job, 3);
	} while (--double_rounds);
	job.finish(job.data);
	if (CHACHA_PARKS) {
		x[10] = parked[2];
		x[11] = parked[3];
	}
}

/* Word @i of the input to the next batch. */
static __always_inline vec32 chacha_input(const struct weft_chacha_state *state,
					  const u8 *constants, int i)
{
	if (i < 4)
		return vec_splat_le32(constants + 4 * i);
	if (i < 12)
		return vec_splat_le32(state->key + 4 * (i - 4));
	if (i == 12)
		return vec_splat(state->counter) + vec_lane_numbers();
	return vec_splat(state->nonce[i - 13]);
}

/* Encrypts a batch, or writes its keystream if @xor is false. */
static __always_inline void chacha_batch(const struct weft_chacha_state *state,
					 u8 *dst, const u8 *src, bool xor,
					 struct chacha_side_job job)
{
	const u8 *constants = chacha_constants;
	vec32 x[CHACHA_WORDS];

	asm volatile("" : "+r"(constants));
	unrolled_for(i, CHACHA_WORDS)
		x[i] = chacha_input(state, constants, i);

	chacha_permute(x, state->double_rounds, job);

	/* Loading the input again is cheaper than spilling it was. */
	barrier();
	constants = chacha_constants;
	asm volatile("" : "+r"(constants));
	unrolled_for(part, CHACHA_WORDS / VEC_LANES) {
		vec32 *words = &x[part * VEC_LANES];

		unrolled_for(i, VEC_LANES)
			words[i] += chacha_input(state, constants, part * VEC_LANES + i);
		vec_transpose(words);
		unrolled_for(block, VEC_LANES) {
			size_t at = block * WEFT_CHACHA_BLOCK_SIZE + part * VEC_BYTES;

			if (xor)
				words[block] ^= vec_load(src + at);
			vec_store(dst + at, words[block]);
		}
	}
}

#endif /* WEFT_CHACHA_BATCH_H */
