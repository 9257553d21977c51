// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The field's operations, one at a time. Their contracts are in cores.h. */
#include "curve25519/backend.h"

void CORE(fe25519_unpack)(struct weft_fe25519 *r, const struct weft_u256 *x)
{
	fe_unpack(r, x);
}

void CORE(fe25519_pack)(struct weft_u256 *r, const struct weft_fe25519 *a)
{
	fe_pack(r, a);
}

void CORE(fe25519_add)(struct weft_fe25519 *r, const struct weft_fe25519 *a,
		       const struct weft_fe25519 *b)
{
	fe_add(r, a, b);
}

void CORE(fe25519_sub)(struct weft_fe25519 *r, const struct weft_fe25519 *a,
		       const struct weft_fe25519 *b)
{
	fe_sub(r, a, b);
}

void CORE(fe25519_mul)(struct weft_fe25519 *r, const struct weft_fe25519 *a,
		       const struct weft_fe25519 *b)
{
	fe_mul(r, a, b);
}

void CORE(fe25519_square)(struct weft_fe25519 *r, const struct weft_fe25519 *a)
{
	fe_square(r, a);
}
