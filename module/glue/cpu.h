/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the glue asks about the CPU. arch/<arch>/cpu.c answers. */
#ifndef WEFT_CPU_H
#define WEFT_CPU_H

#include "tier.h"

/* Algorithms that run on the same cores, and so win or lose together. */
enum weft_family {
	WEFT_FAMILY_CHACHA,
	WEFT_FAMILY_POLY1305,
	WEFT_FAMILY_CHACHAPOLY,
};

bool weft_cpu_runs(enum weft_tier tier);

/*
 * Higher for a tier that is better on this CPU. Priorities leave room for 49.
 */
unsigned int weft_cpu_rank(enum weft_tier tier);

/* Whether @tier is known to be slower than the kernel's best on this CPU. */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier);

#endif /* WEFT_CPU_H */
