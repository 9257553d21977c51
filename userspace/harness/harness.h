/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The harness lets a program call the modes in the very objects that Kbuild
 * made. It sets itself up before main(); harness.mk says how to link it.
 */
#ifndef WEFT_HARNESS_H
#define WEFT_HARNESS_H

#include "dispatch/family.h"
#include "dispatch/simd.h"

/* The tiers that @family has on this architecture, a bit for each. */
unsigned long harness_built_tiers(enum weft_family family);
/* Those of them that this CPU and the kernel under the program run. */
unsigned long harness_tiers(enum weft_family family);

static inline bool harness_runs(enum weft_family family, enum weft_tier tier)
{
	return harness_tiers(family) >> tier & 1;
}

/* Higher for a better tier, as in the module. */
unsigned int harness_rank(enum weft_family family, enum weft_tier tier);

/* Returns WEFT_NR_TIERS if this architecture has no tier of that name. */
enum weft_tier harness_tier_by_name(const char *name);

/*
 * Calls @function on a stack that is aligned no better than a kernel's must be.
 */
void harness_call_least_aligned(void (*function)(void));

#endif /* WEFT_HARNESS_H */
