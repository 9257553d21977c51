// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "modular/modular.h"

PROOF(weft_mod_reduce_wide)
{
	const struct weft_modulus *modulus = any_modulus();
	struct weft_u256 r;

	weft_mod_reduce_wide(curve_tier, &r, any_bytes(2 * U256_BYTES),
			     modulus);
	require(under(&r, modulus));
}
