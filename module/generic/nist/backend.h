/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The curve's field, inline, for the cores. */
#ifndef WEFT_NIST_BACKEND_H
#define WEFT_NIST_BACKEND_H

#include "modular/multiply.h"
#include "nist/cores.h"

static const number prime = PRIME;

/* r = t mod p, for -p <= t < p. */
static __always_inline void add_p_if_negative(number *r, u64 t[LIMBS + 1])
{
	u64 negative = t[LIMBS];

	add_number(t, MASKED(prime.limb, negative));
	store_limbs(r->limb, t, LIMBS);
}

/* r = a + b mod p, for a + b < 2 * p. */
static __always_inline void add_and_reduce(number *r, const u64 a[LIMBS],
					   const u64 b[LIMBS])
{
	u64 t[LIMBS + 1] = { LIMBS_IN(a) };

	add_carrying(t, LIMBS_IN(b));
	sub_carrying(t, LIMBS_OF(&prime));
	add_p_if_negative(r, t);
}

static __always_inline void fe_add(number *r, const number *a, const number *b)
{
	add_and_reduce(r, a->limb, b->limb);
}

static __always_inline void fe_sub(number *r, const number *a, const number *b)
{
	u64 t[LIMBS + 1] = { LIMBS_OF(a) };

	sub_carrying(t, LIMBS_OF(b));
	add_p_if_negative(r, t);
}

static __always_inline void fe_halve(number *r, const number *a)
{
	u64 t[LIMBS + 1] = { LIMBS_OF(a) }, odd = -(t[0] & 1);

	scalar_pin(odd);
	add_carrying(t, MASKED(prime.limb, odd));
	halve_limbs(r, t);
}

/* r = t / 2^NUMBER_BITS mod p, for t < p^2. The low half ends at most p. */
static __always_inline void reduce_product(number *r, const u64 t[2 * LIMBS])
{
	u64 low[2 * LIMBS] = { LIMBS_IN(t) };

	unrolled_for(i, LIMBS)
		clear_first_limb(low + i);
	add_and_reduce(r, low + LIMBS, t + LIMBS);
}

static __always_inline void fe_mul(number *r, const number *a, const number *b)
{
	u64 t[2 * LIMBS];

	mul_limbs(t, a->limb, b->limb);
	reduce_product(r, t);
}

static __always_inline void fe_square(number *r, const number *a)
{
	u64 t[2 * LIMBS];

	square_limbs(t, a->limb);
	reduce_product(r, t);
}

#endif /* WEFT_NIST_BACKEND_H */
