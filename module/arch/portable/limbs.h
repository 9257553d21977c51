/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What scalar.h has, for the curves' numbers of four limbs and a carry. */
#ifndef WEFT_ARCH_LIMBS_H
#define WEFT_ARCH_LIMBS_H

#include "scalar.h"

/* Or GCC for s390 gives each step of a 128-bit sum a stack slot of its own. */
#define pin_wide_sum keep_in_memory

static __always_inline void add_256(u64 x[4], u64 b0, u64 b1, u64 b2, u64 b3)
{
	add_limbs(x, (u64[]){ b0, b1, b2, b3 }, 4, 0);
}

static __always_inline void add_320(u64 x[5], u64 b0, u64 b1, u64 b2, u64 b3,
				    u64 b4)
{
	add_limbs(x, (u64[]){ b0, b1, b2, b3, b4 }, 5, 0);
}

static __always_inline void sub_320(u64 x[5], u64 b0, u64 b1, u64 b2, u64 b3,
				    u64 b4)
{
	add_limbs(x, (u64[]){ ~b0, ~b1, ~b2, ~b3, ~b4 }, 5, 1);
}

/* Reads @b, and takes the same time, either way. */
static __always_inline void take_256_if_equal(u64 x[4], const u64 b[4],
					      u64 left, u64 right)
{
	u64 mask = ((__uint128_t)(left ^ right) - 1) >> 64;

	OPTIMIZER_HIDE_VAR(mask);
	for (int i = 0; i < 4; i++)
		x[i] ^= (x[i] ^ b[i]) & mask;
}

#endif /* WEFT_ARCH_LIMBS_H */
