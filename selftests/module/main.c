// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Tests what user space cannot reach. Writing "SUBJECT CONTEXT" to the
 * parameter "run" tests one driver, or one row of exported functions, in one
 * context. So do the subjects "known-answers" and "batches", for
 * exports/hash_answers.c, and "curves". In place of a context, "edges" and
 * "alternating" run edges.c and alternation.c, and "once" a single message.
 * A driver of ECDSA takes only "ecdsa-cases" and "ecdsa-likeness".
 * Writing "export-errors" tries bad arguments, and "unseeded" key generation
 * early in a boot. The write fails if the test does, and the log says why.
 * Reading the parameter lists the rows, but for those of exports/composites.c.
 * contention.h has an interface of its own.
 */

#include <linux/jhash.h>
#include <linux/module.h>
#include <linux/string.h>
#include <weft/preference.h>

#include "ecdsa.h"
#include "exports/exports.h"
#include "kpp.h"
#include "random.h"
#include "message.h"

struct rnd_state test_random;

static unsigned int seed = 1;
module_param(seed, uint, 0644);
MODULE_PARM_DESC(seed, "Seed of the random messages and scatterlists");

static unsigned int rounds = 1;
module_param(rounds, uint, 0644);
MODULE_PARM_DESC(rounds, "How many times to run each case");

bool legacy_hashes = true;
module_param(legacy_hashes, bool, 0644);
MODULE_PARM_DESC(legacy_hashes, "Whether Weft is built with MD5 and SHA-1");

unsigned int test_rounds(void)
{
	return max(rounds, 1U);
}

void test_seed(const char *name)
{
	prandom_seed_state(&test_random, seed + jhash(name, strlen(name), 0));
}

static int run_messages(const char *name, int (*run)(struct rig *rig),
			const struct context *context)
{
	struct rig rig = { .context = context, .rounds = test_rounds() };
	int err = rig_open(&rig, name);

	err = err ?: rig_alloc_buffers(&rig);
	err = err ?: run(&rig);
	rig_free_buffers(&rig);
	rig_close(&rig);
	return err;
}

/* Long enough for the widest tier. */
static int run_once(struct rig *rig)
{
	return message_run(rig, random_message(rig, CUT_NOWHERE, SZ_4K));
}

static int run_test(const char *command, const struct kernel_param *param)
{
	const struct context *context;
	char name[64], where[16];

	if (sysfs_streq(command, "export-errors"))
		return test_export_errors() ?: test_agile_errors();
	if (sysfs_streq(command, "unseeded"))
		return test_unseeded();
	if (sscanf(command, "%63s %15s", name, where) != 2)
		return -EINVAL;

	/* Each context gets other messages, so together they cover more. */
	test_seed(where);
	if (!strcmp(where, "once"))
		return run_messages(name, run_once, context_find("task"));
	if (!strcmp(where, "edges"))
		return run_messages(name, run_edges, NULL);
	if (!strcmp(where, "alternating"))
		return run_messages(name, run_alternating, NULL);
	if (!strcmp(where, "ecdsa-cases"))
		return test_ecdsa_cases(name);
	if (!strcmp(where, "ecdsa-likeness"))
		return test_ecdsa_likeness(name, test_rounds());

	context = context_find(where);
	if (!context)
		return -EINVAL;
	if (!strcmp(name, "known-answers"))
		return test_known_answers(context);
	if (!strcmp(name, "batches"))
		return test_batches(context);
	if (!strcmp(name, "curves"))
		return test_curves(context);
	if (is_kpp_driver(name))
		return test_kpp_driver(name, context, test_rounds());
	return run_messages(name, run_cases, context);
}

static int show_exports(char *buffer, const struct kernel_param *param)
{
	return list_exports(buffer, false);
}

static int show_composites(char *buffer, const struct kernel_param *param)
{
	return list_exports(buffer, true);
}

static const struct kernel_param_ops run_ops = {
	.set = run_test,
	.get = show_exports,
};
module_param_cb(run, &run_ops, NULL, 0600);
MODULE_PARM_DESC(run, "Write \"SUBJECT CONTEXT\" to run a test");

static const struct kernel_param_ops composites_ops = { .get = show_composites };
module_param_cb(composites, &composites_ops, NULL, 0400);
MODULE_PARM_DESC(composites, "The rows that are not for the usual cases");

static bool preferred;

static int ask_preference(const char *name, const struct kernel_param *param)
{
	preferred = weft_is_preferred(name);
	return 0;
}

static const struct kernel_param_ops preferred_ops = {
	.set = ask_preference,
	.get = param_get_bool,
};
module_param_cb(preferred, &preferred_ops, &preferred, 0600);
MODULE_PARM_DESC(preferred,
		 "Write a name, then read weft_is_preferred() of it");

static int __init weft_test_init(void)
{
	return check_catalogue_is_covered() ?: contention_init();
}
module_init(weft_test_init);

static void __exit weft_test_exit(void)
{
	contention_exit();
	stop_alternating();
}
module_exit(weft_test_exit);

WEFT_IMPORT_NS("CRYPTO_INTERNAL");
MODULE_DESCRIPTION("Tests of Weft's drivers and exported functions");
MODULE_LICENSE("Dual MIT/GPL");
