// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Modular arithmetic, in 256 bits. */
#define NUMBER_BITS 256

#include "modular/modular-mode.h"

void weft_mod_reduce_wide(enum weft_tier tier, number *r,
			  const u8 bytes[2 * NUMBER_BYTES],
			  const struct weft_modulus *modulus)
{
	number low, high;

	number_from_le(&low, bytes);
	number_from_le(&high, bytes + NUMBER_BYTES);
	weft_mod_reduce(tier, &low, &low, modulus);
	call_curve_core(tier, montgomery_mul, &high, &high, &modulus->r_squared,
			modulus);
	weft_mod_add(tier, r, &low, &high, modulus);
}
