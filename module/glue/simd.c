// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The SIMD guard that generic/dispatch/simd.h asks for. */
#include <asm/simd.h>
#include <crypto/internal/simd.h>

#include "dispatch/simd.h"

#include "guard.h"
#include "policy/cpu.h"
#include "policy/sysfs.h"

DEFINE_PER_CPU(struct weft_simd_counts, weft_simd_counts);

void __init weft_simd_setup(void)
{
	weft_arch_simd_setup();
}

static __always_inline bool simd_is_usable(void)
{
	/*
	 * On x86, a hard interrupt knows by softirqs being off that the kernel
	 * is moving a task's registers. PREEMPT_RT leaves them on for that.
	 */
	if (IS_ENABLED(CONFIG_PREEMPT_RT) && in_hardirq())
		return false;

	/* may_use_simd() would hide the fallback from the kernel's tests. */
	return crypto_simd_usable();
}

bool weft_simd_begin(struct weft_simd_guard *guard, enum weft_tier tier)
{
	if (unlikely(!simd_is_usable())) {
		this_cpu_inc(weft_simd_counts.fallbacks);
		return false;
	}
	weft_arch_simd_begin(guard);
	this_cpu_inc(weft_simd_counts.sections[tier]);
	return true;
}

void weft_simd_end(struct weft_simd_guard *guard)
{
	weft_arch_simd_end(guard);
}
