// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "modular/modular.h"

PROOF(weft_mod_reduce)
{
	const struct weft_modulus *modulus = any_modulus();
	number r, a;

	weft_mod_reduce(curve_tier, &r, either(&a, &r), modulus);
	require(under(&r, modulus));
}

PROOF(weft_mod_mul)
{
	const struct weft_modulus *modulus = any_modulus();
	number r, a, b;

	weft_mod_mul(curve_tier, &r, either(&a, &r), either(&b, &r), modulus);
	require(under(&r, modulus));
}

PROOF(weft_mod_add)
{
	const struct weft_modulus *modulus = any_modulus();
	number a = any_under(modulus), b = any_under(modulus), r;

	weft_mod_add(curve_tier, either(&r, either(&a, &b)), &a, either(&b, &a),
		     modulus);
}

PROOF(weft_mod_invert)
{
	const struct weft_modulus *modulus = any_modulus();
	number a = any_under(modulus), r;

	weft_mod_invert(curve_tier, either(&r, &a), &a, modulus);
}
