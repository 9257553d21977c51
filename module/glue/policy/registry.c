// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "registry.h"

#include <linux/notifier.h>
#include <linux/rwsem.h>

#include "registration.h"

/* Whether it is one of Weft's drivers, or a template's instance over one. */
static bool names_weft(const struct crypto_alg *alg)
{
	return strstr(alg->cra_driver_name, WEFT_DRIVER_INFIX);
}

static int on_crypto_event(struct notifier_block *block, unsigned long event,
			   void *alg)
{
	if (event == CRYPTO_MSG_ALG_LOADED && !names_weft(alg))
		weft_drivers_yield_to(alg);
	return NOTIFY_DONE;
}

static struct notifier_block watcher = { .notifier_call = on_crypto_event };

int __init weft_watch_rivals(void)
{
	int err = crypto_register_notifier(&watcher);
	const struct crypto_alg *alg;

	if (err)
		return err;
	down_read(&crypto_alg_sem);
	list_for_each_entry(alg, &crypto_alg_list, cra_list)
		weft_drivers_yield_to(alg);
	up_read(&crypto_alg_sem);
	return 0;
}

void weft_unwatch_rivals(void)
{
	crypto_unregister_notifier(&watcher);
}

static bool is_live_instance(const struct crypto_alg *alg)
{
	return alg->cra_flags & CRYPTO_ALG_INSTANCE &&
	       !(alg->cra_flags &
		 (CRYPTO_ALG_LARVAL | CRYPTO_ALG_DEAD | CRYPTO_ALG_DYING));
}

/* Returns one with a reference, or NULL. */
static struct crypto_alg *get_orphan(void)
{
	struct crypto_alg *alg, *orphan = NULL;

	down_read(&crypto_alg_sem);
	list_for_each_entry(alg, &crypto_alg_list, cra_list)
		if (!orphan && is_live_instance(alg) && names_weft(alg))
			orphan = crypto_mod_get(alg);
	up_read(&crypto_alg_sem);
	return orphan;
}

/*
 * The kernel drops an instance along with a driver that it has a spawn of. But
 * essiv keeps only the name of its hash's driver, so that instance would stay,
 * and fail every user. It has none now, or they would be holding the hash.
 */
void weft_remove_orphaned_instances(void)
{
	struct crypto_alg *orphan;

	while ((orphan = get_orphan())) {
		crypto_unregister_instance(
			container_of(orphan, struct crypto_instance, alg));
		crypto_mod_put(orphan);
	}
}
