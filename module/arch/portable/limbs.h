/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What scalar.h has, for the curves' numbers of LIMBS limbs. */
#ifndef WEFT_ARCH_LIMBS_H
#define WEFT_ARCH_LIMBS_H

#include "scalar.h"

/* Or GCC for s390 gives each step of a 128-bit sum a stack slot of its own. */
#define pin_wide_sum keep_in_memory

/* x = x + b, and x = x - b, of a constant @count of limbs. */
static __always_inline void add_chain(u64 x[], const u64 b[], int count)
{
	add_limbs(x, b, count, 0);
}

static __always_inline void sub_chain(u64 x[], const u64 b[], int count)
{
	u64 complement[LIMBS + 1];

	for (int i = 0; i < count; i++)
		complement[i] = ~b[i];
	add_limbs(x, complement, count, 1);
}

/* Reads @b, and takes the same time, either way. */
static __always_inline void take_if_equal(u64 x[LIMBS], const u64 b[LIMBS],
					  u64 left, u64 right)
{
	u64 mask = ((__uint128_t)(left ^ right) - 1) >> 64;

	OPTIMIZER_HIDE_VAR(mask);
	for (int i = 0; i < LIMBS; i++)
		x[i] ^= (x[i] ^ b[i]) & mask;
}

#endif /* WEFT_ARCH_LIMBS_H */
