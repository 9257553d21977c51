// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The parameters prefer= and algs=, and what "auto" means. */
#include "preferences.h"

#include <linux/moduleparam.h>

#include "drivers/algorithms.h"
#include "selection.h"
#include "standing.h"

static char *prefer = "auto";
module_param(prefer, charp, 0444);
MODULE_PARM_DESC(
	prefer,
	"Algorithms that outrank the kernel's: auto (default), all, none, or a list");

static char *algs = "none";
module_param(algs, charp, 0444);
MODULE_PARM_DESC(
	algs,
	"Other algorithms to register, at a low priority: none (default), all, or a list");

#define ALL_ALGORITHMS (BIT(WEFT_MAX_ALGORITHMS) - 1)
#define AUTO BIT(WEFT_MAX_ALGORITHMS)

static int __init parse_parameters(struct weft_preferences *prefs)
{
	static struct weft_choice choices[3 + WEFT_MAX_ALGORITHMS] __initdata = {
		{ "auto", .bits = AUTO },
		{ "all", .bits = ALL_ALGORITHMS },
		{ "none" },
	};
	size_t nr_choices = 3 + weft_nr_algorithms;
	int err;

	for (size_t i = 0; i < weft_nr_algorithms; i++)
		choices[3 + i] =
			(struct weft_choice){ weft_algorithms[i].short_name,
					      weft_algorithms[i].name, BIT(i) };

	err = weft_parse_name_list("prefer", prefer, choices, nr_choices,
				   &prefs->preferred);
	if (err)
		return err;
	/* algs= takes all but "auto". */
	return weft_parse_name_list("algs", algs, choices + 1, nr_choices - 1,
				    &prefs->others);
}

unsigned long __init weft_preferred_tiers(const struct weft_preferences *prefs,
					  size_t i)
{
	const struct weft_name_set *asked = &prefs->preferred;
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	unsigned long preferred = weft_name_set_bits(asked), tiers = 0;
	enum weft_family family = algorithm->family;
	enum weft_tier tier;

	if (weft_is_named(prefs, i)) {
		for_each_tier(tier)
			if (weft_family_uses(family, tier))
				tiers |= BIT(tier);
		return tiers;
	}
	if (asked->excluded & BIT(i) || !(preferred & AUTO))
		return 0;

	/* There is room for one tier only between the kernel and an engine. */
	for (size_t rank = 0; rank < WEFT_NR_TIERS; rank++) {
		tier = weft_ranked_tiers[family][rank];
		if (weft_beats_kernel(family, tier))
			return BIT(tier);
	}
	return 0;
}

/*
 * Whoever instantiates the gcm template on our CTR registers a slow gcm(aes) for
 * everybody. It has CTR's priority, or on older kernels the mean of that and
 * GHASH's. The mean is under the priority of the one whole GCM that "auto"
 * leaves to the kernel, but not under that of all its others.
 */
static bool __init ctr_would_displace_gcm(const struct weft_preferences *prefs)
{
	size_t gcm = weft_algorithm_index("gcm-aes");

	return !weft_preferred_tiers(prefs, gcm) &&
	       (WEFT_GCM_TEMPLATE_RANKS_AS_CTR ||
		prefs->preferred.excluded & BIT(gcm));
}

/* Takes it out of "auto", but not out of a list that names it. */
static void __init leave_to_kernel(struct weft_preferences *prefs,
				   const char *short_name)
{
	prefs->preferred.excluded |= BIT(weft_algorithm_index(short_name)) &
				     ~prefs->preferred.named;
}

/*
 * Likewise for the other templates, whose instances would pass the kernel's whole
 * driver by the few points that Weft's part has over the kernel's.
 */
static void __init protect_whole_modes(struct weft_preferences *prefs)
{
	static const char *const wholes[] __initconst = {
		"cts-cbc-aes", "essiv-cbc-aes-sha256", "ccm-aes"
	};

	for (size_t n = 0; n < ARRAY_SIZE(wholes); n++) {
		size_t i = weft_algorithm_index(wholes[n]);

		if (!weft_preferred_tiers(prefs, i) &&
		    !weft_replaces_template(weft_algorithms[i].family))
			leave_to_kernel(prefs, weft_algorithms[i].parts[0]);
	}
}

int __init weft_read_preferences(struct weft_preferences *prefs)
{
	int err;

	*prefs = (struct weft_preferences){ .preferred = { AUTO } };
	err = parse_parameters(prefs);
	if (err)
		return err;
	if (ctr_would_displace_gcm(prefs))
		leave_to_kernel(prefs, "ctr-aes");
	protect_whole_modes(prefs);
	/*
	 * The template then builds on the best gcm(aes), which may be an engine's.
	 * It would never be asked if the name had any driver.
	 */
	if (!WEFT_KERNEL_HAS_WHOLE_RFC4106)
		leave_to_kernel(prefs, "rfc4106-gcm-aes");
	return 0;
}
