/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores of P-256 and P-384, and their contracts. Whoever includes a file of this
 * folder has included a curve's parameters.h.
 *
 * The field element x is held as x * 2^NUMBER_BITS mod p, always under p. A field
 * core's result may be an operand.
 */
#ifndef WEFT_NIST_CORES_H
#define WEFT_NIST_CORES_H

#include "modular/cores.h"
#include "modular/windows.h"

#define SCALAR_SIZE NUMBER_BYTES
#define POINT_SIZE (2 * NUMBER_BYTES)

DECLARE_CURVE_CORE(FIELD_CORE(add), number *r, const number *a, const number *b)
DECLARE_CURVE_CORE(FIELD_CORE(sub), number *r, const number *a, const number *b)
DECLARE_CURVE_CORE(FIELD_CORE(mul), number *r, const number *a, const number *b)
DECLARE_CURVE_CORE(FIELD_CORE(square), number *r, const number *a)

#define curve_affine CURVE(affine)
#define curve_point CURVE(point)

struct curve_affine {
	number x, y;
};

/* The point (x / z^2, y / z^3), or infinity if z = 0. */
struct curve_point {
	number x, y, z;
};

/* p = 2 * p, for any point. */
DECLARE_CURVE_CORE(GROUP_CORE(double), struct curve_point *p)

/*
 * p = p + q, unless p is q, -q or infinity. In those cases z becomes 0, and of
 * the first two, x becomes 0 just where p was q.
 */
DECLARE_CURVE_CORE(GROUP_CORE(add), struct curve_point *p,
		   const struct curve_affine *q)

/*
 * Of two points that share a z, and differ in x: sum = p + q. That z grows by
 * @ratio, and @q is moved to the new z too. No two arguments overlap.
 */
DECLARE_CURVE_CORE(GROUP_CORE(add_same_z), struct curve_affine *sum,
		   number *ratio, const struct curve_affine *p,
		   struct curve_affine *q)

/* q = (2 * window - 31) * P, for @window <= 31, from P's odd @multiples. */
DECLARE_CURVE_CORE(GROUP_CORE(select), struct curve_affine *q,
		   const struct curve_affine multiples[ODD_MULTIPLES],
		   u64 window)

#endif /* WEFT_NIST_CORES_H */
