// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Which tiers an arm64 CPU runs, and how they compare with the kernel's code. */
#include "cpu.h"

#include <asm/cpufeature.h>

bool weft_cpu_runs(enum weft_tier tier)
{
	return tier == WEFT_TIER_generic || cpu_have_named_feature(ASIMD);
}

unsigned int weft_cpu_rank(enum weft_tier tier)
{
	return tier;
}

bool weft_cpu_favours_kernel(enum weft_family family, enum weft_tier tier)
{
	return tier == WEFT_TIER_generic || family != WEFT_FAMILY_CHACHAPOLY;
}
