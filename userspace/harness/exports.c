// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What the objects of the exported functions expect of the kernel and glue. */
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

bool harness_rng_is_seeded = true;

bool rng_is_initialized(void)
{
	return harness_rng_is_seeded;
}

static unsigned short rng_state[3];

void harness_restart_rng(void)
{
	memset(rng_state, 0, sizeof(rng_state));
}

void get_random_bytes(u8 *bytes, size_t len)
{
	while (len--)
		*bytes++ = nrand48(rng_state) >> 16;
}

int fips_enabled;

unsigned long __crypto_memneq(const void *a, const void *b, size_t len)
{
	unsigned long difference = 0;

	while (len--)
		difference |= ((const u8 *)a)[len] ^ ((const u8 *)b)[len];
	return difference;
}

const u8 *memchr_inv(const u8 *bytes, int value, size_t len)
{
	for (; len; bytes++, len--)
		if (*bytes != (u8)value)
			return bytes;
	return NULL;
}

/* There is no task: only a request of the crypto API asks whether to yield. */
__weak unsigned long const_pcpu_hot, pcpu_hot;

/* For the objects of a debug kernel. */
void __might_resched(void)
{
}
