/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The curve's group, whose base point is G. A function here that returns false
 * has met a z with no inverse, which only a faulty machine can give it.
 */
#ifndef WEFT_NIST_GROUP_H
#define WEFT_NIST_GROUP_H

#include "nist/field.h"

/* n, the number of points. */
extern const struct weft_modulus CURVE(order);

#define WINDOWS DIV_ROUND_UP(NUMBER_BITS + 1, WINDOW_BITS)
#define BASE_ROWS DIV_ROUND_UP(WINDOWS, BASE_PASSES)

/* Row i has the odd multiples of 32^(BASE_PASSES * i) * G. */
extern const struct curve_affine CURVE(base_table)[BASE_ROWS][ODD_MULTIPLES];

/* r = k * G, and r = k * p, for a secret 0 < @k < n. @r may be @p. */
bool __must_check CURVE(mul_base)(enum weft_tier tier, struct curve_affine *r,
				  const number *k);
bool __must_check CURVE(mul)(enum weft_tier tier, struct curve_affine *r,
			     const number *k, const struct curve_affine *p);

/* r = u1 * G + u2 * q, all public. */
bool __must_check CURVE(combine)(enum weft_tier tier, struct curve_point *r,
				 const number *u1, const number *u2,
				 const struct curve_affine *q);

#endif /* WEFT_NIST_GROUP_H */
