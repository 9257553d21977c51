/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Timing contenders in turns. */
#ifndef WEFT_TIMING_H
#define WEFT_TIMING_H

#include "contender.h"

#define TIMING_MAX_CONTENDERS 2
#define TIMING_MAX_MICROSECONDS 1000000

struct timing {
	struct contender *contenders[TIMING_MAX_CONTENDERS];
	unsigned int count;
	/* The result: what one request takes each contender. */
	u64 picoseconds[TIMING_MAX_CONTENDERS];
};

/*
 * Gives each contender about so many microseconds of work. It sleeps, and
 * returns -EINTR soon after a signal.
 */
int timing_run(struct timing *timing, const struct batch_shape *shape,
	       unsigned int microseconds);

#endif /* WEFT_TIMING_H */
