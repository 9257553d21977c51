/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of little-endian arm64. See tier.h. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

#define WEFT_BITWISE_TIERS(row, ...)
#define WEFT_SCALAR_TIERS(row, ...)

#define WEFT_NARROW_TIERS(row, ...) row(neon, "neon", 16, __VA_ARGS__)
#define WEFT_WIDE_TIERS(row, ...)
#define WEFT_VECTOR_TIERS WEFT_NARROW_TIERS
#define WEFT_AES_TIERS(row, ...) row(ce, "ce", 16, __VA_ARGS__)

#define WEFT_SIMD_TIERS(row, ...) \
	WEFT_VECTOR_TIERS(row, __VA_ARGS__) WEFT_AES_TIERS(row, __VA_ARGS__)

/*
 * What the load checks the CPU for, and all that the verifier lets a core use.
 */
#define WEFT_NEEDS_neon(f) f(ASIMD)
#define WEFT_NEEDS_ce(f) WEFT_NEEDS_neon(f) f(AES)

/* The same for the cores in generic/gcm. */
#define WEFT_GCM_NEEDS_ce(f) WEFT_NEEDS_ce(f) f(PMULL)

#define WEFT_MAX_VEC_BYTES 16

struct weft_simd_guard {
};

#endif /* WEFT_ARCH_TIERS_H */
