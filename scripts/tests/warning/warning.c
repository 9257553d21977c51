// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Loads successfully, but warns: scripts/guest has to notice. */

#include <linux/bug.h>
#include <linux/module.h>

static int __init warning_init(void)
{
	WARN_ON(1);
	return 0;
}
module_init(warning_init);

MODULE_DESCRIPTION("A kernel warning, to test the guest runner");
MODULE_LICENSE("Dual MIT/GPL");
