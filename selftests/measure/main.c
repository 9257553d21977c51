// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Measures whole calls. Writing "INSTRUMENT DRIVER" to /proc/weft_measure
 * examines a driver, and "INSTRUMENT exports [SCENARIO]" exported functions.
 * The write fails if a limit is broken, and the log says how. Reading the file
 * gives each function that the last write measured, with its highest figure.
 */
#include <linux/module.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>
#include <linux/uaccess.h>

#include "measure.h"

unsigned long long_len = SZ_64K;
module_param(long_len, ulong, 0644);
MODULE_PARM_DESC(long_len, "Bytes of long text, or of long associated data");

unsigned long long_segment;
module_param(long_segment, ulong, 0644);
MODULE_PARM_DESC(long_segment, "Bytes in each of their segments; 0 for flat");

static const struct instrument *const instruments[] = {
	&stack_instrument,
	&sections_instrument,
	&huge_instrument,
	&work_instrument,
};

static DEFINE_MUTEX(lock); /* of all the module's state */
static const struct instrument *instrument;

static struct figure {
	const char *name;
	size_t highest;
} figures[256];

void record_figure(const char *name, size_t figure)
{
	for (size_t i = 0; i < ARRAY_SIZE(figures); i++) {
		if (figures[i].name && strcmp(figures[i].name, name))
			continue;
		figures[i].name = name;
		figures[i].highest = max(figures[i].highest, figure);
		return;
	}
	WARN_ONCE(true, "no room for the figure of %s\n", name);
}

void call_begins(const struct call *call)
{
	if (instrument->before)
		instrument->before(call);
}

void call_ends(const struct call *call)
{
	scene.err = min(scene.result, 0L);
	if (instrument->after)
		instrument->after(call);
}

void expect_wiped(const char *name, const void *memory, size_t len)
{
	if (!scene.err && instrument->inspect)
		instrument->inspect(name, memory, len);
}

/* Goes on after a failure, so that one run shows them all. */
static int examine_exports(const char *name)
{
	bool found = false;
	int err = 0;

	for_each_row(each, scenario) {
		if (*name && strcmp(name, each->name))
			continue;
		found = true;
		err = instrument->examine(each) ?: err;
	}
	return found ? err : -ENOENT;
}

static int examine_driver(const char *name)
{
	const struct scenario *scenario = driver_open(name);
	int err;

	if (IS_ERR(scenario))
		return PTR_ERR(scenario);
	err = instrument->examine(scenario);
	return driver_close(instrument == &stack_instrument) ?: err;
}

static int run_command(const char *command)
{
	char wanted[16], subject[64], scenario[64] = "";

	if (sscanf(command, "%15s %63s %63s", wanted, subject, scenario) < 2)
		return -EINVAL;
	memset(figures, 0, sizeof(figures));

	for (size_t i = 0; i < ARRAY_SIZE(instruments); i++) {
		instrument = instruments[i];
		if (strcmp(wanted, instrument->name))
			continue;
		if (!strcmp(subject, "exports"))
			return examine_exports(scenario);
		return examine_driver(subject);
	}
	return -EINVAL;
}

static ssize_t write_command(struct file *file, const char __user *text,
			     size_t len, loff_t *position)
{
	char command[128] = "";
	int err;

	if (len >= sizeof(command))
		return -EINVAL;
	if (copy_from_user(command, text, len))
		return -EFAULT;

	mutex_lock(&lock);
	err = run_command(command);
	mutex_unlock(&lock);
	return err ?: len;
}

static int show_figures(struct seq_file *file, void *unused)
{
	mutex_lock(&lock);
	for (size_t i = 0; i < ARRAY_SIZE(figures) && figures[i].name; i++)
		seq_printf(file, "%s %zu\n", figures[i].name,
			   figures[i].highest);
	mutex_unlock(&lock);
	return 0;
}

static int open_figures(struct inode *inode, struct file *file)
{
	return single_open(file, show_figures, NULL);
}

static const struct proc_ops operations = {
	.proc_open = open_figures,
	.proc_read = seq_read,
	.proc_write = write_command,
	.proc_lseek = seq_lseek,
	.proc_release = single_release,
};

static int __init measure_init(void)
{
	if (!proc_create(KBUILD_MODNAME, 0600, NULL, &operations))
		return -ENOMEM;
	return 0;
}
module_init(measure_init);

static void __exit measure_exit(void)
{
	remove_proc_entry(KBUILD_MODNAME, NULL);
}
module_exit(measure_exit);

/* MODULE_IMPORT_NS() takes a bare word or a string, by the kernel's age. */
MODULE_INFO(import_ns, "CRYPTO_INTERNAL");
MODULE_DESCRIPTION("Measures Weft's stack use, residue and SIMD sections");
MODULE_LICENSE("Dual MIT/GPL");
