// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The drivers that consumers see. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "registration.h"

#include <linux/module.h>
#include <weft/preference.h>

#include "drivers/driver.h"
#include "priority.h"
#include "selection.h"
#include "sysfs.h"
#include "preferences.h"

/* NULL where there is none. */
static struct weft_driver *drivers[WEFT_MAX_ALGORITHMS][WEFT_NR_TIERS];

static int __init prepare_driver(const struct weft_preferences *prefs, size_t i,
				 enum weft_tier tier)
{
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	struct weft_driver *driver = weft_driver_in_tier(algorithm, tier);
	struct crypto_alg *base;

	if (!driver)
		return -ENOMEM;
	drivers[i][tier] = driver;

	weft_set_priority(driver, prefs, i);
	base = weft_driver_base(driver);
	base->cra_module = THIS_MODULE;
	strscpy(base->cra_name, algorithm->name, sizeof(base->cra_name));
	snprintf(base->cra_driver_name, sizeof(base->cra_driver_name),
		 "%s" WEFT_DRIVER_INFIX "%s", algorithm->short_name,
		 weft_tier_name(tier));
	return weft_sysfs_show_requests(base->cra_driver_name,
					driver->requests);
}

int __init weft_drivers_prepare(void)
{
	struct weft_preferences prefs;
	enum weft_tier tier;
	int err;

	err = weft_read_preferences(&prefs);
	if (err)
		return err;

	for (size_t i = 0; i < weft_nr_algorithms; i++) {
		/* Any driver, however low, stops the kernel loading its own. */
		if (!weft_preferred_tiers(&prefs, i) &&
		    !(weft_name_set_bits(&prefs.others) & BIT(i)))
			continue;

		for_each_tier(tier) {
			if (!weft_family_uses(weft_algorithms[i].family, tier))
				continue;
			err = prepare_driver(&prefs, i, tier);
			if (err)
				return err;
		}
	}
	return 0;
}

/* Returns whether it is now a preferred driver. */
static bool __init register_driver(size_t i, enum weft_tier tier)
{
	struct weft_driver *driver = drivers[i][tier];
	const struct crypto_alg *base = weft_driver_base(driver);
	int err = weft_driver_register(driver);

	if (err)
		pr_err("skipping %s: registration returned %d\n",
		       base->cra_driver_name, err);
	driver->registered = !err;
	return !err && driver->preferred;
}

#define SPACE_AND_NAME(short_name, ...) " " short_name

void __init weft_drivers_register(void)
{
	char names[sizeof(WEFT_ALGORITHMS(SPACE_AND_NAME))] = "";

	for (size_t i = 0; i < weft_nr_algorithms; i++) {
		bool preferred = false;

		/*
		 * The widest first: a user that comes meanwhile keeps what it
		 * finds.
		 */
		for (int tier = WEFT_NR_TIERS - 1; tier >= 0; tier--)
			if (drivers[i][tier])
				preferred |= register_driver(i, tier);
		if (preferred) {
			strlcat(names, " ", sizeof(names));
			strlcat(names, weft_algorithms[i].short_name,
				sizeof(names));
		}
	}
	pr_info("preferred:%s\n",
		*names ? names : " nothing (see the prefer= parameter)");
}

bool weft_is_preferred(const char *name)
{
	for (size_t i = 0; i < weft_nr_algorithms; i++) {
		const struct weft_algorithm *algorithm = &weft_algorithms[i];
		enum weft_tier best = weft_ranked_tiers[algorithm->family][0];
		struct weft_driver *driver = drivers[i][best];

		if (weft_name_is(name, algorithm->short_name) ||
		    weft_name_is(name, algorithm->name))
			return driver && driver->preferred;
	}
	return false;
}
EXPORT_SYMBOL_GPL(weft_is_preferred);

void weft_drivers_yield_to(const struct crypto_alg *other)
{
	enum weft_tier tier;

	/* It only holds the place of a name that is being looked up. */
	if (other->cra_priority < 0)
		return;
	for (size_t i = 0; i < weft_nr_algorithms; i++)
		for_each_tier(tier)
			if (drivers[i][tier])
				weft_yield(drivers[i][tier], i, other);
}

void weft_drivers_unregister(void)
{
	enum weft_tier tier;

	for (size_t i = 0; i < weft_nr_algorithms; i++)
		for_each_tier(tier)
			if (drivers[i][tier] && drivers[i][tier]->registered)
				weft_driver_unregister(drivers[i][tier]);
}

void weft_drivers_free(void)
{
	enum weft_tier tier;

	for (size_t i = 0; i < weft_nr_algorithms; i++)
		for_each_tier(tier)
			weft_driver_free(drivers[i][tier]);
}
