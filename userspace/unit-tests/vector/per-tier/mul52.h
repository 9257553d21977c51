/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The checks of the products of 52-bit numbers. */
#ifndef UNIT_VECTOR_MUL52_H
#define UNIT_VECTOR_MUL52_H

#include "lanes.h"

#define LOW_52 ((1ULL << 52) - 1)

static unsigned __int128 product_52(u64 a, u64 b)
{
	return (unsigned __int128)(a & LOW_52) * (b & LOW_52);
}

static void check_vec_mul52_add_low(void)
{
	union lanes sum = random_lanes(), a = random_lanes(),
		    b = random_lanes();

	expect_each(longs, vec_mul52_add_low(sum.v64, a.v64, b.v64),
		    sum.longs[i] +
			    (product_52(a.longs[i], b.longs[i]) & LOW_52));
}

static void check_vec_mul52_add_high(void)
{
	union lanes sum = random_lanes(), a = random_lanes(),
		    b = random_lanes();

	expect_each(longs, vec_mul52_add_high(sum.v64, a.v64, b.v64),
		    sum.longs[i] + (product_52(a.longs[i], b.longs[i]) >> 52));
}

#endif
