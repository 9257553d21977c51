/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Taking and returning the NEON registers. */
#ifndef WEFT_ARCH_GUARD_H
#define WEFT_ARCH_GUARD_H

#include <asm/neon.h>
#include <linux/percpu.h>
#include <linux/preempt.h>
#include <linux/string.h>
#include <linux/thread_info.h>

static inline void weft_arch_simd_setup(void)
{
}

#ifdef WEFT_HAVE_NEON_BUFFER

/*
 * The kernel wants 528 bytes to save registers in: ours if we are preempted,
 * or in a softirq those of the section that it interrupted. With preemption
 * off, only softirqs need them, and those do not nest. So the buffer need not
 * be on every request's stack, nor be wiped after every section.
 */
static DEFINE_PER_CPU(struct user_fpsimd_state, weft_interrupted_registers);

static inline struct user_fpsimd_state *weft_neon_buffer(void)
{
	return in_serving_softirq() ?
		       this_cpu_ptr(&weft_interrupted_registers) :
		       NULL;
}

static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
	preempt_disable();
	kernel_neon_begin(weft_neon_buffer());
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
	struct user_fpsimd_state *buffer = weft_neon_buffer();

	kernel_neon_end(buffer);
	/* Still set if a section was interrupted, which may have held keys. */
	if (buffer && test_thread_flag(TIF_KERNEL_FPSTATE))
		memzero_explicit(buffer, sizeof(*buffer));
	preempt_enable();
}

#else

static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
	kernel_neon_begin();
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
	kernel_neon_end();
}

#endif

#endif /* WEFT_ARCH_GUARD_H */
