/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Arithmetic modulo a prime under 2^256, in constant time. Results are under
 * the modulus, and may be operands. @tier is generic or in WEFT_CURVE_TIERS.
 */
#ifndef WEFT_MODULAR_H
#define WEFT_MODULAR_H

#include "modular/cores.h"

/* Of any @a and @b. */
void weft_mod_reduce(enum weft_tier tier, struct weft_u256 *r,
		     const struct weft_u256 *a,
		     const struct weft_modulus *modulus);
void weft_mod_mul(enum weft_tier tier, struct weft_u256 *r,
		  const struct weft_u256 *a, const struct weft_u256 *b,
		  const struct weft_modulus *modulus);

/* Of a little-endian number of 512 bits. */
void weft_mod_reduce_wide(enum weft_tier tier, struct weft_u256 *r,
			  const u8 bytes[2 * U256_BYTES],
			  const struct weft_modulus *modulus);

/* Of @a and @b under the modulus. */
void weft_mod_add(enum weft_tier tier, struct weft_u256 *r,
		  const struct weft_u256 *a, const struct weft_u256 *b,
		  const struct weft_modulus *modulus);

/* Of any @a under the modulus. Fails for 0, and reveals whether it failed. */
bool __must_check weft_mod_invert(enum weft_tier tier, struct weft_u256 *r,
				  const struct weft_u256 *a,
				  const struct weft_modulus *modulus);

#endif /* WEFT_MODULAR_H */
