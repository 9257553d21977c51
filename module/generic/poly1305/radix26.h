/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Arithmetic modulo p = 2^130 - 5 in five 26-bit limbs, with one number in each
 * 64-bit lane. The limbs of a "reduced" number are under 2^27.
 */
#ifndef WEFT_POLY1305_RADIX26_H
#define WEFT_POLY1305_RADIX26_H

#include "poly1305/cores.h"
#include "vec.h"

#define LIMBS WEFT_POLY1305_LIMBS
#define LIMB_BITS 26
#define LIMB_MASK ((1 << LIMB_BITS) - 1)

/*
 * Splits low + high * 2^64 + top * 2^128, in vectors or in scalars. The result
 * is reduced if top <= 7.
 */
#define radix26_split(x, low, high, top)                           \
	do {                                                       \
		(x)[0] = (low)&LIMB_MASK;                          \
		(x)[1] = (low) >> 26 & LIMB_MASK;                  \
		(x)[2] = ((low) >> 52 | (high) << 12) & LIMB_MASK; \
		(x)[3] = (high) >> 14 & LIMB_MASK;                 \
		(x)[4] = (high) >> 40 | (top) << 24;               \
	} while (0)

static __always_inline vec64 times_5(vec64 x)
{
	return x + (x << 2);
}

/*
 * sum += x * power, where both are reduced. Each limb grows by at most
 * (1 + 4 * 5) * 2^54 < 2^59.
 *
 * It goes by the limbs of @power, so that only one takes up a register.
 */
static __always_inline void
radix26_mul_add(vec64 sum[LIMBS], const vec64 x[LIMBS],
		const struct weft_poly1305_power *power)
{
	unrolled_for(j, LIMBS) {
		vec_factor y = vec_splat_factor(&power->limb[j]);

		unrolled_for(i, LIMBS) {
			int k = (i + j) % LIMBS;

			if (i + j == LIMBS)
				y = vec_splat_factor(&power->limb_times_5[j]);
			sum[k] = vec_mul_add(sum[k], vec_factor_of(x[i]), y);
			vec_pin(sum[k]);
		}
	}
}

/* product = x * y, where both are reduced. Its limbs are under 2^59. */
static __always_inline void
radix26_mul(vec64 product[LIMBS], const vec64 x[LIMBS], const vec64 y[LIMBS])
{
	unrolled_for(j, LIMBS) {
		vec_factor factor = vec_factor_of(y[j]);

		unrolled_for(i, LIMBS) {
			int k = (i + j) % LIMBS;

			if (i + j == LIMBS)
				factor = vec_factor_of(times_5(y[j]));
			if (j)
				product[k] = vec_mul_add(product[k],
							 vec_factor_of(x[i]),
							 factor);
			else
				product[k] =
					vec_mul(vec_factor_of(x[i]), factor);
			vec_pin(product[k]);
		}
	}
}

static __always_inline void radix26_carry_limb(vec64 x[LIMBS], int i)
{
	vec64 carry = x[i] >> LIMB_BITS;

	x[i] &= LIMB_MASK;
	if (i + 1 < LIMBS)
		x[i + 1] += carry;
	else
		x[0] += times_5(carry);
}

/* Reduces limbs of up to 2^62, along two chains at once to halve the wait. */
static __always_inline void radix26_carry(vec64 x[LIMBS])
{
	radix26_carry_limb(x, 3);
	radix26_carry_limb(x, 0);
	radix26_carry_limb(x, 4);
	radix26_carry_limb(x, 1);
	radix26_carry_limb(x, 2);
	radix26_carry_limb(x, 0);
	radix26_carry_limb(x, 3);
}

#endif /* WEFT_POLY1305_RADIX26_H */
