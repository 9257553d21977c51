// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Prints each tier's width, and what each family may do at 512 bits. That is
 * what slows_the_clock() takes for granted, so the answers come from the
 * function itself, which scripts/check-registers copies out of arch/x86/cpu.c.
 */
#include <stdio.h>

#include "family.h"

#define WEFT_CPU_HAS(feature) true
#define downclocks() true

enum model {
	SKYLAKE_X,
	ICE_LAKE_SP
};

static struct {
	enum model x86_model;
} boot_cpu_data;

#include "slows-the-clock.h"

/* Whether @family has a tier of 512 bits, and each is passed over on @model. */
static bool avoids_512_bits(enum weft_family family, enum model model)
{
	bool avoids = false;
	enum weft_tier tier;

	boot_cpu_data.x86_model = model;
	for_each_tier(tier) {
		if (!(weft_family_tiers(family) >> tier & 1) ||
		    weft_vec_bytes(tier) < 64)
			continue;
		if (!slows_the_clock(family, tier))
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
