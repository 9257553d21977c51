/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Products of four limbs by four, from rows that a tier may supply. */
#ifndef WEFT_MULTIPLY_H
#define WEFT_MULTIPLY_H

#include "modular/u256.h"

#ifndef HAVE_MULTIPLY_ROWS

/* t[0..4] = t[0..3] + a * b: the odd products, then the even ones. */
static __always_inline void mul_add_row(u64 t[5], u64 a, const u64 b[4])
{
	u64 p[4];

	mul_wide(p, a, b[1]);
	mul_wide(p + 2, a, b[3]);
	t[4] = p[3];
	add_256(t + 1, p[0], p[1], p[2], 0);
	mul_wide(p, a, b[0]);
	mul_wide(p + 2, a, b[2]);
	add_320(t, p[0], p[1], p[2], p[3], 0);
}

/* The same, of a @b that is still in registers. */
#define mul_add_fresh_row mul_add_row

/* t = a * b */
static __always_inline void mul_row(u64 t[5], u64 a, const u64 b[4])
{
	u64 p[4];

	mul_wide(t + 1, a, b[1]);
	mul_wide(t + 3, a, b[3]);
	mul_wide(p, a, b[0]);
	mul_wide(p + 2, a, b[2]);
	t[0] = p[0];
	add_256(t + 1, p[1], p[2], p[3], 0);
}

/* t[1..6] = the sum of a[i] * a[j] * 2^(64 * (i + j - 1)), for i < j */
static __always_inline void cross_products(u64 t[8], const u64 a[4])
{
	u64 p[4];

	mul_wide(t + 1, a[0], a[1]);
	mul_wide(t + 3, a[0], a[3]);
	mul_wide(t + 5, a[2], a[3]);
	mul_wide(p, a[0], a[2]);
	mul_wide(p + 2, a[1], a[3]);
	add_320(t + 2, p[0], p[1], p[2], p[3], 0);
	mul_wide(p, a[1], a[2]);
	add_256(t + 3, p[0], p[1], 0, 0);
}

/* Makes a^2 of those. */
static __always_inline void double_and_add_squares(u64 t[8], const u64 a[4])
{
	u64 p[4], low[4];

	t[7] = t[6] >> 63;
	unrolled_for(i, 5)
		t[6 - i] = t[6 - i] << 1 | t[5 - i] >> 63;
	t[1] <<= 1;

	mul_wide(p, a[0], a[0]);
	mul_wide(p + 2, a[1], a[1]);
	t[0] = p[0];
	unrolled_for(i, 3)
		low[i] = t[1 + i];
	low[3] = 0;
	add_256(low, p[1], p[2], p[3], 0);
	unrolled_for(i, 3)
		t[1 + i] = low[i];

	mul_wide(p, a[2], a[2]);
	mul_wide(p + 2, a[3], a[3]);
	add_256(t + 4, p[0], p[1], p[2], p[3]);
	add_256(t + 4, low[3], 0, 0, 0);
}

#endif /* HAVE_MULTIPLY_ROWS */

static __always_inline void mul_256(u64 t[8], const u64 a[4], const u64 b[4])
{
	mul_row(t, a[0], b);
	unrolled_for(i, 3)
		mul_add_row(t + 1 + i, a[1 + i], b);
}

static __always_inline void square_256(u64 t[8], const u64 a[4])
{
	cross_products(t, a);
	double_and_add_squares(t, a);
}

#endif /* WEFT_MULTIPLY_H */
