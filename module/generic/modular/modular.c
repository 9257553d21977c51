// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Plain modular arithmetic, from the Montgomery product. */
#include "modular/modular.h"

#include "modular/secrets.h"

void weft_mod_reduce(enum weft_tier tier, struct weft_u256 *r,
		     const struct weft_u256 *a,
		     const struct weft_modulus *modulus)
{
	call_curve_core(tier, montgomery_mul, r, a, &modulus->r, modulus);
}

void weft_mod_mul(enum weft_tier tier, struct weft_u256 *r,
		  const struct weft_u256 *a, const struct weft_u256 *b,
		  const struct weft_modulus *modulus)
{
	struct weft_u256 shifted __no_auto_init;

	call_curve_core(tier, montgomery_mul, &shifted, b, &modulus->r_squared,
			modulus);
	call_curve_core(tier, montgomery_mul, r, a, &shifted, modulus);
}

void weft_mod_add(enum weft_tier tier, struct weft_u256 *r,
		  const struct weft_u256 *a, const struct weft_u256 *b,
		  const struct weft_modulus *modulus)
{
	call_curve_core(tier, modular_add, r, a, b, modulus);
}

void weft_mod_reduce_wide(enum weft_tier tier, struct weft_u256 *r,
			  const u8 bytes[2 * U256_BYTES],
			  const struct weft_modulus *modulus)
{
	struct weft_u256 low, high;

	u256_from_le(&low, bytes);
	u256_from_le(&high, bytes + U256_BYTES);
	weft_mod_reduce(tier, &low, &low, modulus);
	call_curve_core(tier, montgomery_mul, &high, &high, &modulus->r_squared,
			modulus);
	weft_mod_add(tier, r, &low, &high, modulus);
}

bool weft_mod_invert(enum weft_tier tier, struct weft_u256 *r,
		     const struct weft_u256 *a,
		     const struct weft_modulus *modulus)
{
	static const struct weft_u256 one = U256(0, 0, 0, 1);
	struct weft_u256 guess __no_auto_init, product __no_auto_init;

	weft_guess_inverse_generic(&guess, a, modulus);
	weft_mod_mul(tier, &product, &guess, a, modulus);
	weft_mod_reduce(tier, r, &guess, modulus);
	return weft_reveal(u256_equal(&product, &one));
}
