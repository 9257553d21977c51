/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of x86-64. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

/* clang-format off */
/* Name and bytes per vector, narrowest first. */
#define WEFT_SIMD_TIERS(row, ...)	\
	row(ssse3, 16, __VA_ARGS__)	\
	row(avx2, 32, __VA_ARGS__)	\
	row(avx512, 64, __VA_ARGS__)

/*
 * What the load checks the CPU for, and all that the verifier lets a core use.
 */
#define WEFT_NEEDS_ssse3(f)	f(XMM3) f(SSSE3)
#define WEFT_NEEDS_avx2(f)	f(AVX) f(AVX2) f(BMI2)
#define WEFT_NEEDS_avx512(f)	WEFT_NEEDS_avx2(f) f(AVX512F) f(AVX512VL) \
				f(AVX512BW) f(AVX512DQ)
/* clang-format on */

#define WEFT_MAX_VEC_BYTES 64

struct weft_simd_guard {
	bool holds_softirqs;
};

#endif /* WEFT_ARCH_TIERS_H */
