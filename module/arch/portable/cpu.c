// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A CPU that Weft knows nothing about. */
#include "cpu.h"

unsigned long weft_cpu_tiers(enum weft_family family)
{
	return weft_family_tiers(family);
}

unsigned int weft_cpu_rank(enum weft_family family, enum weft_tier tier)
{
	return 0;
}

/* The kernel has vector code for several of these architectures. */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	return true;
}

int weft_cpu_kernel_priority(enum weft_family family)
{
	return WEFT_PLAIN_C_PRIORITY;
}
