/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* /sys/kernel/weft: the tiers in use, and counters. */
#ifndef WEFT_SYSFS_H
#define WEFT_SYSFS_H

#include <linux/percpu.h>

#include "dispatch/tier.h"

struct weft_simd_counts {
	unsigned long sections[WEFT_NR_TIERS];
	unsigned long fallbacks;
};

DECLARE_PER_CPU(struct weft_simd_counts, weft_simd_counts);

/* After a failure of either, weft_sysfs_remove() undoes what was done. */
int weft_sysfs_create(void);

/* Shows @count as requests/@driver. Both must last until the removal. */
int weft_sysfs_show_requests(const char *driver, unsigned long __percpu *count);

void weft_sysfs_remove(void);

#endif /* WEFT_SYSFS_H */
