/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Every other 64-bit architecture has the generic tier alone. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

#define WEFT_BITWISE_TIERS(row, ...)
#define WEFT_CURVE_TIERS(row, ...)
#define WEFT_SCALAR_TIERS(row, ...)
#define WEFT_NARROW_TIERS(row, ...)
#define WEFT_WIDE_TIERS(row, ...)
#define WEFT_VECTOR_TIERS(row, ...)
#define WEFT_AES_TIERS(row, ...)
#define WEFT_SHA2_SCHEDULE_TIERS(row, ...)
#define WEFT_SHA256_NATIVE_TIERS(row, ...)
#define WEFT_SHA512_NATIVE_TIERS(row, ...)
#define WEFT_SIMD_TIERS(row, ...)

#define WEFT_MAX_VEC_BYTES 4

struct weft_simd_guard {
};

#endif /* WEFT_ARCH_TIERS_H */
