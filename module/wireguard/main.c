// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Whether the stand-in loads. If it declines, modprobe loads the kernel's. */
#define pr_fmt(fmt) "weft: " fmt

#include <linux/module.h>
#include <weft/preference.h>

static int __init stand_in_init(void)
{
	if (!weft_is_preferred("rfc7539")) {
		pr_notice(
			"leaving libchacha20poly1305 to the kernel: rfc7539 is not preferred (see the prefer= parameter)\n");
		return -ENODEV;
	}
	pr_info("standing in for libchacha20poly1305\n");
	return 0;
}

/* Without this, the module could not be unloaded. */
static void __exit stand_in_exit(void)
{
}

module_init(stand_in_init);
module_exit(stand_in_exit);

MODULE_DESCRIPTION("The kernel's ChaCha20-Poly1305 library, on Weft");
MODULE_LICENSE("Dual MIT/GPL");
