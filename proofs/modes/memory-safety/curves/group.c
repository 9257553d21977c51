// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#define any_point() any_that_is(xy_are_reduced, struct curve_affine)

PROOF(CURVE(mul_base))
{
	struct curve_affine r;
	number k;

	if (CURVE(mul_base)(curve_tier, &r, &k))
		require(xy_are_reduced(&r));
}

PROOF(CURVE(mul))
{
	struct curve_affine p = any_point(), own, *r = either(&own, &p);
	number k;

	if (CURVE(mul)(curve_tier, r, &k, &p))
		require(xy_are_reduced(r));
}

PROOF(CURVE(combine))
{
	struct curve_affine q = any_point();
	struct curve_point r;
	number u1, u2;

	for (size_t i = 0; i < ODD_MULTIPLES; i++)
		assume(xy_are_reduced(&nist_first_row[i]));
	if (CURVE(combine)(curve_tier, &r, &u1, &u2, &q))
		require(xyz_are_reduced(&r));
}
