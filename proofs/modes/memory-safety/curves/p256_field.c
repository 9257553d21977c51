// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(weft_fep256_invert)
{
	struct weft_u256 a = any_u256(&weft_p256_prime), r;

	weft_fep256_invert(curve_tier, either(&r, &a), &a);
}

PROOF(weft_fep256_root)
{
	struct weft_u256 a = any_u256(&weft_p256_prime), r;

	weft_fep256_root(curve_tier, either(&r, &a), &a);
}
