/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Taking and returning the x86 vector registers. */
#ifndef WEFT_ARCH_GUARD_H
#define WEFT_ARCH_GUARD_H

#include <asm/fpu/api.h>
#include <asm/processor.h>
#include <linux/bottom_half.h>
#include <linux/irqflags.h>

#include "compat.h"

/* Where this is missing, processor.h has cpuid_count(). */
#ifdef WEFT_HAVE_CPUID_API_H
#include <asm/cpuid/api.h>
#endif

/*
 * Before Linux 6.15, a softirq can interrupt a section and find the registers
 * taken, so IPsec would run scalar code whenever it landed on dm-crypt. With
 * PREEMPT_RT softirqs are threads, which cannot preempt a section.
 */
#define MUST_HOLD_SOFTIRQS \
	(!WEFT_KERNEL_FPU_HOLDS_SOFTIRQS && !IS_ENABLED(CONFIG_PREEMPT_RT))

/*
 * With Intel's "MXCSR Configuration Dependent Timing", the vector multiplications
 * of Poly1305 and XTS may take a cycle longer for some data. The remedy is this
 * value in MXCSR, and a fence on either side of them.
 */
#define MCDT_SAFE_MXCSR 0x1fbf
#define CPUID_7_2_EDX_MCDT_NO BIT(5)

static bool weft_has_mcdt __ro_after_init;

static inline void weft_arch_simd_setup(void)
{
	u32 unused, edx;

	/* It came with Skylake, as CLFLUSHOPT did. */
	if (boot_cpu_data.x86_vendor != X86_VENDOR_INTEL ||
	    !boot_cpu_has(X86_FEATURE_CLFLUSHOPT))
		return;
	cpuid_count(7, 2, &unused, &unused, &unused, &edx);
	weft_has_mcdt = !(edx & CPUID_7_2_EDX_MCDT_NO);
}

static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
	if (MUST_HOLD_SOFTIRQS) {
		guard->holds_softirqs = in_task() && !irqs_disabled();
		if (guard->holds_softirqs)
			local_bh_disable();
	}
	/* No core computes in floating point, so no result depends on MXCSR. */
	kernel_fpu_begin_mask(0);
	if (weft_has_mcdt) {
		const u32 mxcsr = MCDT_SAFE_MXCSR;

		asm volatile("ldmxcsr %0; lfence" : : "m"(mxcsr) : "memory");
	}
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
	if (weft_has_mcdt)
		asm volatile("lfence" : : : "memory");
	kernel_fpu_end();
	if (MUST_HOLD_SOFTIRQS && guard->holds_softirqs)
		local_bh_enable();
}

#endif /* WEFT_ARCH_GUARD_H */
