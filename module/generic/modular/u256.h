/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Numbers under 2^256. Nothing here branches on one. */
#ifndef WEFT_U256_H
#define WEFT_U256_H

#include "dispatch/core.h"
#include "limbs.h"

#define U256_BYTES 32

struct weft_u256 {
	u64 limb[4]; /* least significant first */
};

/* An initializer, with the digits in the order that a standard prints them. */
#define U256(l3, l2, l1, l0)           \
	{                              \
		{                      \
			l0, l1, l2, l3 \
		}                      \
	}

#define LIMBS_OF(x) (x)->limb[0], (x)->limb[1], (x)->limb[2], (x)->limb[3]

static inline void u256_from_le(struct weft_u256 *x, const u8 *bytes)
{
	unrolled_for(i, 4)
		x->limb[i] = get_unaligned_le64(bytes + 8 * i);
}

static inline void u256_from_be(struct weft_u256 *x, const u8 *bytes)
{
	unrolled_for(i, 4)
		x->limb[3 - i] = get_unaligned_be64(bytes + 8 * i);
}

static inline void u256_to_le(u8 *bytes, const struct weft_u256 *x)
{
	unrolled_for(i, 4)
		put_unaligned_le64(x->limb[i], bytes + 8 * i);
}

static inline void u256_to_be(u8 *bytes, const struct weft_u256 *x)
{
	unrolled_for(i, 4)
		put_unaligned_be64(x->limb[3 - i], bytes + 8 * i);
}

static inline bool u256_equal(const struct weft_u256 *a,
			      const struct weft_u256 *b)
{
	u64 difference = 0;

	unrolled_for(i, 4)
		difference |= a->limb[i] ^ b->limb[i];
	OPTIMIZER_HIDE_VAR(difference);
	return !difference;
}

static inline bool u256_is_zero(const struct weft_u256 *x)
{
	return u256_equal(x, &(struct weft_u256){});
}

static inline bool u256_less(const struct weft_u256 *a,
			     const struct weft_u256 *b)
{
	u64 difference[5] = { LIMBS_OF(a) };

	sub_320(difference, LIMBS_OF(b), 0);
	return difference[4] & 1;
}

/* The @width < 64 bits from bit @at, with zeroes past the top. */
static inline u64 u256_bits(const struct weft_u256 *x, size_t at, size_t width)
{
	size_t i = at / 64, shift = at % 64;
	u64 bits = i < 4 ? x->limb[i] >> shift : 0;

	if (i < 3 && shift + width > 64)
		bits |= x->limb[i + 1] << (64 - shift);
	return bits & ((1ULL << width) - 1);
}

/*
 * Every field operation ends with this. It frees the registers for the next
 * one, and shows the verifier where one ends.
 */
static __always_inline void store_limbs(u64 r[], const u64 t[], int count)
{
	unrolled_for(i, count) {
		r[i] = t[i];
		keep_in_memory(r[i]);
	}
}

#endif /* WEFT_U256_H */
