// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Each stands in for a function that is slow to prove. */
#include "operands.h"

void lemma_weft_edwards_combine(enum weft_tier tier,
				struct weft_edwards_point *r,
				const struct weft_u256 *s,
				const struct weft_u256 *k,
				const struct weft_edwards_point *a)
{
	require(same_or_separate(r, a) && is_input(s, r) && is_input(k, r));
	require_that(a, point_is_tight);
	result(r, point_is_tight);
}

/* A failure leaves anything in @r. */
#define result_if_it_works(r, bound)        \
	({                                  \
		bool _works = any(int);     \
                                            \
		result(r, any_value);       \
		assume(!_works | bound(r)); \
		_works;                     \
	})

bool lemma_weft_p256_mul_base(enum weft_tier tier, struct weft_p256_affine *r,
			      const struct weft_u256 *k)
{
	require(is_input(k, r));
	return result_if_it_works(r, xy_are_reduced);
}

bool lemma_weft_p256_mul(enum weft_tier tier, struct weft_p256_affine *r,
			 const struct weft_u256 *k,
			 const struct weft_p256_affine *p)
{
	require(same_or_separate(r, p) && is_input(k, r));
	require_that(p, xy_are_reduced);
	return result_if_it_works(r, xy_are_reduced);
}

bool lemma_weft_p256_combine(enum weft_tier tier, struct weft_p256_point *r,
			     const struct weft_u256 *u1,
			     const struct weft_u256 *u2,
			     const struct weft_p256_affine *q)
{
	require(is_input(u1, r) && is_input(u2, r) && is_input(q, r));
	require_that(q, xy_are_reduced);
	return result_if_it_works(r, xyz_are_reduced);
}

void lemma_weft_nonces_draw(struct weft_nonces *nonces, struct weft_u256 *k)
{
	require(nonces_are_valid(nonces) && separate(nonces, k));
	*k = any(struct weft_u256);
	*nonces = any(struct weft_nonces);
	nonces->hasher = &hasher_in_use;
	assume(nonces_are_valid(nonces));
}
