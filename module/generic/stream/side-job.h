/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Other work between the rounds, such as the AEAD's Poly1305. */
#ifndef WEFT_STREAM_SIDE_JOB_H
#define WEFT_STREAM_SIDE_JOB_H

#include "stream/words.h"

/*
 * Scalar work to run in the shadow of the rounds, which leave the integer units
 * idle. The rounds call step() SIDE_JOB_STEPS times per double round, and
 * finish() before they write anything. Both are constants, and get inlined.
 */
struct side_job {
	void (*step)(void *data);
	void (*finish)(void *data);
	void *data;
};

/*
 * Ten double rounds give about one step to each 16 bytes of a batch. With AVX2
 * on Zen 3, three steps of Poly1305 cost nothing, and a fourth would cost 12%.
 */
#define SIDE_JOB_STEPS ((STREAM_BATCH_BYTES / 16 + 5) / 10)

static __always_inline void side_job_idle(void *data)
{
}

#define NO_SIDE_JOB ((struct side_job){ side_job_idle, side_job_idle })

/* Runs the steps that are due before part 0, 1, 2 or 3 of a double round. */
static __always_inline void side_job_run(struct side_job job, int part)
{
	int left = (4 - part) * SIDE_JOB_STEPS / 4;

	unrolled_for(i, left - (3 - part) * SIDE_JOB_STEPS / 4)
		job.step(job.data);
}

#endif /* WEFT_STREAM_SIDE_JOB_H */
