/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Every other 64-bit architecture has the generic tier alone. */
#ifndef WEFT_ARCH_TIERS_H
#define WEFT_ARCH_TIERS_H

#define WEFT_TIER_TABLE(row, f, f_in, ...) \
	row(generic, "generic", 4, generic, (generic), "", , __VA_ARGS__)

struct weft_simd_guard {
};

#endif /* WEFT_ARCH_TIERS_H */
