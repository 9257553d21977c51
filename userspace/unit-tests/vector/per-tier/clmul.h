/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The checks of the carry-less products. */
#ifndef UNIT_VECTOR_CLMUL_H
#define UNIT_VECTOR_CLMUL_H

#include "lanes.h"

/* The low or the high @half of the product. */
static u64 carry_less_product(u64 a, u64 b, int half)
{
	unsigned __int128 product = 0;

	for (int bit = 0; bit < 64; bit++)
		if (b >> bit & 1)
			product ^= (unsigned __int128)a << bit;
	return product >> 64 * half;
}

static void check_vec_clmul_low(void)
{
	union lanes a = random_lanes(), b = random_lanes();

	expect_each(longs, vec_clmul_low(a.v, b.v),
		    carry_less_product(a.longs[i & ~1], b.longs[i & ~1],
				       i % 2));
}

static void check_vec_clmul_high(void)
{
	union lanes a = random_lanes(), b = random_lanes();

	expect_each(longs, vec_clmul_high(a.v, b.v),
		    carry_less_product(a.longs[i | 1], b.longs[i | 1], i % 2));
}

#endif
