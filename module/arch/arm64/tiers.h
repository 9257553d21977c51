/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of little-endian arm64. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

/* Name and bytes per vector, narrowest first. */
#define WEFT_SIMD_TIERS(row, ...) row(neon, 16, __VA_ARGS__)

/*
 * What the load checks the CPU for, and all that the verifier lets a core use.
 */
#define WEFT_NEEDS_neon(f) f(ASIMD)

#define WEFT_MAX_VEC_BYTES 16

struct weft_simd_guard {
};

#endif /* WEFT_ARCH_TIERS_H */
