/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of x86-64. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

/* Name and bytes per vector, narrowest first. */
#define WEFT_SIMD_TIERS(row, ...)   \
	row(ssse3, 16, __VA_ARGS__) \
	row(avx2, 32, __VA_ARGS__)  \
	row(avx512, 64, __VA_ARGS__)

#define WEFT_MAX_VEC_BYTES 64

struct weft_simd_guard {
	bool holds_softirqs;
};

#endif /* WEFT_ARCH_TIERS_H */
