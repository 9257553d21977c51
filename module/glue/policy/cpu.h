/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the glue asks about the CPU. arch/<arch>/cpu.c answers. */
#ifndef WEFT_CPU_H
#define WEFT_CPU_H

#include "dispatch/family.h"

/* The tiers of @family that this CPU runs, a bit for each. */
unsigned long weft_cpu_tiers(enum weft_family family);

/* Those conditions of the architecture's traits.h that hold. */
u32 weft_cpu_traits(void);

/* Tells the guard, in glue/simd.c, what this CPU needs of a section. */
void weft_simd_setup(void);

#endif /* WEFT_CPU_H */
