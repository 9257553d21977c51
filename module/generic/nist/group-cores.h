/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Points of y^2 = x^3 - 3 * x + b. Their contracts are in cores.h. */
#include "nist/backend.h"

/*
 * The tangent's slope is m / (y * z), with m = 3 / 2 * (x^2 - z^4). Keeping the
 * half in m spares the usual factors of 2, 4 and 8.
 */
void CORE(GROUP_CORE(double))(struct curve_point *p)
{
	number zz, yy, yyyy, m, v, t;

	fe_square(&zz, &p->z);
	fe_sub(&m, &p->x, &zz);
	fe_add(&t, &p->x, &zz);
	fe_square(&yy, &p->y);
	fe_mul(&m, &m, &t);
	fe_square(&yyyy, &yy);
	fe_halve(&t, &m);
	fe_add(&m, &m, &t);
	fe_mul(&v, &p->x, &yy);

	fe_square(&p->x, &m);
	fe_add(&t, &v, &v);
	fe_sub(&p->x, &p->x, &t);
	fe_sub(&t, &v, &p->x);
	fe_mul(&p->z, &p->y, &p->z);
	fe_mul(&t, &m, &t);
	fe_sub(&p->y, &t, &yyyy);
}

/* The chord's slope is r / (h * z). */
void CORE(GROUP_CORE(add))(struct curve_point *p, const struct curve_affine *q)
{
	number zz, h, hh, hhh, r, v, t;

	fe_square(&zz, &p->z);
	fe_mul(&r, &q->y, &p->z);
	fe_mul(&h, &q->x, &zz);
	fe_sub(&h, &h, &p->x);
	fe_mul(&r, &r, &zz);
	fe_sub(&r, &r, &p->y);

	fe_square(&hh, &h);
	fe_square(&t, &r);
	fe_mul(&hhh, &hh, &h);
	fe_mul(&v, &hh, &p->x);
	fe_sub(&t, &t, &hhh);
	fe_sub(&t, &t, &v);
	fe_mul(&p->z, &p->z, &h);
	fe_sub(&p->x, &t, &v);
	fe_sub(&t, &v, &p->x);
	fe_mul(&hhh, &hhh, &p->y);
	fe_mul(&t, &r, &t);
	fe_sub(&p->y, &t, &hhh);
}

/* Meloni's addition. Here h is the ratio. */
void CORE(GROUP_CORE(add_same_z))(struct curve_affine *sum, number *ratio,
				  const struct curve_affine *p,
				  struct curve_affine *q)
{
	number hh, hhh, r, moved_x, t;

	fe_sub(ratio, &p->x, &q->x);
	fe_sub(&r, &p->y, &q->y);
	fe_square(&hh, ratio);
	fe_square(&t, &r);
	fe_mul(&moved_x, &p->x, &hh);
	fe_mul(&q->x, &q->x, &hh);
	fe_sub(&t, &t, &moved_x);
	fe_sub(&hhh, &moved_x, &q->x);
	fe_sub(&sum->x, &t, &q->x);
	fe_mul(&q->y, &q->y, &hhh);
	fe_sub(&t, &q->x, &sum->x);
	fe_mul(&t, &r, &t);
	fe_sub(&sum->y, &t, &q->y);
}

void CORE(GROUP_CORE(select))(struct curve_affine *q,
			      const struct curve_affine multiples[ODD_MULTIPLES],
			      u64 window)
{
	number y, negative;

	window_select(&q->x, &multiples->x, sizeof(*q) / sizeof(y), window);
	window_select(&y, &multiples->y, sizeof(*q) / sizeof(y), window);
	fe_sub(&negative, &(number){}, &y);
	take_if_equal(negative.limb, y.limb, window_is_positive(window), 1);
	store_limbs(q->y.limb, negative.limb, LIMBS);
}
