/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores of P-256, and their contracts.
 *
 * The field element x is held as x * 2^256 mod p, always under p. A field
 * core's result may be an operand.
 */
#ifndef WEFT_P256_CORES_H
#define WEFT_P256_CORES_H

#include "modular/cores.h"
#include "modular/windows.h"

DECLARE_CURVE_CORE(fep256_add, struct weft_u256 *r, const struct weft_u256 *a,
		   const struct weft_u256 *b)
DECLARE_CURVE_CORE(fep256_sub, struct weft_u256 *r, const struct weft_u256 *a,
		   const struct weft_u256 *b)
DECLARE_CURVE_CORE(fep256_mul, struct weft_u256 *r, const struct weft_u256 *a,
		   const struct weft_u256 *b)
DECLARE_CURVE_CORE(fep256_square, struct weft_u256 *r,
		   const struct weft_u256 *a)

struct weft_p256_affine {
	struct weft_u256 x, y;
};

/* The point (x / z^2, y / z^3), or infinity if z = 0. */
struct weft_p256_point {
	struct weft_u256 x, y, z;
};

/* p = 2 * p, for any point. */
DECLARE_CURVE_CORE(p256_double, struct weft_p256_point *p)

/*
 * p = p + q, unless p is q, -q or infinity. In those cases z becomes 0, and of
 * the first two, x becomes 0 just where p was q.
 */
DECLARE_CURVE_CORE(p256_add, struct weft_p256_point *p,
		   const struct weft_p256_affine *q)

/*
 * Of two points that share a z, and differ in x: sum = p + q. That z grows by
 * @ratio, and @q is moved to the new z too. No two arguments overlap.
 */
DECLARE_CURVE_CORE(p256_add_same_z, struct weft_p256_affine *sum,
		   struct weft_u256 *ratio, const struct weft_p256_affine *p,
		   struct weft_p256_affine *q)

/* q = (2 * window - 31) * P, for @window <= 31, from P's odd @multiples. */
DECLARE_CURVE_CORE(p256_select, struct weft_p256_affine *q,
		   const struct weft_p256_affine multiples[ODD_MULTIPLES],
		   u64 window)

#endif /* WEFT_P256_CORES_H */
