/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Plain modular arithmetic, from the Montgomery product. */
#include "modular/modular.h"

#include "modular/secrets.h"

void weft_mod_reduce(enum weft_tier tier, number *r, const number *a,
		     const struct weft_modulus *modulus)
{
	call_curve_core(tier, montgomery_mul, r, a, &modulus->r, modulus);
}

void weft_mod_mul(enum weft_tier tier, number *r, const number *a,
		  const number *b, const struct weft_modulus *modulus)
{
	number shifted __no_auto_init;

	call_curve_core(tier, montgomery_mul, &shifted, b, &modulus->r_squared,
			modulus);
	call_curve_core(tier, montgomery_mul, r, a, &shifted, modulus);
}

void weft_mod_add(enum weft_tier tier, number *r, const number *a,
		  const number *b, const struct weft_modulus *modulus)
{
	call_curve_core(tier, modular_add, r, a, b, modulus);
}

bool weft_mod_invert(enum weft_tier tier, number *r, const number *a,
		     const struct weft_modulus *modulus)
{
	number guess __no_auto_init, product __no_auto_init;
	static const number one = { { 1 } };

	CORE_IN_TIER(guess_inverse, generic)(&guess, a, modulus);
	weft_mod_mul(tier, &product, &guess, a, modulus);
	weft_mod_reduce(tier, r, &guess, modulus);
	return weft_reveal(number_equal(&product, &one));
}
