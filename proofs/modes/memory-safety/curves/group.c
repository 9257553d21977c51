// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#define any_point() any_that_is(xy_are_reduced, struct weft_p256_affine)

PROOF(weft_p256_mul_base)
{
	struct weft_p256_affine r;
	struct weft_u256 k;

	if (weft_p256_mul_base(curve_tier, &r, &k))
		require(xy_are_reduced(&r));
}

PROOF(weft_p256_mul)
{
	struct weft_p256_affine p = any_point(), own, *r = either(&own, &p);
	struct weft_u256 k;

	if (weft_p256_mul(curve_tier, r, &k, &p))
		require(xy_are_reduced(r));
}

PROOF(weft_p256_combine)
{
	struct weft_p256_affine q = any_point();
	struct weft_p256_point r;
	struct weft_u256 u1, u2;

	for (size_t i = 0; i < ODD_MULTIPLES; i++)
		assume(xy_are_reduced(&p256_first_row[i]));
	if (weft_p256_combine(curve_tier, &r, &u1, &u2, &q))
		require(xyz_are_reduced(&r));
}
