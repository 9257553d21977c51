/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Five limbs of 26 bits, for multipliers of 32. Reduced, they are under 2^27.
 * See limbs.h.
 */
#ifndef WEFT_POLY1305_RADIX26_H
#define WEFT_POLY1305_RADIX26_H

#define LIMBS 5
#define LIMB_BITS 26
#define LIMB_MASK ((1 << LIMB_BITS) - 1)

typedef u32 limb_t;

#define limb_in_lanes(limb) ((vec64)vec_splat(limb))
#define limbs_of_lanes vec_load_widened

#define limbs_split(x, as, low, high, top)                           \
	do {                                                         \
		(x)[0] = as(low) & LIMB_MASK;                        \
		(x)[1] = as((low) >> 26) & LIMB_MASK;                \
		(x)[2] = as((low) >> 52 | (high) << 12) & LIMB_MASK; \
		(x)[3] = as((high) >> 14) & LIMB_MASK;               \
		(x)[4] = as((high) >> 40) | (top) << 24;             \
	} while (0)

/* 2^130 = 5 mod p */
#define wrapped(x) ((x) + ((x) << 2))

/* Each product of two numbers adds at most (1 + 4 * 5) * 2^54 < 2^59. */
struct sums {
	vec64 limb[LIMBS];
};

static __always_inline void sums_add(struct sums *sums, int i, vec_factor x,
				     vec_factor y)
{
	sums->limb[i] = vec_mul_add(sums->limb[i], x, y);
	vec_pin(sums->limb[i]);
}

static __always_inline void sums_add_limb(struct sums *sums, int i,
					  vec_factor x, const limb_t y[], int j)
{
	sums->limb[i] = vec_mul_add_word(sums->limb[i], x, y, j, 2 * LIMBS - 1);
	vec_pin_between_loads(sums->limb[i]);
}

static __always_inline void sums_gather(struct sums *sums)
{
}

static __always_inline void carry_limb(vec64 x[LIMBS], int i)
{
	vec64 carry = x[i] >> LIMB_BITS;

	x[i] &= LIMB_MASK;
	if (i + 1 < LIMBS)
		x[i + 1] += carry;
	else
		x[0] += wrapped(carry);
}

/* Reduces limbs of up to 2^62, along two chains at once to halve the wait. */
static __always_inline void limbs_carry(vec64 x[LIMBS])
{
	carry_limb(x, 3);
	carry_limb(x, 0);
	carry_limb(x, 4);
	carry_limb(x, 1);
	carry_limb(x, 2);
	carry_limb(x, 0);
	carry_limb(x, 3);
}

static __always_inline void limbs_join(u64 h[3], const u64 limb[LIMBS])
{
	h[0] = limb[0];
	h[1] = limb[3] << 14;
	h[2] = (limb[3] >> 50) + (limb[4] >> 24);
	add_192(h, limb[1] << 26, limb[1] >> 38, 0);
	add_192(h, limb[2] << 52, limb[2] >> 12, 0);
	add_192(h, 0, limb[4] << 40, 0);
}

#endif /* WEFT_POLY1305_RADIX26_H */
