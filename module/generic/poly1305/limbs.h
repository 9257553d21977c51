/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Arithmetic modulo p = 2^130 - 5, with one number in each 64-bit lane. The
 * width of the tier's multiplier decides the radix, which supplies:
 *
 *	limbs_split(x, as, low, high, top)
 *					x = low + high * 2^64 + top * 2^128, which
 *					is reduced if top <= 7. They are vectors
 *					or scalars, and as() gives x's type
 *	limbs_join(h, limb)		the reverse, for limbs under 2^62
 *	limbs_carry(x)			reduces limbs of up to 2^62
 *	wrapped(x)			what x is worth just past the last limb
 *	sums_add(sums, i, x, y)		adds x * y to limb i
 *	sums_add_limb(sums, i, x, y, j)	adds x * y[j], of a multiplier's limbs
 *	sums_gather(sums)		leaves all of the value in sums->limb
 *	limb_in_lanes(limb)		a limb_t in every lane
 *	limbs_of_lanes(limbs)		loads one for each lane
 */
#ifndef WEFT_POLY1305_LIMBS_H
#define WEFT_POLY1305_LIMBS_H

#include "vector/vec.h"
#include "scalar.h"

#ifdef VEC_MULTIPLIES_52_BITS
#include "poly1305/radix44.h"
#else
#include "poly1305/radix26.h"
#endif

/* A reduced multiplier for all lanes: its limbs, and all but the first wrapped. */
struct multiplier {
	limb_t limb[2 * LIMBS - 1];
};

#define WRAPPED(j) (LIMBS - 1 + (j))

static __always_inline void factors_of(vec_factor factors[LIMBS],
				       const vec64 x[LIMBS])
{
	unrolled_for(i, LIMBS)
		factors[i] = vec_factor_of(x[i]);
}

/*
 * sums += x * y, for a reduced @x. It goes by the limbs of @y, so that only one
 * takes up a register.
 */
static __always_inline void sums_add_product(struct sums *sums,
					     const vec_factor x[LIMBS],
					     const struct multiplier *y)
{
	unrolled_for(j, LIMBS)
		unrolled_for(i, LIMBS)
			sums_add_limb(sums, (i + j) % LIMBS, x[i], y->limb,
				      i + j < LIMBS ? j : WRAPPED(j));
}

/* The same with another reduced multiplier in each lane. */
static __always_inline void
sums_add_lanes(struct sums *sums, const vec64 x[LIMBS], const vec64 y[LIMBS])
{
	unrolled_for(j, LIMBS) {
		vec_factor factor = vec_factor_of(y[j]);

		unrolled_for(i, LIMBS) {
			if (i + j == LIMBS)
				factor = vec_factor_of(wrapped(y[j]));
			sums_add(sums, (i + j) % LIMBS, vec_factor_of(x[i]),
				 factor);
		}
	}
}

static __always_inline void sums_reduce(vec64 x[LIMBS], struct sums *sums)
{
	sums_gather(sums);
	limbs_carry(sums->limb);
	unrolled_for(i, LIMBS)
		x[i] = sums->limb[i];
}

#endif /* WEFT_POLY1305_LIMBS_H */
