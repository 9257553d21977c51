/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What all layouts of the ChaCha state share (RFC 8439, 2.1 to 2.3). */
#ifndef WEFT_CHACHA_ROUNDS_H
#define WEFT_CHACHA_ROUNDS_H

#include "chacha/cores.h"
#include "vec.h"

#define CHACHA_WORDS 16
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

static const struct chacha_quarter chacha_diagonals[4] __maybe_unused = {
	{ 0, 5, 10, 15 },
	{ 1, 6, 11, 12 },
	{ 2, 7, 8, 13 },
	{ 3, 4, 9, 14 },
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

static __always_inline void chacha_mix(vec32 x[CHACHA_WORDS],
				       const struct chacha_quarter *quarters,
				       int n, int d_bits, int b_bits)
{
	chacha_set(a, x[q->a] + x[q->b]);
	chacha_set(d, vec_rol32(x[q->d] ^ x[q->a], d_bits));
	chacha_set(c, x[q->c] + x[q->d]);
	chacha_set(b, vec_rol32(x[q->b] ^ x[q->c], b_bits));
}

static __always_inline void
chacha_quarter_rounds(vec32 x[CHACHA_WORDS],
		      const struct chacha_quarter *quarters, int n)
{
	chacha_mix(x, quarters, n, 16, 12);
	chacha_mix(x, quarters, n, 8, 7);
}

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

#endif /* WEFT_CHACHA_ROUNDS_H */
