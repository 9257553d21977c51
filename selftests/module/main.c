// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Tests what user space cannot reach. Writing "SUBJECT CONTEXT" to the
 * parameter "run" tests one driver, or one row of exported functions, in one
 * context. So do the subjects "known-answers" and "batches", for
 * exports/hash_answers.c, and "curves". Writing "export-errors" tries bad
 * arguments, and "unseeded" key generation early in a boot. The write fails if
 * the test does, and the log says why. Reading the parameter lists the rows.
 */

#include <linux/jhash.h>
#include <linux/module.h>
#include <linux/string.h>

#include "exports/exports.h"
#include "kpp.h"
#include "random.h"
#include "trial.h"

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

static int open_subject(struct subject *subject, const char *name)
{
	const char *suffix = strstr(name, "-weft-") ?: strrchr(name, '-');
	const struct algorithm *alg;

	alg = suffix ? algorithm_find(name, suffix - name) : NULL;
	if (!alg)
		return -ENOENT;
	if (subject_open_export(subject, alg, suffix))
		return 0;
	return subject_open_driver(subject, alg, name);
}

static int open_reference_driver(struct subject *reference,
				 const struct algorithm *alg)
{
	/* A miss runs modprobe, so start with the kind that was found last. */
	static bool in_library;
	const char *first = alg->reference_driver;
	const char *second = alg->lib_driver ?: first;
	int err;

	if (in_library)
		swap(first, second);
	err = subject_open_driver(reference, alg, first);
	if (err != -ENOENT)
		return err;
	in_library = !in_library;
	return subject_open_driver(reference, alg, second);
}

static int open_reference(struct subject *reference,
			  const struct algorithm *alg)
{
	if (alg->reference_driver)
		return open_reference_driver(reference, alg);
	reference->alg = alg;
	reference->call = alg->reference_call;
	return 0;
}

static int run_test(const char *command, const struct kernel_param *param)
{
	struct rig rig = { .rounds = max(rounds, 1U) };
	char name[64], context[16];
	int err;

	if (sysfs_streq(command, "export-errors"))
		return test_export_errors() ?: test_agile_errors();
	if (sysfs_streq(command, "unseeded"))
		return test_unseeded();
	if (sscanf(command, "%63s %15s", name, context) != 2)
		return -EINVAL;
	rig.context = context_find(context);
	if (!rig.context)
		return -EINVAL;

	/* Each context gets other trials, so together they cover more. */
	prandom_seed_state(&test_random,
			   seed + jhash(context, strlen(context), 0));
	if (!strcmp(name, "known-answers"))
		return test_known_answers(rig.context);
	if (!strcmp(name, "batches"))
		return test_batches(rig.context);
	if (!strcmp(name, "curves"))
		return test_curves(rig.context);
	if (is_kpp_driver(name))
		return test_kpp_driver(name, rig.context, rig.rounds);

	err = open_subject(&rig.subject, name) ?:
		      open_reference(&rig.reference, rig.subject.alg);
	if (err) {
		pr_err("cannot open %s or its reference; has algorithms.c a row? (%d)\n",
		       name, err);
		goto out;
	}

	err = rig_alloc_buffers(&rig) ?: run_cases(&rig);
	rig_free_buffers(&rig);
out:
	subject_close(&rig.reference);
	subject_close(&rig.subject);
	return err;
}

static int show_exports(char *buffer, const struct kernel_param *param)
{
	return list_exports(buffer);
}

static const struct kernel_param_ops run_ops = {
	.set = run_test,
	.get = show_exports,
};
module_param_cb(run, &run_ops, NULL, 0600);
MODULE_PARM_DESC(run, "Write \"SUBJECT CONTEXT\" to run a test");

WEFT_IMPORT_NS("CRYPTO_INTERNAL");
MODULE_DESCRIPTION("Tests of Weft's drivers and exported functions");
MODULE_LICENSE("Dual MIT/GPL");
