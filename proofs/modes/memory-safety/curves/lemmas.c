// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Each stands in for a function that is slow to prove. */
#include "operands.h"

/* A failure leaves anything in @r. */
#define result_if_it_works(r, bound)        \
	({                                  \
		bool _works = any(int);     \
                                            \
		result(r, any_value);       \
		assume(!_works | bound(r)); \
		_works;                     \
	})

bool LEMMA(CURVE(mul_base))(enum weft_tier tier, struct curve_affine *r,
			    const number *k)
{
	require(is_input(k, r));
	return result_if_it_works(r, xy_are_reduced);
}

bool LEMMA(CURVE(mul))(enum weft_tier tier, struct curve_affine *r,
		       const number *k, const struct curve_affine *p)
{
	require(same_or_separate(r, p) && is_input(k, r));
	require_that(p, xy_are_reduced);
	return result_if_it_works(r, xy_are_reduced);
}

bool LEMMA(CURVE(combine))(enum weft_tier tier, struct curve_point *r,
			   const number *u1, const number *u2,
			   const struct curve_affine *q)
{
	require(is_input(u1, r) && is_input(u2, r) && is_input(q, r));
	require_that(q, xy_are_reduced);
	return result_if_it_works(r, xyz_are_reduced);
}

void LEMMA(CURVE(nonces_draw))(struct weft_nonces *nonces, number *k)
{
	require(nonces_are_valid(nonces) && separate(nonces, k));
	*k = any(number);
	*nonces = any(struct weft_nonces);
	nonces->hasher = &hasher_in_use;
	assume(nonces_are_valid(nonces));
}
