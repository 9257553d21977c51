// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Loading and unloading. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/fips.h>
#include <linux/module.h>
#include <weft/version.h>

#include "policy/cpu.h"
#include "policy/registration.h"
#include "policy/registry.h"
#include "policy/selection.h"
#include "policy/sysfs.h"

static_assert(IS_ENABLED(CONFIG_64BIT), "Weft needs a 64-bit kernel");

static void release(void)
{
	weft_sysfs_remove();
	weft_drivers_free();
}

static int __init weft_init(void)
{
	int err;

	if (fips_enabled) {
		pr_err("refusing to load with fips=1: Weft is not FIPS-certified, and a driver from an unsigned module would panic this kernel\n");
		return -EPERM;
	}

	weft_simd_setup();
	err = weft_select_tiers();
	if (err)
		return err;
	err = weft_sysfs_create();
	if (err)
		goto fail;
	err = weft_drivers_prepare();
	if (err)
		goto fail;
	err = weft_watch_rivals();
	if (err)
		goto fail;

	/*
	 * There is no way back from here: a self-test may be holding a driver.
	 */
	weft_drivers_register();
	return 0;

fail:
	release();
	return err;
}

static void __exit weft_exit(void)
{
	weft_unwatch_rivals();
	weft_drivers_unregister();
	weft_remove_orphaned_instances();
	release();
}

module_init(weft_init);
module_exit(weft_exit);

MODULE_DESCRIPTION(
	"Cryptography written once and compiled for each instruction set");
MODULE_VERSION(WEFT_VERSION);
MODULE_LICENSE("Dual MIT/GPL");
