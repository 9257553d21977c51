// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#define any_point() any_that_is(point_is_tight, struct weft_edwards_point)

PROOF(weft_edwards_mul_base)
{
	struct weft_edwards_point r;
	struct weft_u256 k;

	weft_edwards_mul_base(curve_tier, &r, &k);
	require(point_is_tight(&r));
}

PROOF(weft_edwards_encode)
{
	struct weft_edwards_point p = any_point();

	weft_edwards_encode(curve_tier, any_bytes(U256_BYTES), &p);
}

PROOF(weft_edwards_decode)
{
	struct weft_edwards_point p;

	if (weft_edwards_decode(curve_tier, &p, any_bytes(U256_BYTES)))
		require(point_is_tight(&p));
}

PROOF(weft_edwards_combine)
{
	struct weft_edwards_point a = any_point(), own, *r = either(&own, &a);
	struct weft_u256 s, k;

	weft_edwards_combine(curve_tier, r, &s, &k, &a);
	require(point_is_tight(r));
}
