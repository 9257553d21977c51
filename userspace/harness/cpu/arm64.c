// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Which tiers an arm64 CPU runs. */
#include <sys/auxv.h>

#include "harness.h"

#define WEFT_CPU_HAS(feature) (getauxval(AT_HWCAP) & HWCAP_##feature)

unsigned long harness_tiers(enum weft_family family)
{
	return weft_family_tiers(family);
}
