// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The drivers that weft_bench.ko times. */
#include "bench-drivers.h"

#include <linux/export.h>

#include "drivers/driver.h"
#include "selection.h"

static struct weft_driver *bench_drivers[WEFT_MAX_ALGORITHMS];

static int add_bench_driver(size_t i, struct module *owner)
{
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	enum weft_tier tier = weft_ranked_tiers[algorithm->family][0];
	struct weft_driver *driver = weft_driver_in_tier(algorithm, tier);
	struct crypto_alg *base;
	int err;

	if (!driver)
		return -ENOMEM;
	base = weft_driver_base(driver);
	base->cra_module = owner;
	base->cra_flags |= CRYPTO_ALG_INTERNAL;
	snprintf(base->cra_name, sizeof(base->cra_name), WEFT_BENCH_PREFIX "%s",
		 algorithm->short_name);
	snprintf(base->cra_driver_name, sizeof(base->cra_driver_name),
		 "__%s-weft-%s", algorithm->short_name, weft_tier_name(tier));

	err = weft_driver_register(driver);
	if (err)
		weft_driver_free(driver);
	else
		bench_drivers[i] = driver;
	return err;
}

int weft_bench_add_drivers(struct module *owner)
{
	int err = 0;

	for (size_t i = 0; i < weft_nr_algorithms && !err; i++)
		err = add_bench_driver(i, owner);
	if (err)
		weft_bench_remove_drivers();
	return err;
}
EXPORT_SYMBOL_GPL(weft_bench_add_drivers);

void weft_bench_remove_drivers(void)
{
	for (size_t i = 0; i < weft_nr_algorithms && bench_drivers[i]; i++) {
		weft_driver_unregister(bench_drivers[i]);
		weft_driver_free(bench_drivers[i]);
		bench_drivers[i] = NULL;
	}
}
EXPORT_SYMBOL_GPL(weft_bench_remove_drivers);
