/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Lets a program call the exported functions too, in Kbuild's objects for Linux
 * 6.12. scatterlist.h makes their lists. exports.mk says how to link it.
 */
#ifndef WEFT_HARNESS_EXPORTS_H
#define WEFT_HARNESS_EXPORTS_H

#include "protocol-platform.h"
#include "dispatch/family.h"

/* The best first, as in the module. */
extern enum weft_tier weft_ranked_tiers[WEFT_NR_FAMILIES][WEFT_NR_TIERS];

/*
 * As the module's tiers= does, but with names that spaces separate, and NULL
 * for all. At the start it is $WEFT_TIERS.
 */
void harness_use_tiers(const char *names);

/* Whether get_random_bytes() is seeded. Its bytes are the same in each run. */
extern bool harness_rng_is_seeded;
/* Makes it give the same bytes again. */
void harness_restart_rng(void);

/* So many more allocations succeed, and then one fails. Negative: none does. */
extern long harness_allocations_until_failure;
/* Of what is allocated and not yet freed. */
extern size_t harness_live_allocations, harness_live_bytes;

#endif /* WEFT_HARNESS_EXPORTS_H */
