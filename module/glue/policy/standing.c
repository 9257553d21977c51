// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "standing.h"

#include <linux/init.h>

#include "cpu.h"
#include "rules.h"
#include "selection.h"

static u32 conditions __initdata;

void __init weft_survey_machine(void)
{
	conditions = weft_cpu_traits() |
		     WEFT_KERNEL_WRAPS_CHACHA * WEFT_ON_WRAPPED_CHACHA |
		     WEFT_KERNEL_WRAPS_SHA256 * WEFT_ON_WRAPPED_SHA256 |
		     WEFT_KERNEL_WRAPS_SHA512 * WEFT_ON_WRAPPED_SHA512 |
		     WEFT_KERNEL_WRAPS_BLAKE2B * WEFT_ON_WRAPPED_BLAKE2B |
		     WEFT_KERNEL_WRAPS_CMAC * WEFT_ON_WRAPPED_CMAC |
		     WEFT_KERNEL_USES_VAES * WEFT_ON_AVX_XTS |
		     WEFT_KERNEL_HAS_AVX_GCM * WEFT_ON_AVX_GCM |
		     WEFT_KERNEL_HAS_VAES_CTR * WEFT_ON_AVX_CTR |
		     WEFT_KERNEL_HAS_VAES_AVX2_GCM * WEFT_ON_VAES_AVX2_GCM;
}

int __init weft_rank(enum weft_family family, enum weft_tier tier)
{
	return weft_rank_under(conditions, family, tier);
}

static bool __init is_slower(enum weft_family family, enum weft_tier tier)
{
	return weft_find_rule(weft_kernel_is_faster, family, tier, conditions);
}

/* CBC with HMAC takes its hash's best tier, whatever its own is. */
static bool __init has_slower_hash(enum weft_family family)
{
	switch (family) {
	case WEFT_FAMILY_CBC_HMAC_SHA1:
		return is_slower(WEFT_FAMILY_SHA1, weft_best_tier(SHA1));
	case WEFT_FAMILY_CBC_HMAC_SHA256:
		return is_slower(WEFT_FAMILY_SHA256, weft_best_tier(SHA256));
	case WEFT_FAMILY_CBC_HMAC_SHA512:
		return is_slower(WEFT_FAMILY_SHA512, weft_best_tier(SHA512));
	default:
		return false;
	}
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
	       !is_slower(family, tier) && !has_slower_hash(family);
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
	return rule ? rule->value : WEFT_PLAIN_C_PRIORITY;
}

bool __init weft_replaces_template(enum weft_family family)
{
	return weft_find_rule(weft_kernel_has_only_template, family,
			      WEFT_TIER_generic, conditions);
}
