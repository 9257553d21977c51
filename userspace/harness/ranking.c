// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Which tiers the exported functions run, in place of the module's policy. */
#include <err.h>
#include <stdlib.h>

#include "exports.h"
#include "harness.h"

enum weft_tier weft_ranked_tiers[WEFT_NR_FAMILIES][WEFT_NR_TIERS];

/* A benchmark links the module's own ranks. */
__weak unsigned int harness_rank(enum weft_family family, enum weft_tier tier)
{
	return tier;
}

static unsigned long named_tiers(const char *names)
{
	char *copy = strdup(names), *rest = copy;
	unsigned long tiers = 0;

	for (char *name; (name = strsep(&rest, " "));) {
		enum weft_tier tier = harness_tier_by_name(name);

		if (tier == WEFT_NR_TIERS)
			errx(EXIT_FAILURE, "there is no tier '%s'", name);
		tiers |= 1UL << tier;
	}
	free(copy);
	return tiers;
}

static void rank_tier(enum weft_family family, enum weft_tier tier)
{
	enum weft_tier *ranked = weft_ranked_tiers[family];

	for (size_t i = 0; i < WEFT_NR_TIERS && tier != WEFT_TIER_generic; i++)
		if (harness_rank(family, tier) >
		    harness_rank(family, ranked[i]))
			swap(tier, ranked[i]);
}

void harness_use_tiers(const char *names)
{
	unsigned long allowed = names ? named_tiers(names) : ~0UL;
	enum weft_family family;
	enum weft_tier tier;

	memset(weft_ranked_tiers, 0, sizeof(weft_ranked_tiers));
	for_each_family(family)
		for_each_tier(tier)
			if (allowed >> tier & 1 && harness_runs(family, tier))
				rank_tier(family, tier);
}

static __attribute__((__constructor__)) void use_default_tiers(void)
{
	harness_use_tiers(getenv("WEFT_TIERS"));
}
