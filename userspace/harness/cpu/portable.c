// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Any other machine has the generic tier alone. */
#include "harness.h"

unsigned long harness_tiers(enum weft_family family)
{
	return weft_family_tiers(family);
}
