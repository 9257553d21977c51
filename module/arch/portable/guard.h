/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* With no SIMD tier, there is nothing to guard. */
#ifndef WEFT_ARCH_GUARD_H
#define WEFT_ARCH_GUARD_H

static inline void weft_arch_simd_setup(void)
{
}

static inline void weft_arch_simd_begin(struct weft_simd_guard *guard)
{
}

static inline void weft_arch_simd_end(struct weft_simd_guard *guard)
{
}

#endif /* WEFT_ARCH_GUARD_H */
