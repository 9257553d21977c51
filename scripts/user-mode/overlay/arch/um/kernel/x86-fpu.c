// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A SIMD section, at about what it costs on x86 once the task's registers are
 * saved. Here they need no saving: tasks run in other processes of the host.
 */
#include <asm/fpu/api.h>
#include <linux/export.h>
#include <linux/preempt.h>
#include <linux/version.h>

#define HOLDS_OFF_SOFTIRQS (LINUX_VERSION_CODE >= KERNEL_VERSION(6, 15, 0))

static bool in_section;

bool irq_fpu_usable(void)
{
	return !in_nmi() && !READ_ONCE(in_section);
}
EXPORT_SYMBOL(irq_fpu_usable);

void kernel_fpu_begin_mask(unsigned int mask)
{
	static const u32 default_mxcsr = 0x1f80;

	if (HOLDS_OFF_SOFTIRQS)
		local_bh_disable();
	WRITE_ONCE(in_section, true);
	if (mask & KFPU_MXCSR)
		asm volatile("ldmxcsr %0" : : "m"(default_mxcsr));
}
EXPORT_SYMBOL_GPL(kernel_fpu_begin_mask);

void kernel_fpu_end(void)
{
	WRITE_ONCE(in_section, false);
	if (HOLDS_OFF_SOFTIRQS)
		local_bh_enable();
}
EXPORT_SYMBOL_GPL(kernel_fpu_end);
