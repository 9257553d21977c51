/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Products of two numbers, from rows that a tier may supply. */
#ifndef WEFT_MULTIPLY_H
#define WEFT_MULTIPLY_H

#include "modular/number.h"

#ifndef HAVE_MULTIPLY_ROWS

/* Products with every other limb of @b do not overlap. */
static __always_inline void every_other(u64 p[LIMBS], u64 a, const u64 b[])
{
	unrolled_for(i, LIMBS / 2)
		mul_wide(p + 2 * i, a, b[2 * i]);
}

/* t = t + a * b, with one more limb: the odd products, then the even ones. */
static __always_inline void mul_add_row(u64 t[LIMBS + 1], u64 a,
					const u64 b[LIMBS])
{
	u64 p[LIMBS + 1] = {};

	every_other(p, a, b + 1);
	t[LIMBS] = p[LIMBS - 1];
	p[LIMBS - 1] = 0;
	add_chain(t + 1, p, LIMBS);
	every_other(p, a, b);
	add_chain(t, p, LIMBS + 1);
}

/* The same, of a @b that is still in registers. */
#define mul_add_fresh_row mul_add_row

/* t = a * b */
static __always_inline void mul_row(u64 t[LIMBS + 1], u64 a, const u64 b[LIMBS])
{
	u64 p[LIMBS + 1] = {};

	every_other(t + 1, a, b + 1);
	every_other(p, a, b);
	t[0] = p[0];
	add_chain(t + 1, p + 1, LIMBS);
}

/*
 * Sets all but the first and last limb of @t to the sum of a[i] * a[j] * 2^(64 *
 * (i + j)), for i < j. Those with the same j - i do not overlap.
 */
static __always_inline void cross_products(u64 t[2 * LIMBS], const u64 a[LIMBS])
{
	mul_wide(t + LIMBS - 1, a[0], a[LIMBS - 1]);
	unrolled_for(step, LIMBS - 2) {
		const int count = step + 2, apart = LIMBS - count;
		u64 p[2 * LIMBS];

		unrolled_for(i, LIMBS)
			if (i < count)
				mul_wide(p + 2 * i, a[i], a[i + apart]);
		t[apart] = p[0];
		t[apart + 2 * count - 1] = 0;
		add_chain(t + apart + 1, p + 1, 2 * count - 1);
	}
}

/* Makes a^2 of those, four limbs at a time. A square has room for a carry. */
static __always_inline void double_and_add_squares(u64 t[2 * LIMBS],
						   const u64 a[LIMBS])
{
	u64 carry = 0;

	t[0] = 0;
	t[2 * LIMBS - 1] = 0;
	unrolled_for(i, 2 * LIMBS - 1) {
		u64 *limb = t + 2 * LIMBS - 1 - i;

		limb[0] = limb[0] << 1 | limb[-1] >> 63;
	}

	unrolled_for(i, LIMBS / 2) {
		u64 *part = t + 4 * i, p[5] = {};
		u64 sum[5] = { part[0], part[1], part[2], part[3] };

		mul_wide(p, a[2 * i], a[2 * i]);
		if (i)
			add_128(p, carry, 0);
		mul_wide(p + 2, a[2 * i + 1], a[2 * i + 1]);
		add_chain(sum, p, i < LIMBS / 2 - 1 ? 5 : 4);
		unrolled_for(j, 4)
			part[j] = sum[j];
		carry = sum[4];
	}
}

#endif /* HAVE_MULTIPLY_ROWS */

static __always_inline void mul_limbs(u64 t[2 * LIMBS], const u64 a[LIMBS],
				      const u64 b[LIMBS])
{
	mul_row(t, a[0], b);
	unrolled_for(i, LIMBS - 1)
		mul_add_row(t + 1 + i, a[1 + i], b);
}

static __always_inline void square_limbs(u64 t[2 * LIMBS], const u64 a[LIMBS])
{
	cross_products(t, a);
	double_and_add_squares(t, a);
}

#endif /* WEFT_MULTIPLY_H */
