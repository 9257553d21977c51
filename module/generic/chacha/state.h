/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What ChaCha and Salsa share, in all layouts of their state. */
#ifndef WEFT_CHACHA_STATE_H
#define WEFT_CHACHA_STATE_H

#include "chacha/cores.h"
#include "vector/vec.h"

#define CHACHA_WORDS 16
#define CHACHA_COUNTER 12 /* its place among them */
#define CHACHA_BATCH_BYTES WEFT_CHACHA_BATCH_BYTES(VEC_BYTES)

/* The first row of the state. */
static const u8 chacha_constants[] __aligned(16) = "expand 32-byte k";

/* Where in the state the words of a quarter round are. */
struct chacha_quarter {
	int a, b, c, d;
};

static const struct chacha_quarter chacha_columns[4] = {
	{ 0, 4, 8, 12 },
	{ 1, 5, 9, 13 },
	{ 2, 6, 10, 14 },
	{ 3, 7, 11, 15 },
};

/*
 * Sets a word of x in each of the @n quarters, which go in step to hide each
 * other's latency. In @value, q is the quarter.
 */
#define chacha_set(word, value)                                \
	unrolled_for(i, n) {                                   \
		const struct chacha_quarter *q = &quarters[i]; \
                                                               \
		x[q->word] = (value);                          \
		vec_pin(x[q->word]);                           \
	}

/*
 * Word @i of ChaCha's input in every lane, with the counter as it stands.
 * Salsa's has the same words in another order.
 */
static __always_inline vec32 chacha_word(const struct weft_chacha_state *state,
					 int i)
{
	const u8 *constants = chacha_constants;

	/*
	 * Loading a word again is cheaper than keeping it, which would spill.
	 */
	scalar_pin(constants);

	if (i < 4)
		return vec_splat_le32(constants + 4 * i);
	if (i < CHACHA_COUNTER)
		return vec_splat_le32(state->key + 4 * (i - 4));
	if (i == CHACHA_COUNTER)
		return vec_splat(state->counter);
	return vec_splat(state->nonce[i - 13]);
}

#ifdef VEC_QUADS
/* Puts four splats in each quad. One load would stall on narrower stores. */
static __always_inline vec32 chacha_row_of(vec32 words[4])
{
	unrolled_for(i, 4)
		vec_pin(words[i]);
	vec_transpose_words(words);
	return words[0];
}

/* Numbers the blocks of a @set, in a @row whose first word is the counter. */
static __always_inline vec32 chacha_count_quads(vec32 row, int set)
{
	const vec32 skip = vec_splat_quad((quad32){ set * VEC_QUADS });

	return row + (vec_quad_numbers() + skip);
}
#endif

/*
 * Scalar work to run in the shadow of the rounds, which leave the integer units
 * idle. The rounds call step() CHACHA_STEPS times per double round, and
 * finish() before they write anything. Both are constants, and get inlined.
 */
struct chacha_side_job {
	void (*step)(void *data);
	void (*finish)(void *data);
	void *data;
};

/*
 * Ten double rounds give about one step to each 16 bytes of a batch. With AVX2
 * on Zen 3, three steps of Poly1305 cost nothing, and a fourth would cost 12%.
 */
#define CHACHA_STEPS ((CHACHA_BATCH_BYTES / 16 + 5) / 10)

static __always_inline void chacha_do_nothing(void *data)
{
}

#define CHACHA_NO_SIDE_JOB \
	((struct chacha_side_job){ chacha_do_nothing, chacha_do_nothing })

/* Runs the steps that are due before part 0, 1, 2 or 3 of a double round. */
static __always_inline void chacha_run_side_job(struct chacha_side_job job,
						int part)
{
	int left = (4 - part) * CHACHA_STEPS / 4;

	unrolled_for(i, left - (3 - part) * CHACHA_STEPS / 4)
		job.step(job.data);
}

#endif /* WEFT_CHACHA_STATE_H */
