/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Taking and returning the NEON registers. */
#ifndef WEFT_ARCH_GUARD_H
#define WEFT_ARCH_GUARD_H

#include <asm/neon.h>

static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
	kernel_neon_begin();
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
	kernel_neon_end();
}

#endif /* WEFT_ARCH_GUARD_H */
