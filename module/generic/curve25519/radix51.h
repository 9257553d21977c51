/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* backend.h in five limbs of 51 bits. 2^255 = 19 mod p. */
#ifndef WEFT_CURVE25519_RADIX51_H
#define WEFT_CURVE25519_RADIX51_H

#define LOW_51 ((1ULL << 51) - 1)

/* A column of a product: under 2^115, for loose operands. */
static __always_inline void add_product(u64 column[2], u64 a, u64 b)
{
	u64 product[2];

	mul_wide(product, a, b);
	add_128(column, product[0], product[1]);
}

/* Takes column @i into t[i], with the carry from the one before in t[5]. */
static __always_inline void carry_column(u64 t[6], int i, u64 column[2])
{
	if (i)
		add_128(column, t[5], 0);
	t[i] = column[0] & LOW_51;
	t[5] = column[1] << 13 | column[0] >> 51;
}

/* The last column has no factor of 19, so its carry times 19 fits a word. */
static __always_inline void store_tight(struct weft_fe25519 *r, u64 t[6])
{
	t[0] += 19 * t[5];
	t[1] += t[0] >> 51;
	t[0] &= LOW_51;
	store_limbs(r->limb, t, 5);
}

static __always_inline void fe_mul(struct weft_fe25519 *r,
				   const struct weft_fe25519 *a,
				   const struct weft_fe25519 *b)
{
	u64 t[6], wrapped[5];

	unrolled_for(i, 4)
		wrapped[i + 1] = 19 * b->limb[i + 1];
	unrolled_for(i, 5) {
		u64 column[2];

		mul_wide(column, a->limb[0], b->limb[i]);
		unrolled_for(j, 4)
			add_product(column, a->limb[j + 1],
				    j < i ? b->limb[i - j - 1] :
					    wrapped[4 + i - j]);
		carry_column(t, i, column);
	}
	store_tight(r, t);
}

static __always_inline void square_column(u64 t[6], int i, u64 a0, u64 b0,
					  u64 a1, u64 b1, u64 a2, u64 b2)
{
	u64 column[2];

	mul_wide(column, a0, b0);
	add_product(column, a1, b1);
	add_product(column, a2, b2);
	carry_column(t, i, column);
}

static __always_inline void fe_square(struct weft_fe25519 *r,
				      const struct weft_fe25519 *a)
{
	u64 a0 = a->limb[0], a1 = a->limb[1], a2 = a->limb[2];
	u64 a3 = a->limb[3], a4 = a->limb[4], t[6];

	square_column(t, 0, a0, a0, 2 * a1, 19 * a4, 2 * a2, 19 * a3);
	square_column(t, 1, 2 * a0, a1, 2 * a2, 19 * a4, a3, 19 * a3);
	square_column(t, 2, 2 * a0, a2, a1, a1, 2 * a3, 19 * a4);
	square_column(t, 3, 2 * a0, a3, 2 * a1, a2, a4, 19 * a4);
	square_column(t, 4, 2 * a0, a4, 2 * a1, a3, a2, a2);
	store_tight(r, t);
}

static __always_inline void fe_mul_small_add(struct weft_fe25519 *r,
					     const struct weft_fe25519 *a,
					     u64 k,
					     const struct weft_fe25519 *b)
{
	u64 t[6];

	unrolled_for(i, 5) {
		u64 column[2] = { b->limb[i] };

		add_product(column, a->limb[i], k);
		carry_column(t, i, column);
	}
	store_tight(r, t);
}

static __always_inline void fe_add(struct weft_fe25519 *r,
				   const struct weft_fe25519 *a,
				   const struct weft_fe25519 *b)
{
	u64 t[5];

	unrolled_for(i, 5)
		t[i] = a->limb[i] + b->limb[i];
	store_limbs(r->limb, t, 5);
}

/* Adds 2 * p, each limb of which is above a tight one. */
static __always_inline void fe_sub(struct weft_fe25519 *r,
				   const struct weft_fe25519 *a,
				   const struct weft_fe25519 *b)
{
	u64 t[5];

	unrolled_for(i, 5)
		t[i] = a->limb[i] + 2 * (i ? LOW_51 : LOW_51 - 18) - b->limb[i];
	store_limbs(r->limb, t, 5);
}

static __always_inline void fe_select(struct weft_fe25519 *r,
				      const struct weft_fe25519 *a,
				      const struct weft_fe25519 *b, u64 choice)
{
	u64 t[5], mask = -choice;

	scalar_pin(mask);
	unrolled_for(i, 5)
		t[i] = a->limb[i] ^ ((a->limb[i] ^ b->limb[i]) & mask);
	store_limbs(r->limb, t, 5);
}

static __always_inline void fe_unpack(struct weft_fe25519 *r,
				      const struct weft_u256 *x)
{
	u64 t[5];

	unrolled_for(i, 5)
		t[i] = number_bits(x, 51 * i, 51);
	store_limbs(r->limb, t, 5);
}

static __always_inline void fe_pack(struct weft_u256 *r,
				    const struct weft_fe25519 *a)
{
	u64 t[5], words[4], carry = 19 * (a->limb[4] >> 51);

	/* The sum is under 2^255 + 2^208, and the top limb keeps its carry. */
	unrolled_for(i, 4) {
		carry += a->limb[i];
		t[i] = carry & LOW_51;
		carry >>= 51;
	}
	t[4] = (a->limb[4] & LOW_51) + carry;

	unrolled_for(i, 4)
		words[i] = t[i] >> 13 * i | t[i + 1] << (51 - 13 * i);
	subtract_p_if_reached(r, words);
}

#endif /* WEFT_CURVE25519_RADIX51_H */
