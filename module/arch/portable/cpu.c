// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A CPU that Weft knows nothing about. */
#include "cpu.h"

bool weft_cpu_runs(enum weft_tier tier)
{
	return true;
}

unsigned int weft_cpu_rank(enum weft_tier tier)
{
	return 0;
}

/* The kernel has vector code for several of these architectures. */
bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	return true;
}
