/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The field of p = 2^256 - 2^224 + 2^192 + 2^96 - 1, inline, for the cores. */
#ifndef WEFT_P256_BACKEND_H
#define WEFT_P256_BACKEND_H

#include "modular/multiply.h"
#include "p256/cores.h"

/* p's limbs are all ones, P1, 0 and P3. */
#define P1 0x00000000ffffffffULL
#define P3 0xffffffff00000001ULL

/* r = t mod p, for -p <= t < p. */
static __always_inline void add_p_if_negative(struct weft_u256 *r, u64 t[5])
{
	u64 negative = t[4];

	add_256(t, negative, P1 & negative, 0, P3 & negative);
	store_limbs(r->limb, t, 4);
}

/* r = a + b mod p, for a + b < 2 * p. */
static __always_inline void add_and_reduce(struct weft_u256 *r, const u64 a[4],
					   const u64 b[4])
{
	u64 t[5] = { a[0], a[1], a[2], a[3] };

	add_320(t, b[0], b[1], b[2], b[3], 0);
	sub_320(t, ~0ULL, P1, 0, P3, 0);
	add_p_if_negative(r, t);
}

static __always_inline void fe_add(struct weft_u256 *r,
				   const struct weft_u256 *a,
				   const struct weft_u256 *b)
{
	add_and_reduce(r, a->limb, b->limb);
}

static __always_inline void fe_sub(struct weft_u256 *r,
				   const struct weft_u256 *a,
				   const struct weft_u256 *b)
{
	u64 t[5] = { LIMBS_OF(a) };

	sub_320(t, LIMBS_OF(b), 0);
	add_p_if_negative(r, t);
}

static __always_inline void fe_halve(struct weft_u256 *r,
				     const struct weft_u256 *a)
{
	u64 t[5] = { LIMBS_OF(a) }, odd = -(t[0] & 1);

	scalar_pin(odd);
	add_320(t, odd, P1 & odd, 0, P3 & odd, 0);
	unrolled_for(i, 4)
		t[i] = t[i] >> 1 | t[i + 1] << 63;
	store_limbs(r->limb, t, 4);
}

/*
 * r = t / 2^256 mod p, for t < p^2. Since p = -1 mod 2^64, adding q * p clears
 * a limb q. That is -q + q * 2^96 + q * P3 * 2^192. The low half ends at most p.
 */
static __always_inline void reduce_product(struct weft_u256 *r, const u64 t[8])
{
	u64 low[8] = { t[0], t[1], t[2], t[3] };

	unrolled_for(i, 4) {
		u64 q = low[i], top[2];

		mul_wide(top, q, P3);
		low[i + 4] = top[1];
		add_256(low + i + 1, q << 32, q >> 32, top[0], 0);
	}
	add_and_reduce(r, low + 4, t + 4);
}

static __always_inline void fe_mul(struct weft_u256 *r,
				   const struct weft_u256 *a,
				   const struct weft_u256 *b)
{
	u64 t[8];

	mul_256(t, a->limb, b->limb);
	reduce_product(r, t);
}

static __always_inline void fe_square(struct weft_u256 *r,
				      const struct weft_u256 *a)
{
	u64 t[8];

	square_256(t, a->limb);
	reduce_product(r, t);
}

#endif /* WEFT_P256_BACKEND_H */
