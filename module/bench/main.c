// SPDX-License-Identifier: GPL-2.0 OR MIT
/* weft_bench.ko, the kernel's side of "weftctl bench". */
#include <linux/module.h>

#include "policy/bench-drivers.h"
#include "device.h"

static int __init bench_init(void)
{
	int err = weft_bench_add_drivers(THIS_MODULE);

	if (err)
		return err;
	err = bench_device_register(NULL);
	if (err)
		weft_bench_remove_drivers();
	return err;
}

static void __exit bench_exit(void)
{
	bench_device_unregister();
	weft_bench_remove_drivers();
}

module_init(bench_init);
module_exit(bench_exit);

MODULE_DESCRIPTION("Times crypto drivers for weftctl");
