/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Taking and returning the x86 vector registers. */
#ifndef WEFT_ARCH_GUARD_H
#define WEFT_ARCH_GUARD_H

#include <asm/fpu/api.h>
#include <linux/bottom_half.h>
#include <linux/irqflags.h>

/*
 * Older kernels let a softirq interrupt a section and find the registers taken,
 * so IPsec would run scalar code whenever it landed on dm-crypt. Newer ones
 * hold softirqs off themselves, and doing it twice is cheap. With PREEMPT_RT
 * softirqs are threads, which cannot preempt a section.
 */
static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
	guard->holds_softirqs = !IS_ENABLED(CONFIG_PREEMPT_RT) && in_task() &&
				!irqs_disabled();
	if (guard->holds_softirqs)
		local_bh_disable();
	kernel_fpu_begin();
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
	kernel_fpu_end();
	if (guard->holds_softirqs)
		local_bh_enable();
}

#endif /* WEFT_ARCH_GUARD_H */
