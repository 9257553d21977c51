// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "standing.h"

#include <linux/init.h>

#include "cpu.h"
#include "rules.h"

#define PLAIN_C_PRIORITY 100

static u32 conditions __initdata;

void __init weft_survey_machine(void)
{
	conditions = weft_cpu_traits() |
		     WEFT_KERNEL_WRAPS_CHACHA * WEFT_ON_WRAPPED_CHACHA |
		     WEFT_KERNEL_WRAPS_SHA256 * WEFT_ON_WRAPPED_SHA256 |
		     WEFT_KERNEL_WRAPS_SHA512 * WEFT_ON_WRAPPED_SHA512 |
		     WEFT_KERNEL_WRAPS_BLAKE2B * WEFT_ON_WRAPPED_BLAKE2B |
		     WEFT_KERNEL_USES_VAES * WEFT_ON_AVX_XTS |
		     WEFT_KERNEL_HAS_AVX_GCM * WEFT_ON_AVX_GCM |
		     WEFT_KERNEL_HAS_VAES_CTR * WEFT_ON_AVX_CTR |
		     WEFT_KERNEL_HAS_VAES_AVX2_GCM * WEFT_ON_VAES_AVX2_GCM;
}

int __init weft_rank(enum weft_family family, enum weft_tier tier)
{
	return weft_rank_under(conditions, family, tier);
}

enum preference {
	UNLESS_SLOWER,
	IF_NAMED
};

#define PREFERENCE(family, tiers, folder, answer, preference) (preference),

bool __init weft_beats_kernel(enum weft_family family, enum weft_tier tier)
{
	static const enum preference preferences[] __initconst = {
		WEFT_FAMILIES(PREFERENCE)
	};

	return preferences[family] == UNLESS_SLOWER &&
	       !weft_find_rule(weft_kernel_is_faster, family, tier, conditions);
}

/* On every architecture. */
static const struct weft_rule library_priorities[] __initconst = {
	{ FAMILY(CHACHA) | FAMILY(CHACHAPOLY), ANY, WEFT_ON_WRAPPED_CHACHA,
	  .value = 300 },
	{ FAMILY(SHA256), ANY, WEFT_ON_WRAPPED_SHA256, .value = 300 },
	{ FAMILY(SHA512), ANY, WEFT_ON_WRAPPED_SHA512, .value = 300 },
	{ FAMILY(BLAKE2B), ANY, WEFT_ON_WRAPPED_BLAKE2B, .value = 300 },
	{}
};

int __init weft_kernel_priority(enum weft_family family)
{
	const enum weft_tier any = WEFT_TIER_generic;
	const struct weft_rule *rule =
		weft_find_rule(library_priorities, family, any, conditions);

	if (!rule)
		rule = weft_find_rule(weft_kernel_priorities, family, any,
				      conditions);
	return rule ? rule->value : PLAIN_C_PRIORITY;
}
