// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * /dev/weft_bench, the kernel's side of "weftctl bench". Open it, write
 *
 *	TYPE DRIVER BYTES MICROSECONDS [KEY, in hexadecimal]
 *
 * and read "DRIVER REQUESTS NANOSECONDS" back. It is private to weftctl.
 */
#include <linux/capability.h>
#include <linux/fs.h>
#include <linux/kernel.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <weft/version.h>

#include "policy/bench-drivers.h"
#include "compat.h"
#include "timing.h"

static_assert(CRYPTO_MAX_ALG_NAME >= 128, "parse() has this width");

static int parse(const char *command, struct timing *timing)
{
	/* One digit too many, so that a longer key comes out odd. */
	char key[2 * TIMING_MAX_KEY + 2] = "";

	if (sscanf(command, "%15s %127s %u %u %129s", timing->type,
		   timing->name, &timing->bytes, &timing->microseconds,
		   key) < 4 ||
	    strlen(key) % 2)
		return -EINVAL;
	timing->key_size = strlen(key) / 2;
	for (size_t i = 0; i < timing->key_size; i++) {
		const char digits[] = { key[2 * i], key[2 * i + 1], '\0' };

		if (kstrtou8(digits, 16, &timing->key[i]))
			return -EINVAL;
	}
	return 0;
}

static ssize_t bench_write(struct file *file, const char __user *from,
			   size_t size, loff_t *position)
{
	struct timing *timing;
	char *text;
	int err;

	if (!file_ns_capable(file, &init_user_ns, CAP_SYS_ADMIN))
		return -EPERM;
	text = simple_transaction_get(file, from, size);
	if (IS_ERR(text))
		return PTR_ERR(text);
	timing = kzalloc(sizeof(*timing), GFP_KERNEL);
	if (!timing)
		return -ENOMEM;

	err = parse(text, timing) ?: timing_run(timing);
	if (!err) {
		int len = scnprintf(text, SIMPLE_TRANSACTION_LIMIT,
				    "%s %llu %llu\n", timing->driver,
				    timing->requests, timing->nanoseconds);

		simple_transaction_set(file, len);
	}
	kfree(timing);
	return err ? err : (ssize_t)size;
}

/* The misc layer leaves its own pointer where a transaction keeps its page. */
static int bench_open(struct inode *inode, struct file *file)
{
	file->private_data = NULL;
	return nonseekable_open(inode, file);
}

static const struct file_operations bench_operations = {
	.owner = THIS_MODULE,
	.open = bench_open,
	.write = bench_write,
	.read = simple_transaction_read,
	.release = simple_transaction_release,
};

static struct miscdevice bench_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = KBUILD_MODNAME,
	.fops = &bench_operations,
	.mode = 0600,
};

static int __init bench_init(void)
{
	int err = weft_bench_add_drivers(THIS_MODULE);

	if (err)
		return err;
	err = misc_register(&bench_device);
	if (err)
		weft_bench_remove_drivers();
	return err;
}

static void __exit bench_exit(void)
{
	misc_deregister(&bench_device);
	weft_bench_remove_drivers();
}

module_init(bench_init);
module_exit(bench_exit);

WEFT_IMPORT_NS("CRYPTO_INTERNAL");
MODULE_DESCRIPTION("Times crypto drivers for weftctl");
MODULE_VERSION(WEFT_VERSION);
MODULE_LICENSE("Dual MIT/GPL");
