/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* P-256's field, for the modes. Elements are held as cores.h says. */
#ifndef WEFT_P256_FIELD_H
#define WEFT_P256_FIELD_H

#include "p256/cores.h"

extern const struct weft_modulus weft_p256_prime;

#define FEP256_ONE (weft_p256_prime.r)

static inline void fep256_add(enum weft_tier tier, struct weft_u256 *r,
			      const struct weft_u256 *a,
			      const struct weft_u256 *b)
{
	call_curve_core(tier, fep256_add, r, a, b);
}

static inline void fep256_sub(enum weft_tier tier, struct weft_u256 *r,
			      const struct weft_u256 *a,
			      const struct weft_u256 *b)
{
	call_curve_core(tier, fep256_sub, r, a, b);
}

static inline void fep256_mul(enum weft_tier tier, struct weft_u256 *r,
			      const struct weft_u256 *a,
			      const struct weft_u256 *b)
{
	call_curve_core(tier, fep256_mul, r, a, b);
}

static inline void fep256_square(enum weft_tier tier, struct weft_u256 *r,
				 const struct weft_u256 *a)
{
	call_curve_core(tier, fep256_square, r, a);
}

static inline void fep256_negate(enum weft_tier tier, struct weft_u256 *a)
{
	fep256_sub(tier, a, &(struct weft_u256){}, a);
}

/* From a plain number under p, and back. */
static inline void fep256_enter(enum weft_tier tier, struct weft_u256 *r,
				const struct weft_u256 *x)
{
	fep256_mul(tier, r, x, &weft_p256_prime.r_squared);
}

static inline void fep256_leave(enum weft_tier tier, struct weft_u256 *x,
				const struct weft_u256 *a)
{
	fep256_mul(tier, x, a, &(struct weft_u256)U256(0, 0, 0, 1));
}

/* Fails for 0, and reveals whether it failed. @r may be @a. */
bool __must_check weft_fep256_invert(enum weft_tier tier, struct weft_u256 *r,
				     const struct weft_u256 *a);

/* A square root of a public @a, if it has one. */
void weft_fep256_root(enum weft_tier tier, struct weft_u256 *r,
		      const struct weft_u256 *a);

#endif /* WEFT_P256_FIELD_H */
