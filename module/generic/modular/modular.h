/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Arithmetic modulo a prime under 2^NUMBER_BITS, in constant time. Results are under
 * the modulus, and may be operands. @tier is generic or in WEFT_CURVE_TIERS.
 */
#ifndef WEFT_MODULAR_H
#define WEFT_MODULAR_H

#include "modular/cores.h"

#define weft_mod_reduce OF_WIDTH(weft_mod_reduce)
#define weft_mod_mul OF_WIDTH(weft_mod_mul)
#define weft_mod_add OF_WIDTH(weft_mod_add)
#define weft_mod_invert OF_WIDTH(weft_mod_invert)

/* Of any @a and @b. */
void weft_mod_reduce(enum weft_tier tier, number *r, const number *a,
		     const struct weft_modulus *modulus);
void weft_mod_mul(enum weft_tier tier, number *r, const number *a,
		  const number *b, const struct weft_modulus *modulus);

/* Of @a and @b under the modulus. */
void weft_mod_add(enum weft_tier tier, number *r, const number *a,
		  const number *b, const struct weft_modulus *modulus);

/* Of any @a under the modulus. Fails for 0, and reveals whether it failed. */
bool __must_check weft_mod_invert(enum weft_tier tier, number *r,
				  const number *a,
				  const struct weft_modulus *modulus);

#if NUMBER_BITS == 256
/* Of a little-endian number of 512 bits. */
void weft_mod_reduce_wide(enum weft_tier tier, number *r,
			  const u8 bytes[2 * NUMBER_BYTES],
			  const struct weft_modulus *modulus);
#endif

#endif /* WEFT_MODULAR_H */
