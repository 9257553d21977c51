/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of little-endian arm64. See tier.h. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

#define WEFT_BITWISE_TIERS(row, ...)
#define WEFT_CURVE_TIERS(row, ...)
#define WEFT_SCALAR_TIERS(row, ...)

#define WEFT_NARROW_TIERS(row, ...) row(neon, "neon", 16, __VA_ARGS__)
#define WEFT_WIDE_TIERS(row, ...)
#define WEFT_VECTOR_TIERS WEFT_NARROW_TIERS
#define WEFT_AES_TIERS(row, ...) row(ce, "ce", 16, __VA_ARGS__)

/* Those that vectorise SHA-2's schedule, and those with instructions for it. */
#define WEFT_SHA2_SCHEDULE_TIERS(row, ...)
#define WEFT_SHA256_NATIVE_TIERS WEFT_AES_TIERS
#define WEFT_SHA512_NATIVE_TIERS WEFT_AES_TIERS

#define WEFT_SIMD_TIERS(row, ...) \
	WEFT_VECTOR_TIERS(row, __VA_ARGS__) WEFT_AES_TIERS(row, __VA_ARGS__)

/*
 * What the load checks the CPU for, and all that the verifier lets a core use.
 */
#define WEFT_NEEDS_neon(f) f(ASIMD)
#define WEFT_NEEDS_ce(f) WEFT_NEEDS_neon(f) f(AES)

/* The same for the cores in generic/gcm. */
#define WEFT_GCM_NEEDS_ce(f) WEFT_NEEDS_ce(f) f(PMULL)

/* And for those in generic/sha2, which do without AES. */
#define WEFT_SHA256_NEEDS_neon(f) WEFT_NEEDS_neon(f)
#define WEFT_SHA256_NEEDS_ce(f) WEFT_NEEDS_neon(f) f(SHA2)
#define WEFT_SHA512_NEEDS_neon(f) WEFT_NEEDS_neon(f)
#define WEFT_SHA512_NEEDS_ce(f) WEFT_NEEDS_neon(f) f(SHA512)

#define WEFT_MAX_VEC_BYTES 16

struct weft_simd_guard {
};

#endif /* WEFT_ARCH_TIERS_H */
