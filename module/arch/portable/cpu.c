// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A CPU that Weft knows nothing about. */
#include "policy/cpu.h"

unsigned long weft_cpu_tiers(enum weft_family family)
{
	return weft_family_tiers(family);
}

u32 weft_cpu_traits(void)
{
	return 0;
}
