/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores of X25519 and Ed25519, and their contracts.
 *
 * A field element is any number congruent to it modulo p = 2^255 - 19, in its
 * tier's own limbs. It is "tight" or "loose":
 *
 *		generic: five limbs of 51 bits		adx: four of 64
 *	tight	each limb < 2^51 + 2^18			< 2^255 + 2^23
 *	loose	each limb < 2^54			< 2^256
 *
 * A field core's result may be an operand.
 */
#ifndef WEFT_CURVE25519_CORES_H
#define WEFT_CURVE25519_CORES_H

#include "modular/cores.h"
#include "modular/windows.h"

struct weft_fe25519 {
	u64 limb[5];
};

/* From @x < 2^255 to tight, and from loose to under p. */
DECLARE_CURVE_CORE(fe25519_unpack, struct weft_fe25519 *r,
		   const struct weft_u256 *x)
DECLARE_CURVE_CORE(fe25519_pack, struct weft_u256 *r,
		   const struct weft_fe25519 *a)

/* From tight to loose. */
DECLARE_CURVE_CORE(fe25519_add, struct weft_fe25519 *r,
		   const struct weft_fe25519 *a, const struct weft_fe25519 *b)
DECLARE_CURVE_CORE(fe25519_sub, struct weft_fe25519 *r,
		   const struct weft_fe25519 *a, const struct weft_fe25519 *b)

/* From loose to tight. */
DECLARE_CURVE_CORE(fe25519_mul, struct weft_fe25519 *r,
		   const struct weft_fe25519 *a, const struct weft_fe25519 *b)
DECLARE_CURVE_CORE(fe25519_square, struct weft_fe25519 *r,
		   const struct weft_fe25519 *a)

/* Two points (x : z) of the Montgomery curve that differ by x1. All are tight. */
struct weft_ladder {
	struct weft_fe25519 x2, z2, x3, z3, x1;
};

/*
 * Point 3 becomes the sum of the two. Point 2 becomes twice itself, or twice
 * the old point 3 if @swap is 1 and not 0.
 */
DECLARE_CURVE_CORE(ladder_step, struct weft_ladder *ladder, u64 swap)

/* The point (x / z, y / z) of the Edwards curve. t = x * y / z. All are tight. */
struct weft_edwards_point {
	struct weft_fe25519 x, y, z, t;
};

/* A point to be added: (y + x) / 2, (y - x) / 2 and d * x * y. All are loose. */
struct weft_edwards_addend {
	struct weft_fe25519 sum, difference, product;
};

/* The same in a table, each under p. */
struct weft_edwards_entry {
	struct weft_u256 sum, difference, product;
};

/* p = 2 * p. It does not read t, and writes it only @with_t. */
DECLARE_CURVE_CORE(edwards_double, struct weft_edwards_point *p, bool with_t)

/*
 * p = p + q, for any two points. All of @q may have been scaled by one factor,
 * if z has been too.
 */
DECLARE_CURVE_CORE(edwards_add, struct weft_edwards_point *p,
		   const struct weft_edwards_addend *q)

/* q = (2 * window - 31) * P, for @window <= 31, from P's odd @multiples. */
DECLARE_CURVE_CORE(edwards_select, struct weft_edwards_addend *q,
		   const struct weft_edwards_entry multiples[ODD_MULTIPLES],
		   u64 window)

#endif /* WEFT_CURVE25519_CORES_H */
