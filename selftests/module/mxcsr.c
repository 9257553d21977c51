// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The parameter "after_a_section" shows what a call of Weft leaves in MXCSR,
 * which had the kernel's usual value before it.
 */

#include <asm/fpu/api.h>
#include <linux/module.h>
#include <linux/sysfs.h>
#include <weft/gimli.h>

static int show_mxcsr(char *buffer, const struct kernel_param *param)
{
	u32 state[WEFT_GIMLI_WORDS] = {}, mxcsr;
	int err;

	/* Then nothing else can use the registers in between. */
	local_bh_disable();
	preempt_disable();
	kernel_fpu_begin();
	kernel_fpu_end();
	err = weft_gimli(state, ARRAY_SIZE(state));
	asm volatile("stmxcsr %0" : "=m"(mxcsr));
	preempt_enable();
	local_bh_enable();

	return err ?: sysfs_emit(buffer, "%x\n", mxcsr);
}

static const struct kernel_param_ops mxcsr_ops = { .get = show_mxcsr };
module_param_cb(after_a_section, &mxcsr_ops, NULL, 0444);

MODULE_DESCRIPTION("Shows the MXCSR in which Weft's sections run");
MODULE_LICENSE("Dual MIT/GPL");
