// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * /dev/weft_bench, which is private to weftctl and "make bench". An open file
 * holds up to two contenders. Write a command, and read its reply:
 *
 *	add TYPE NAME ASSOCIATED_BYTES [KEY, in hexadecimal]
 *		The driver that it got.
 *	time BYTES MICROSECONDS encrypt|decrypt flat|pages
 *		The picoseconds of a request, for each contender.
 */
#include "device.h"

#include <linux/capability.h>
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/uaccess.h>
#include <weft/version.h>

#include "timing.h"

#define MAX_COMMAND 512

static_assert(CRYPTO_MAX_ALG_NAME >= 128, "parse_contender() has this width");
static_assert(CONTENDER_MAX_KEY == 128, "parse_contender() has this width");

struct contest {
	struct mutex lock; /* of all the rest */
	struct timing timing;
	char reply[CRYPTO_MAX_ALG_NAME + 1];
};

static const struct contender_type *other_types;

static const struct contender_type *
find_type(const struct contender_type *types, const char *name)
{
	for (; types && types->name; types++)
		if (!strcmp(types->name, name))
			return types;
	return NULL;
}

static int parse_key(const char *digits, struct contender *contender)
{
	if (strlen(digits) % 2)
		return -EINVAL;
	for (; *digits; digits += 2) {
		const char byte[] = { digits[0], digits[1], '\0' };

		if (kstrtou8(byte, 16, &contender->key[contender->key_size++]))
			return -EINVAL;
	}
	return 0;
}

static int parse_contender(const char *words, struct contender *contender)
{
	/* One digit too many, so that a longer key comes out odd. */
	char key[2 * CONTENDER_MAX_KEY + 2] = "", type[16];

	if (sscanf(words, "%15s %127s %u %257s", type, contender->name,
		   &contender->associated, key) < 3)
		return -EINVAL;
	if (contender->associated > BATCH_MAX_ASSOCIATED)
		return -ERANGE;
	contender->type = find_type(transform_types, type) ?:
				  find_type(other_types, type);
	return contender->type ? parse_key(key, contender) : -EINVAL;
}

static void free_contender(struct contender *contender)
{
	if (contender->handle)
		contender->type->close(contender);
	kfree(contender);
}

/* They are all given the same messages. */
static bool can_join(const struct timing *timing, const struct contender *new)
{
	const struct contender *first = timing->contenders[0];

	return !first || (first->type == new->type && first->tag == new->tag &&
			  first->associated == new->associated);
}

static int add_contender(struct contest *contest, const char *words)
{
	struct timing *timing = &contest->timing;
	struct contender *contender;
	int err;

	if (timing->count == TIMING_MAX_CONTENDERS)
		return -ENOSPC;
	contender = kzalloc(sizeof(*contender), GFP_KERNEL);
	if (!contender)
		return -ENOMEM;
	crypto_init_wait(&contender->wait);
	err = parse_contender(words, contender) ?:
		      contender->type->open(contender);
	if (!err && !can_join(timing, contender))
		err = -EINVAL;
	if (err) {
		free_contender(contender);
		return err;
	}
	timing->contenders[timing->count++] = contender;
	strscpy(contest->reply, contender->driver, sizeof(contest->reply));
	return 0;
}

static int time_contenders(struct contest *contest, const char *words)
{
	struct timing *timing = &contest->timing;
	struct batch_shape shape = {};
	char direction[16], layout[16];
	unsigned int microseconds;
	int err, length = 0;

	if (!timing->count || sscanf(words, "%u %u %15s %15s", &shape.bytes,
				     &microseconds, direction, layout) != 4)
		return -EINVAL;
	shape.decrypt = !strcmp(direction, "decrypt");
	shape.in_pages = !strcmp(layout, "pages");
	if ((!shape.decrypt && strcmp(direction, "encrypt")) ||
	    (!shape.in_pages && strcmp(layout, "flat")))
		return -EINVAL;
	shape.associated = timing->contenders[0]->associated;
	shape.tag = timing->contenders[0]->tag;

	err = timing_run(timing, &shape, microseconds);
	for (unsigned int i = 0; i < timing->count && !err; i++)
		length += scnprintf(contest->reply + length,
				    sizeof(contest->reply) - length, "%llu ",
				    timing->picoseconds[i]);
	return err;
}

static int obey(struct contest *contest, const char *command)
{
	contest->reply[0] = '\0';
	if (str_has_prefix(command, "add "))
		return add_contender(contest, command + strlen("add "));
	if (str_has_prefix(command, "time "))
		return time_contenders(contest, command + strlen("time "));
	return -EINVAL;
}

static ssize_t bench_write(struct file *file, const char __user *from,
			   size_t size, loff_t *position)
{
	struct contest *contest = file->private_data;
	char *command;
	int err;

	if (!file_ns_capable(file, &init_user_ns, CAP_SYS_ADMIN))
		return -EPERM;
	if (size > MAX_COMMAND)
		return -EINVAL;
	command = memdup_user_nul(from, size);
	if (IS_ERR(command))
		return PTR_ERR(command);

	err = mutex_lock_interruptible(&contest->lock);
	if (!err) {
		err = obey(contest, command);
		mutex_unlock(&contest->lock);
	}
	kfree(command);
	return err ? err : (ssize_t)size;
}

/* A reply is read once, in one piece. */
static ssize_t bench_read(struct file *file, char __user *to, size_t size,
			  loff_t *position)
{
	struct contest *contest = file->private_data;
	loff_t start = 0;
	ssize_t length;

	if (mutex_lock_interruptible(&contest->lock))
		return -EINTR;
	length = simple_read_from_buffer(to, size, &start, contest->reply,
					 strlen(contest->reply));
	contest->reply[0] = '\0';
	mutex_unlock(&contest->lock);
	return length;
}

static int bench_open(struct inode *inode, struct file *file)
{
	struct contest *contest = kzalloc(sizeof(*contest), GFP_KERNEL);

	if (!contest)
		return -ENOMEM;
	mutex_init(&contest->lock);
	file->private_data = contest;
	return stream_open(inode, file);
}

static int bench_release(struct inode *inode, struct file *file)
{
	struct contest *contest = file->private_data;

	for (unsigned int i = 0; i < contest->timing.count; i++)
		free_contender(contest->timing.contenders[i]);
	kfree(contest);
	return 0;
}

static const struct file_operations bench_operations = {
	.owner = THIS_MODULE,
	.open = bench_open,
	.write = bench_write,
	.read = bench_read,
	.release = bench_release,
};

static struct miscdevice bench_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = KBUILD_MODNAME,
	.fops = &bench_operations,
	.mode = 0600,
};

int bench_device_register(const struct contender_type *more_types)
{
	other_types = more_types;
	return misc_register(&bench_device);
}

void bench_device_unregister(void)
{
	misc_deregister(&bench_device);
}

MODULE_VERSION(WEFT_VERSION);
MODULE_LICENSE("Dual MIT/GPL");
