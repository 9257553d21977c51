// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(weft_fe25519_invert)
{
	struct weft_fe25519 a = any_fe25519(loose), r;

	if (weft_fe25519_invert(curve_tier, &r, &a))
		require(tight(&r));
}

PROOF(weft_fe25519_root)
{
	struct weft_fe25519 u = any_fe25519(loose), v = any_fe25519(loose), r;

	weft_fe25519_root(curve_tier, &r, &u, &v);
	require(tight(&r));
}
