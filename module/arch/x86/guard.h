/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Taking and returning the x86 vector registers. */
#ifndef WEFT_ARCH_GUARD_H
#define WEFT_ARCH_GUARD_H

#include <asm/fpu/api.h>
#include <linux/bottom_half.h>
#include <linux/irqflags.h>

#include "compat.h"

/*
 * Before Linux 6.15, a softirq can interrupt a section and find the registers
 * taken, so IPsec would run scalar code whenever it landed on dm-crypt. With
 * PREEMPT_RT softirqs are threads, which cannot preempt a section.
 */
#define MUST_HOLD_SOFTIRQS \
	(!WEFT_KERNEL_FPU_HOLDS_SOFTIRQS && !IS_ENABLED(CONFIG_PREEMPT_RT))

static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
	if (MUST_HOLD_SOFTIRQS) {
		guard->holds_softirqs = in_task() && !irqs_disabled();
		if (guard->holds_softirqs)
			local_bh_disable();
	}
	/* No core computes in floating point, so MXCSR needs no loading. */
	kernel_fpu_begin_mask(0);
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
	kernel_fpu_end();
	if (MUST_HOLD_SOFTIRQS && guard->holds_softirqs)
		local_bh_enable();
}

#endif /* WEFT_ARCH_GUARD_H */
