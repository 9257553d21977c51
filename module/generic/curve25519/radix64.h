/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* backend.h in four limbs of 64 bits. 2^255 = 19 and 2^256 = 38 mod p. */
#ifndef WEFT_CURVE25519_RADIX64_H
#define WEFT_CURVE25519_RADIX64_H

/* Of t < 2^273, leaves less than 2^255 + 2^23 in four limbs. */
static __always_inline void fold_top(u64 t[5])
{
	add_number(t, take_top_times_19(t));
}

static __always_inline void store_tight(struct weft_fe25519 *r, u64 t[5])
{
	fold_top(t);
	store_limbs(r->limb, t, 4);
}

static __always_inline void reduce_product(struct weft_fe25519 *r, u64 t[8])
{
	u64 high[4] = { t[4], t[5], t[6], t[7] };

	mul_add_fresh_row(t, 38, high);
	store_tight(r, t);
}

static __always_inline void fe_mul(struct weft_fe25519 *r,
				   const struct weft_fe25519 *a,
				   const struct weft_fe25519 *b)
{
	u64 t[8];

	mul_limbs(t, a->limb, b->limb);
	reduce_product(r, t);
}

static __always_inline void fe_square(struct weft_fe25519 *r,
				      const struct weft_fe25519 *a)
{
	u64 t[8];

	square_limbs(t, a->limb);
	reduce_product(r, t);
}

static __always_inline void fe_mul_small_add(struct weft_fe25519 *r,
					     const struct weft_fe25519 *a,
					     u64 k,
					     const struct weft_fe25519 *b)
{
	u64 t[5] = { LIMBS_OF(b) };

	mul_add_row(t, k, a->limb);
	store_tight(r, t);
}

/* Since @b is tight, the 38 for a carry or a borrow cannot cause another. */
static __always_inline void fe_add(struct weft_fe25519 *r,
				   const struct weft_fe25519 *a,
				   const struct weft_fe25519 *b)
{
	u64 t[5] = { LIMBS_OF(a) };

	add_carrying(t, LIMBS_OF(b));
	add_number(t, -t[4] & 38);
	store_limbs(r->limb, t, 4);
}

static __always_inline void fe_sub(struct weft_fe25519 *r,
				   const struct weft_fe25519 *a,
				   const struct weft_fe25519 *b)
{
	u64 t[5] = { LIMBS_OF(a) };

	sub_carrying(t, LIMBS_OF(b));
	sub_number(t, t[4] & 38);
	store_limbs(r->limb, t, 4);
}

static __always_inline void fe_select(struct weft_fe25519 *r,
				      const struct weft_fe25519 *a,
				      const struct weft_fe25519 *b, u64 choice)
{
	u64 t[4] = { LIMBS_OF(a) };

	take_if_equal(t, b->limb, choice, 1);
	store_limbs(r->limb, t, 4);
}

static __always_inline void fe_unpack(struct weft_fe25519 *r,
				      const struct weft_u256 *x)
{
	store_limbs(r->limb, x->limb, 4);
}

static __always_inline void fe_pack(struct weft_u256 *r,
				    const struct weft_fe25519 *a)
{
	u64 t[5] = { LIMBS_OF(a) };

	fold_top(t);
	subtract_p_if_reached(r, t);
}

#endif /* WEFT_CURVE25519_RADIX64_H */
