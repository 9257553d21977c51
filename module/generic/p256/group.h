/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The group of P-256, whose base point is G. A function here that returns false
 * has met a z with no inverse, which only a faulty machine can give it.
 */
#ifndef WEFT_P256_GROUP_H
#define WEFT_P256_GROUP_H

#include "p256/field.h"

/* n, the number of points. */
extern const struct weft_modulus weft_p256_order;

#define P256_WINDOWS DIV_ROUND_UP(256, WINDOW_BITS)

/* Row i has the odd multiples of 32^i * G. */
extern const struct weft_p256_affine weft_p256_base_table[P256_WINDOWS]
							 [ODD_MULTIPLES];

/* r = k * G, and r = k * p, for a secret 0 < @k < n. @r may be @p. */
bool __must_check weft_p256_mul_base(enum weft_tier tier,
				     struct weft_p256_affine *r,
				     const struct weft_u256 *k);
bool __must_check weft_p256_mul(enum weft_tier tier, struct weft_p256_affine *r,
				const struct weft_u256 *k,
				const struct weft_p256_affine *p);

/* r = u1 * G + u2 * q, all public. */
bool __must_check weft_p256_combine(enum weft_tier tier,
				    struct weft_p256_point *r,
				    const struct weft_u256 *u1,
				    const struct weft_u256 *u2,
				    const struct weft_p256_affine *q);

#endif /* WEFT_P256_GROUP_H */
