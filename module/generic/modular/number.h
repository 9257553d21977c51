/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The curves' numbers, under 2^NUMBER_BITS. A source that wants 384 defines that
 * first. Nothing here branches on a number.
 */
#ifndef WEFT_NUMBER_H
#define WEFT_NUMBER_H

#ifndef NUMBER_BITS
#define NUMBER_BITS 256
#endif

#define NUMBER_BYTES (NUMBER_BITS / 8)
#define LIMBS (NUMBER_BITS / 64)

#include "dispatch/core.h"
#include "limbs.h"

/* What is compiled for each width has that after its name. */
#define PASTE_WIDTH(stem, bits) stem##bits
#define WITH_WIDTH(stem, bits) PASTE_WIDTH(stem, bits)
#define OF_WIDTH(stem) WITH_WIDTH(stem, NUMBER_BITS)

#define U256_BYTES 32

struct weft_u256 {
	u64 limb[4]; /* least significant first */
};

struct weft_u384 {
	u64 limb[6];
};

typedef struct OF_WIDTH(weft_u) number;

/* clang-format off */
/* Initializers, with the digits in the order that a standard prints them. */
#define U256(l3, l2, l1, l0) { { l0, l1, l2, l3 } }
#define U384(l5, l4, l3, l2, l1, l0) { { l0, l1, l2, l3, l4, l5 } }

#define NUMBER_ONE ((number){ { 1 } })

#if NUMBER_BITS == 256
#define EACH_LIMB(f, ...) f(0, __VA_ARGS__), f(1, __VA_ARGS__), f(2, __VA_ARGS__), f(3, __VA_ARGS__)
#else
#define EACH_LIMB(f, ...) f(0, __VA_ARGS__), f(1, __VA_ARGS__), f(2, __VA_ARGS__), \
			  f(3, __VA_ARGS__), f(4, __VA_ARGS__), f(5, __VA_ARGS__)
#endif
/* clang-format on */

#define MASKED_LIMB(i, limbs, mask) ((limbs)[i] & (mask))
#define MASKED(limbs, mask) EACH_LIMB(MASKED_LIMB, limbs, mask)
#define LIMBS_IN(limbs) MASKED(limbs, ~0ULL)
#define LIMBS_OF(x) LIMBS_IN((x)->limb)

/* To the limbs of a number, or to those and a carry. Any that are left out are 0. */
#define add_number(x, ...) add_chain(x, (u64[LIMBS]){ __VA_ARGS__ }, LIMBS)
#define sub_number(x, ...) sub_chain(x, (u64[LIMBS]){ __VA_ARGS__ }, LIMBS)
#define add_carrying(x, ...) \
	add_chain(x, (u64[LIMBS + 1]){ __VA_ARGS__ }, LIMBS + 1)
#define sub_carrying(x, ...) \
	sub_chain(x, (u64[LIMBS + 1]){ __VA_ARGS__ }, LIMBS + 1)

static inline void number_from_le(number *x, const u8 *bytes)
{
	unrolled_for(i, LIMBS)
		x->limb[i] = get_unaligned_le64(bytes + 8 * i);
}

static inline void number_from_be(number *x, const u8 *bytes)
{
	unrolled_for(i, LIMBS)
		x->limb[LIMBS - 1 - i] = get_unaligned_be64(bytes + 8 * i);
}

static inline void number_to_le(u8 *bytes, const number *x)
{
	unrolled_for(i, LIMBS)
		put_unaligned_le64(x->limb[i], bytes + 8 * i);
}

static inline void number_to_be(u8 *bytes, const number *x)
{
	unrolled_for(i, LIMBS)
		put_unaligned_be64(x->limb[LIMBS - 1 - i], bytes + 8 * i);
}

static inline bool number_equal(const number *a, const number *b)
{
	u64 difference = 0;

	unrolled_for(i, LIMBS)
		difference |= a->limb[i] ^ b->limb[i];
	OPTIMIZER_HIDE_VAR(difference);
	return !difference;
}

static inline bool number_is_zero(const number *x)
{
	return number_equal(x, &(number){});
}

static inline bool number_less(const number *a, const number *b)
{
	u64 difference[LIMBS + 1] = { LIMBS_OF(a) };

	sub_carrying(difference, LIMBS_OF(b));
	return difference[LIMBS] & 1;
}

/* The @width < 64 bits from bit @at, with zeroes past the top. */
static inline u64 number_bits(const number *x, size_t at, size_t width)
{
	size_t i = at / 64, shift = at % 64;
	u64 bits = i < LIMBS ? x->limb[i] >> shift : 0;

	if (i < LIMBS - 1 && shift + width > 64)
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

/* r = t / 2, rounded down. It overwrites @t. */
static __always_inline void halve_limbs(number *r, u64 t[LIMBS + 1])
{
	unrolled_for(i, LIMBS)
		t[i] = t[i] >> 1 | t[i + 1] << 63;
	store_limbs(r->limb, t, LIMBS);
}

#endif /* WEFT_NUMBER_H */
