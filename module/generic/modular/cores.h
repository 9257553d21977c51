/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores for arithmetic modulo a curve's order, and their contracts. The
 * modulus is one of the four that the curves define. A result may be an operand.
 *
 * These cores and the curves' own may spill as deep as secrets.h wipes.
 */
#ifndef WEFT_MODULAR_CORES_H
#define WEFT_MODULAR_CORES_H

#include "modular/u256.h"

struct weft_modulus {
	struct weft_u256 m; /* an odd prime */
	struct weft_u256 r; /* 2^256 mod m */
	struct weft_u256 r_squared; /* 2^512 mod m */
	u64 minus_inverse; /* -1 / m mod 2^64 */
};

#define DECLARE_CURVE_CORE(core, ...)                         \
	DECLARE_CORE_IN(WEFT_GENERIC_TIER, core, __VA_ARGS__) \
	DECLARE_CORE_IN(WEFT_CURVE_TIERS, core, __VA_ARGS__)

#define call_curve_core(tier, core, ...)     \
	call_core_in(WEFT_CURVE_TIERS, tier, \
		     weft_##core##_generic(__VA_ARGS__), core, __VA_ARGS__)

/* r = a * b / 2^256 mod m, for any @a and @b < m. */
DECLARE_CURVE_CORE(montgomery_mul, struct weft_u256 *r,
		   const struct weft_u256 *a, const struct weft_u256 *b,
		   const struct weft_modulus *modulus)

/* r = a + b mod m, for @a and @b < m. */
DECLARE_CURVE_CORE(modular_add, struct weft_u256 *r, const struct weft_u256 *a,
		   const struct weft_u256 *b,
		   const struct weft_modulus *modulus)

/*
 * Should give r = 1 / a mod m for 0 < @a < m. That rests on a published bound
 * and on tests, so weft_mod_invert() checks each result.
 */
void weft_guess_inverse_generic(struct weft_u256 *r, const struct weft_u256 *a,
				const struct weft_modulus *modulus);

#endif /* WEFT_MODULAR_CORES_H */
