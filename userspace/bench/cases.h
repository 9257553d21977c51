/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What is timed, at which sizes, and the ratios that Weft aims for. */
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "contender.h"

#define MAX_SIZES 12

struct size {
	size_t len;
	/* The best tier's ratio to the fastest peer; 0 for no target. */
	double target;
};

struct bench_case {
	const char *name;
	/* Bytes of output that follow the text. */
	size_t tag_len;
	/* For a case that opens: the case that makes its input. */
	const struct bench_case *sealed_by;
	struct size sizes[MAX_SIZES];
	/* If not 0, short sizes are swept too, with this target at each. */
	double sweep_target;
};

extern const struct bench_case cases[CASE_COUNT];

static inline enum case_id case_id(const struct bench_case *c)
{
	return c - cases;
}

const struct bench_case *case_named(const char *name);
double case_target(const struct bench_case *c, size_t len);
bool in_sweep(size_t len);

#define SWEEP_MIN 16
#define SWEEP_MAX 2048

#endif
