/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What both layouts of the ChaCha state share (RFC 8439, sections 2.1 to 2.3). */
#ifndef WEFT_CHACHA_ROUNDS_H
#define WEFT_CHACHA_ROUNDS_H

#include "chacha/cores.h"
#include "vec.h"

#define CHACHA_WORDS 16
#define CHACHA_BATCH_BYTES WEFT_CHACHA_BATCH_BYTES(VEC_BYTES)

/* The first row of the state. */
static const u8 chacha_constants[] __aligned(16) = "expand 32-byte k";

/* The words of a quarter round, in each lane. */
struct chacha_quarter {
	vec32 a, b, c, d;
};

/*
 * Half of a quarter round, on @n independent quarters. They go in step, so that
 * each one's latency hides behind the others.
 */
static __always_inline void chacha_mix(struct chacha_quarter *q, int n,
				       int d_bits, int b_bits)
{
	unrolled_for(i, n) {
		q[i].a += q[i].b;
		vec_pin(q[i].a);
	}
	unrolled_for(i, n) {
		q[i].d = vec_rol32(q[i].d ^ q[i].a, d_bits);
		vec_pin(q[i].d);
	}
	unrolled_for(i, n) {
		q[i].c += q[i].d;
		vec_pin(q[i].c);
	}
	unrolled_for(i, n) {
		q[i].b = vec_rol32(q[i].b ^ q[i].c, b_bits);
		vec_pin(q[i].b);
	}
}

/*
 * Scalar work to run in the shadow of the rounds, which leave the integer units
 * idle. The rounds call step() CHACHA_STEPS times per double round, and finish()
 * before they write anything. Both are constants, and get inlined.
 */
struct chacha_side_job {
	void (*step)(void *data);
	void (*finish)(void *data);
	void *data;
};

/* Eight double rounds then give one step to each 16 bytes of a batch. */
#define CHACHA_STEPS (VEC_LANES / 2)

static __always_inline void chacha_do_nothing(void *data)
{
}

#define CHACHA_NO_SIDE_JOB \
	((struct chacha_side_job){ chacha_do_nothing, chacha_do_nothing })

/* Runs the steps that are due after the @part-th quarter of a double round. */
static __always_inline void chacha_run_side_job(struct chacha_side_job job,
						int part)
{
	unrolled_for(i, (part + 1) * CHACHA_STEPS / 4 - part * CHACHA_STEPS / 4)
		job.step(job.data);
}

static __always_inline void chacha_quarter_rounds(struct chacha_quarter *q,
						  int n)
{
	chacha_mix(q, n, 16, 12);
	chacha_mix(q, n, 8, 7);
}

#endif /* WEFT_CHACHA_ROUNDS_H */
