/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the x86 tiers share. Besides what vec.h asks for, the tier defines
 *
 *	VEC_OP(name)		the template of %0 = name(%1, %2)
 *	VEC_OP_FIRST		the constraint for %1 in it
 *	VEC_PREFIX		what the template puts before the name
 *	VEC_BROADCAST_QUAD	the load that fills every quad, if there are several
 *	VEC_INSERT_QUAD		the load that fills one of several
 */
#ifndef WEFT_VEC_X86_H
#define WEFT_VEC_X86_H

#ifndef vec_rol32
#define vec_rol32 vec_rol32_by_pshufb
#define vec_rol64 vec_rol64_by_pshufb
#define VEC_ROTATES_BY_TWO_SHIFTS
#endif

#if VEC_BYTES > 16
/* GCC 12 would load once and then shuffle across the quads. */
#define vec_load_quad(p)                           \
	({                                         \
		vec32 quads;                       \
		asm(VEC_BROADCAST_QUAD " %1, %0"   \
		    : "=" VEC_REGISTER(quads)      \
		    : "m"(*(const u8(*)[16])(p))); \
		quads;                             \
	})

#define vec_insert_quad(v, n, p)                                            \
	({                                                                  \
		vec32 inserted;                                             \
		asm(VEC_INSERT_QUAD " %3, %2, %1, %0"                       \
		    : "=" VEC_REGISTER(inserted)                            \
		    : VEC_REGISTER(v), "m"(*(const u8(*)[16])(p)), "i"(n)); \
		inserted;                                                   \
	})
#endif

#ifdef VEC_BROADCAST_QUAD
/* A 128-bit move clears the rest. GCC 12 would shuffle, or use the stack. */
#define vec_from_quad(quad)                                                  \
	({                                                                   \
		vec32 padded;                                                \
		asm("vmovdqa %1, %x0" : "=x"(padded) : "x"((quad32)(quad))); \
		padded;                                                      \
	})
#endif

#include "vector/vec-simd.h"

/* The indices stay in memory, since no register can be spared for them. */
static __always_inline vec32 vec_permute_bytes(vec32 v, const vec8 *indices)
{
	asm(VEC_OP("pshufb")
	    : "=" VEC_REGISTER(v)
	    : VEC_OP_FIRST(v), "m"(*indices));
	return v;
}

static __always_inline vec32 vec_bytes_from(vec32 x, vec32 y, int n)
{
	asm(VEC_OP("palignr %3,")
	    : "=" VEC_REGISTER(x)
	    : VEC_OP_FIRST(y), VEC_REGISTER(x), "i"(n));
	return x;
}

static __always_inline vec32 vec_rol32_by_pshufb(vec32 v, int bits)
{
	static const vec8 by_8 = { VEC_ROL_BYTES(1) };
	static const vec8 by_16 = { VEC_ROL_BYTES(2) };
	static const vec8 by_24 = { VEC_ROL_BYTES(3) };

	if (bits % 8)
		return vec_rol32_by_shifts(v, bits);
	if (bits == 24)
		return vec_permute_bytes(v, &by_24);
	return vec_permute_bytes(v, bits == 8 ? &by_8 : &by_16);
}

/* The byte indices that rotate each 64-bit lane right by @n bytes. */
#define ROR64_FOUR(lane, n)                               \
	8 * (lane) + (n) % 8, 8 * (lane) + (1 + (n)) % 8, \
		8 * (lane) + (2 + (n)) % 8, 8 * (lane) + (3 + (n)) % 8
#define VEC_ROR64_BYTES(n)                                                   \
	QUADS_OF(ROR64_FOUR(0, n), ROR64_FOUR(0, (n) + 4), ROR64_FOUR(1, n), \
		 ROR64_FOUR(1, (n) + 4))

static __always_inline vec64 vec_rol64_by_pshufb(vec64 v, int bits)
{
	static const vec8 by_40 = VEC_ROR64_BYTES(3);
	static const vec8 by_48 = VEC_ROR64_BYTES(2);
	static const vec8 by_56 = VEC_ROR64_BYTES(1);
	vec32 words = (vec32)v;

	switch (bits) {
	case 1: /* More units add than shift. */
		return (v + v) | v >> 63;
	case 32:
		return (vec64)shuffle_words(words, words, 1, 0, 3, 2);
	case 40:
		return (vec64)vec_permute_bytes(words, &by_40);
	case 48:
		return (vec64)vec_permute_bytes(words, &by_48);
	case 56:
		return (vec64)vec_permute_bytes(words, &by_56);
	}
	return vec_rol64_by_shifts(v, bits);
}

/* Clang keeps the state in registers without this. */
#if VEC_REGISTERS == 16 && !defined(__clang__)
#define CASE_XMM(n)                                      \
	case n: {                                        \
		register vec32 pinned asm("xmm" #n) = v; \
                                                         \
		asm volatile("" : "+x"(pinned));         \
		v = pinned;                              \
		break;                                   \
	}
#define CASES_XMM(a, b, c, d) CASE_XMM(a) CASE_XMM(b) CASE_XMM(c) CASE_XMM(d)

static __always_inline vec32 vec_in_register(vec32 v, int n)
{
	switch (n) {
		CASES_XMM(0, 1, 2, 3)
		CASES_XMM(4, 5, 6, 7)
		CASES_XMM(8, 9, 10, 11)
		CASES_XMM(12, 13, 14, 15)
	}
	return v;
}

#define vec_pin_to(v, n) ((v) = vec_in_register(v, n))
#endif

/* pmuludq ignores the upper half of each 64-bit lane. */
typedef vec64 vec_factor;

static __always_inline vec_factor vec_factor_of(vec64 v)
{
	return v;
}

static __always_inline vec64 vec_mul_add(vec64 sum, vec_factor a, vec_factor b)
{
	asm(VEC_OP("pmuludq")
	    : "=" VEC_REGISTER(a)
	    : VEC_OP_FIRST(a), VEC_REGISTER(b));
	return sum + a;
}

static __always_inline vec64 vec_mul_add_word(vec64 sum, vec_factor a,
					      const u32 *words, int i,
					      int count)
{
	return vec_mul_add(sum, a, (vec_factor)vec_splat(words[i]));
}

#endif /* WEFT_VEC_X86_H */
