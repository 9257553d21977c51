/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The field of 2^255 - 19, for the modes. cores.h has the bounds. */
#ifndef WEFT_CURVE25519_FIELD_H
#define WEFT_CURVE25519_FIELD_H

#include "curve25519/cores.h"

extern const struct weft_modulus weft_curve25519_prime;

/* These two are the same in every tier. */
#define FE25519_ZERO ((struct weft_fe25519){})
#define FE25519_ONE ((struct weft_fe25519){ { 1 } })

static inline void fe25519_unpack(enum weft_tier tier, struct weft_fe25519 *r,
				  const struct weft_u256 *a)
{
	call_curve_core(tier, fe25519_unpack, r, a);
}

static inline void fe25519_pack(enum weft_tier tier, struct weft_u256 *r,
				const struct weft_fe25519 *a)
{
	call_curve_core(tier, fe25519_pack, r, a);
}

static inline void fe25519_add(enum weft_tier tier, struct weft_fe25519 *r,
			       const struct weft_fe25519 *a,
			       const struct weft_fe25519 *b)
{
	call_curve_core(tier, fe25519_add, r, a, b);
}

static inline void fe25519_sub(enum weft_tier tier, struct weft_fe25519 *r,
			       const struct weft_fe25519 *a,
			       const struct weft_fe25519 *b)
{
	call_curve_core(tier, fe25519_sub, r, a, b);
}

static inline void fe25519_mul(enum weft_tier tier, struct weft_fe25519 *r,
			       const struct weft_fe25519 *a,
			       const struct weft_fe25519 *b)
{
	call_curve_core(tier, fe25519_mul, r, a, b);
}

static inline void fe25519_square(enum weft_tier tier, struct weft_fe25519 *r,
				  const struct weft_fe25519 *a)
{
	call_curve_core(tier, fe25519_square, r, a);
}

/* From loose to tight. Fails for 0, and reveals whether it failed. */
bool __must_check weft_fe25519_invert(enum weft_tier tier,
				      struct weft_fe25519 *r,
				      const struct weft_fe25519 *a);

/*
 * A tight @r with r^2 = u / v, if there is one, for a public and loose @u and @v.
 */
bool __must_check weft_fe25519_root(enum weft_tier tier, struct weft_fe25519 *r,
				    const struct weft_fe25519 *u,
				    const struct weft_fe25519 *v);

#endif /* WEFT_CURVE25519_FIELD_H */
