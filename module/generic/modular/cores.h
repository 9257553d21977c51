/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores for arithmetic modulo a curve's order, and their contracts. The
 * modulus is one that a curve defines, and R is 2^NUMBER_BITS. A result may be an
 * operand.
 *
 * These cores and the curves' own may spill as deep as secrets.h wipes.
 */
#ifndef WEFT_MODULAR_CORES_H
#define WEFT_MODULAR_CORES_H

#include "modular/number.h"

#define weft_modulus OF_WIDTH(weft_modulus)
#define montgomery_mul OF_WIDTH(montgomery_mul)
#define modular_add OF_WIDTH(modular_add)
#define guess_inverse OF_WIDTH(guess_inverse)

struct weft_modulus {
	number m; /* an odd prime */
	number r; /* R mod m */
	number r_squared; /* R^2 mod m */
	u64 minus_inverse; /* -1 / m mod 2^64 */
};

#define DECLARE_CURVE_CORE(core, ...)                         \
	DECLARE_CORE_IN(WEFT_GENERIC_TIER, core, __VA_ARGS__) \
	DECLARE_CORE_IN(WEFT_CURVE_TIERS, core, __VA_ARGS__)

#define call_curve_core(tier, core, ...)                             \
	call_core_in(WEFT_CURVE_TIERS, tier,                         \
		     CORE_IN_TIER(core, generic)(__VA_ARGS__), core, \
		     __VA_ARGS__)

/* r = a * b / R mod m, for any @a and @b < m. */
DECLARE_CURVE_CORE(montgomery_mul, number *r, const number *a, const number *b,
		   const struct weft_modulus *modulus)

/* r = a + b mod m, for @a and @b < m. */
DECLARE_CURVE_CORE(modular_add, number *r, const number *a, const number *b,
		   const struct weft_modulus *modulus)

/*
 * Should give r = 1 / a mod m for 0 < @a < m. That rests on a published bound
 * and on tests, so weft_mod_invert() checks each result.
 */
DECLARE_CORE_IN(WEFT_GENERIC_TIER, guess_inverse, number *r, const number *a,
		const struct weft_modulus *modulus)

#endif /* WEFT_MODULAR_CORES_H */
