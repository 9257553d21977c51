// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Prints each tier's width, and what each family may do at 512 bits. That is
 * what the ranks in arch/x86/rules.c take for granted, so the answers come from
 * those.
 */
#include <stdio.h>

#include "traits.h"

#define WEFT_CPU_HAS(feature) true

#define SKYLAKE_X (ON_SLOW_512_MULTIPLY | ON_SLOW_512)
#define ICE_LAKE_SP ON_SLOW_512_MULTIPLY

/* Whether @family has a tier of 512 bits, and each ranks lower for @traits. */
static bool avoids_512_bits(enum weft_family family, u32 traits)
{
	bool avoids = false;
	enum weft_tier tier;

	for_each_tier(tier) {
		if (!(weft_family_tiers(family) >> tier & 1) ||
		    weft_vec_bytes(tier) < 64)
			continue;
		if (weft_rank_under(traits, family, tier) >=
		    WEFT_USUAL_RANK(tier))
			return false;
		avoids = true;
	}
	return avoids;
}

static const char *allowance(enum weft_family family)
{
	if (!avoids_512_bits(family, SKYLAKE_X))
		return "nothing";
	if (!avoids_512_bits(family, ICE_LAKE_SP))
		return "no-multiplication";
	return "anything";
}

#define PRINT_TIER(tier, name, bytes, ...) printf("tier %s %d\n", #tier, bytes);
#define PRINT_FAMILY(family, ...) \
	printf("family %s %s\n", #family, allowance(WEFT_FAMILY_##family));

int main(void)
{
	WEFT_TIERS(PRINT_TIER)
	WEFT_FAMILIES(PRINT_FAMILY)
	return 0;
}
