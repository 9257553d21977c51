// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A tier is in use if the CPU runs it, tiers= allows it and its test passes. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "selection.h"

#include <linux/cache.h>
#include <linux/moduleparam.h>
#include <linux/printk.h>

#include "cbc-hmac-tiers.h"
#include "cpu.h"
#include "drivers/driver.h"
#include "known-answers/check.h"
#include "name-list.h"
#include "standing.h"

static char *tiers = "all";
module_param(tiers, charp, 0444);
MODULE_PARM_DESC(
	tiers, "Tiers to use besides generic: all (default), none, or a list");

enum weft_tier weft_ranked_tiers[WEFT_NR_FAMILIES]
				[WEFT_NR_TIERS] __ro_after_init;
static unsigned long tiers_in_use __ro_after_init;

bool weft_tier_in_use(enum weft_tier tier)
{
	return tiers_in_use & BIT(tier);
}

bool weft_family_uses(enum weft_family family, enum weft_tier tier)
{
	return tiers_in_use & weft_cpu_tiers(family) & BIT(tier);
}

struct weft_driver *weft_driver_in_tier(const struct weft_algorithm *algorithm,
					enum weft_tier tier)
{
	struct weft_driver *driver = weft_driver_new(algorithm, tier);

	if (driver && tier != WEFT_TIER_generic &&
	    algorithm->family >= WEFT_FAMILY_CBC_HMAC_SHA1 &&
	    algorithm->family <= WEFT_FAMILY_CBC_HMAC_SHA512)
		driver->authenc =
			weft_cbc_hmac_best_tiers(tier, algorithm->variant);
	return driver;
}

/* The families that this CPU runs in @tier, a bit for each. */
static unsigned long __init families_of(enum weft_tier tier)
{
	unsigned long families = 0;
	enum weft_family family;

	for_each_family(family)
		if (weft_cpu_tiers(family) & BIT(tier))
			families |= BIT(family);
	return families;
}

/* The list starts as all generic, so a tier that ranks below that drops out. */
static void __init rank_tier(enum weft_family family, enum weft_tier tier)
{
	enum weft_tier *ranked = weft_ranked_tiers[family];

	for (size_t i = 0; i < WEFT_NR_TIERS && tier != WEFT_TIER_generic; i++)
		if (weft_rank(family, tier) > weft_rank(family, ranked[i]))
			swap(tier, ranked[i]);
}

static void __init use_tier(enum weft_tier tier)
{
	enum weft_family family;

	tiers_in_use |= BIT(tier);
	for_each_family(family)
		if (weft_family_uses(family, tier))
			rank_tier(family, tier);
}

/*
 * Kbuild lists those of every architecture, so that one configuration serves a
 * mixed fleet. Those of another stand for no tier here.
 */
static const char *const tier_names[] __initconst = { "generic",
						      WEFT_TIER_NAMES };

static int __init parse_tiers(struct weft_name_set *asked)
{
	struct weft_choice choices[2 + ARRAY_SIZE(tier_names)] = {
		{ "all", .bits = ~0UL },
		{ "none" },
	};
	enum weft_tier tier;

	for (size_t i = 0; i < ARRAY_SIZE(tier_names); i++) {
		choices[2 + i].name = tier_names[i];
		for_each_tier(tier)
			if (!strcmp(tier_names[i], weft_tier_name(tier)))
				choices[2 + i].bits = BIT(tier);
	}
	return weft_parse_name_list("tiers", tiers, choices,
				    ARRAY_SIZE(choices), asked);
}

int __init weft_select_tiers(void)
{
	struct weft_name_set asked = { ~0UL };
	unsigned long allowed, failed = 0;
	enum weft_tier tier;
	int err;

	weft_survey_machine();
	err = parse_tiers(&asked);
	if (err)
		return err;
	/* The others fall back on it. */
	allowed = weft_name_set_bits(&asked) | BIT(WEFT_TIER_generic);

	for_each_tier(tier) {
		unsigned long families = families_of(tier);

		if (!(allowed & BIT(tier)))
			continue;
		if (!families) {
			if (asked.named != ~0UL)
				pr_notice("this CPU cannot run tier %s\n",
					  weft_tier_name(tier));
			continue;
		}

		if (failed & BIT(WEFT_BASE_TIER(tier)))
			err = -EBADMSG;
		else
			err = weft_check_known_answers(tier, families);
		if (err == -EBADMSG) {
			pr_err("tier %s failed its known-answer test and is left out\n",
			       weft_tier_name(tier));
			failed |= BIT(tier);
		}
		if (err == -EBADMSG && tier != WEFT_TIER_generic)
			continue;
		if (err)
			return err;
		use_tier(tier);
	}
	return 0;
}
