// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The field's operations, one at a time. Their contracts are in cores.h. */
#include "p256/backend.h"

void CORE(fep256_add)(struct weft_u256 *r, const struct weft_u256 *a,
		      const struct weft_u256 *b)
{
	fe_add(r, a, b);
}

void CORE(fep256_sub)(struct weft_u256 *r, const struct weft_u256 *a,
		      const struct weft_u256 *b)
{
	fe_sub(r, a, b);
}

void CORE(fep256_mul)(struct weft_u256 *r, const struct weft_u256 *a,
		      const struct weft_u256 *b)
{
	fe_mul(r, a, b);
}

void CORE(fep256_square)(struct weft_u256 *r, const struct weft_u256 *a)
{
	fe_square(r, a);
}
