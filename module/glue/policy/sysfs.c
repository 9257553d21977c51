// SPDX-License-Identifier: GPL-2.0 OR MIT
/* /sys/kernel/weft, as docs/administration.md describes it. */
#include "sysfs.h"

#include <linux/init.h>
#include <linux/kobject.h>
#include <linux/list.h>
#include <linux/slab.h>
#include <linux/timekeeping.h>

#include "selection.h"

/* A per-CPU count that reads as one file. */
struct counter_file {
	struct kobj_attribute attribute;
	unsigned long __percpu *count;
	struct list_head link;
};

static struct kobject *top_dir, *sections_dir, *requests_dir;
static LIST_HEAD(counter_files);
static time64_t load_time;

static ssize_t counter_show(struct kobject *dir,
			    struct kobj_attribute *attribute, char *buf)
{
	struct counter_file *file =
		container_of(attribute, struct counter_file, attribute);
	unsigned long sum = 0;
	int cpu;

	for_each_possible_cpu(cpu)
		sum += READ_ONCE(*per_cpu_ptr(file->count, cpu));
	return sysfs_emit(buf, "%lu\n", sum);
}

/* Starts from zero, so that the known-answer tests do not count as use. */
static int __init add_counter(struct kobject *dir, const char *name,
			      unsigned long __percpu *count)
{
	struct counter_file *file = kzalloc(sizeof(*file), GFP_KERNEL);
	int cpu;

	if (!file)
		return -ENOMEM;
	list_add(&file->link, &counter_files);

	for_each_possible_cpu(cpu)
		*per_cpu_ptr(count, cpu) = 0;

	sysfs_attr_init(&file->attribute.attr);
	file->attribute.attr.name = name;
	file->attribute.attr.mode = 0444;
	file->attribute.show = counter_show;
	file->count = count;
	return sysfs_create_file(dir, &file->attribute.attr);
}

static ssize_t tiers_show(struct kobject *dir, struct kobj_attribute *attribute,
			  char *buf)
{
	enum weft_tier tier;
	int len = 0;

	for_each_tier(tier)
		if (weft_tier_in_use(tier))
			len += sysfs_emit_at(buf, len, "%s%s", len ? " " : "",
					     weft_tier_name(tier));
	return len + sysfs_emit_at(buf, len, "\n");
}

static struct kobj_attribute tiers_attribute = __ATTR_RO(tiers);

/* By the clock that dates IPsec's security associations. */
static ssize_t load_time_show(struct kobject *dir,
			      struct kobj_attribute *attribute, char *buf)
{
	return sysfs_emit(buf, "%lld\n", load_time);
}

static struct kobj_attribute load_time_attribute = __ATTR_RO(load_time);

int __init weft_sysfs_create(void)
{
	enum weft_tier tier;
	int err;

	top_dir = kobject_create_and_add("weft", kernel_kobj);
	if (!top_dir)
		return -ENOMEM;
	sections_dir = kobject_create_and_add("sections", top_dir);
	requests_dir = kobject_create_and_add("requests", top_dir);
	if (!sections_dir || !requests_dir)
		return -ENOMEM;

	for_each_tier(tier) {
		if (!weft_tier_is_simd(tier) || !weft_tier_in_use(tier))
			continue;
		err = add_counter(sections_dir, weft_tier_name(tier),
				  &weft_simd_counts.sections[tier]);
		if (err)
			return err;
	}

	err = add_counter(top_dir, "fallbacks", &weft_simd_counts.fallbacks);
	if (err)
		return err;
	load_time = ktime_get_real_seconds();
	err = sysfs_create_file(top_dir, &load_time_attribute.attr);
	if (err)
		return err;
	return sysfs_create_file(top_dir, &tiers_attribute.attr);
}

int __init weft_sysfs_show_requests(const char *driver,
				    unsigned long __percpu *count)
{
	return add_counter(requests_dir, driver, count);
}

static void remove_dir(struct kobject *dir)
{
	/* A put alone may take effect late. This waits for the readers. */
	kobject_del(dir);
	kobject_put(dir);
}

void weft_sysfs_remove(void)
{
	struct counter_file *file, *next;

	remove_dir(requests_dir);
	remove_dir(sections_dir);
	remove_dir(top_dir);
	list_for_each_entry_safe(file, next, &counter_files, link)
		kfree(file);
}
