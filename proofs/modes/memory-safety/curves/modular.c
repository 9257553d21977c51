// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "modular/modular.h"

static const struct weft_modulus *any_modulus(void)
{
	return either(either(&weft_curve25519_prime, &weft_edwards_order),
		      either(&weft_p256_prime, &weft_p256_order));
}

PROOF(weft_mod_reduce)
{
	const struct weft_modulus *modulus = any_modulus();
	struct weft_u256 r, a;

	weft_mod_reduce(curve_tier, &r, either(&a, &r), modulus);
	require(under(&r, modulus));
}

PROOF(weft_mod_reduce_wide)
{
	const struct weft_modulus *modulus = any_modulus();
	struct weft_u256 r;

	weft_mod_reduce_wide(curve_tier, &r, any_bytes(2 * U256_BYTES),
			     modulus);
	require(under(&r, modulus));
}

PROOF(weft_mod_mul)
{
	const struct weft_modulus *modulus = any_modulus();
	struct weft_u256 r, a, b;

	weft_mod_mul(curve_tier, &r, either(&a, &r), either(&b, &r), modulus);
	require(under(&r, modulus));
}

PROOF(weft_mod_add)
{
	const struct weft_modulus *modulus = any_modulus();
	struct weft_u256 a = any_u256(modulus), b = any_u256(modulus), r;

	weft_mod_add(curve_tier, either(&r, either(&a, &b)), &a, either(&b, &a),
		     modulus);
}

PROOF(weft_mod_invert)
{
	const struct weft_modulus *modulus = any_modulus();
	struct weft_u256 a = any_u256(modulus), r;

	weft_mod_invert(curve_tier, either(&r, &a), &a, modulus);
}
