/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the glue asks about the CPU. arch/<arch>/cpu.c answers. */
#ifndef WEFT_CPU_H
#define WEFT_CPU_H

#include "family.h"

/* The tiers of @family that this CPU runs, a bit for each. */
unsigned long weft_cpu_tiers(enum weft_family family);

/*
 * Higher for a tier that is better on this CPU. Priorities leave room for 49.
 * One that loses to scalar code ranks below generic.
 */
unsigned int weft_cpu_rank(enum weft_family family, enum weft_tier tier);

/* Whether @tier is known to be slower than the kernel's best on this CPU. */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier);

/*
 * The priority of the kernel's best driver for this architecture that this CPU
 * runs, whether or not its module is loaded, or else that of plain C.
 */
int weft_cpu_kernel_priority(enum weft_family family);

#define WEFT_PLAIN_C_PRIORITY 100

#endif /* WEFT_CPU_H */
