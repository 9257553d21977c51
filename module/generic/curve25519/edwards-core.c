// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Points of edwards25519, with the names of RFC 8032, section 5.1.4. */
#include "curve25519/backend.h"

void CORE(edwards_double)(struct weft_edwards_point *p, bool with_t)
{
	struct weft_fe25519 a, b, zz, e, f, g, h;

	fe_add(&e, &p->x, &p->y);
	fe_square(&a, &p->x);
	fe_square(&b, &p->y);
	fe_square(&zz, &p->z);
	fe_square(&e, &e);
	fe_sub(&g, &a, &b);
	fe_add(&h, &a, &b);
	fe_add(&f, &g, &zz);
	fe_add(&f, &f, &zz);
	fe_sub(&e, &h, &e);

	fe_mul(&p->y, &g, &h);
	fe_mul(&p->x, &e, &f);
	fe_mul(&p->z, &f, &g);
	if (with_t)
		fe_mul(&p->t, &e, &h);
}

/* The addend is halved, so D is just z. */
void CORE(edwards_add)(struct weft_edwards_point *p,
		       const struct weft_edwards_addend *q)
{
	struct weft_fe25519 a, b, c, e, f, g, h;

	fe_add(&b, &p->y, &p->x);
	fe_mul(&c, &p->t, &q->product);
	fe_sub(&a, &p->y, &p->x);
	fe_mul(&b, &b, &q->sum);
	fe_add(&g, &p->z, &c);
	fe_sub(&f, &p->z, &c);
	fe_mul(&a, &a, &q->difference);
	fe_sub(&e, &b, &a);
	fe_add(&h, &b, &a);

	fe_mul(&p->z, &f, &g);
	fe_mul(&p->x, &e, &f);
	fe_mul(&p->t, &e, &h);
	fe_mul(&p->y, &g, &h);
}

static __always_inline void select_element(struct weft_fe25519 *r,
					   const struct weft_u256 *column,
					   u64 window)
{
	struct weft_u256 x;

	window_select(&x, column, sizeof(struct weft_edwards_entry) / sizeof(x),
		      window);
	fe_unpack(r, &x);
}

void CORE(edwards_select)(
	struct weft_edwards_addend *q,
	const struct weft_edwards_entry multiples[ODD_MULTIPLES], u64 window)
{
	struct weft_fe25519 sum, difference, product, negative;
	u64 positive = window_is_positive(window);

	select_element(&sum, &multiples->sum, window);
	select_element(&difference, &multiples->difference, window);
	select_element(&product, &multiples->product, window);

	/* -(x, y) is (-x, y). */
	fe_select(&q->sum, &difference, &sum, positive);
	fe_select(&q->difference, &sum, &difference, positive);
	fe_sub(&negative, &(struct weft_fe25519){}, &product);
	fe_select(&q->product, &negative, &product, positive);
}
