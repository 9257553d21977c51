/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * XTS's tweaks. Each is the one before times x, modulo x^128 + x^7 + x^2 + x +
 * 1, and bit i of a quad is the coefficient of x^i.
 */
#ifndef WEFT_AES_TWEAKS_H
#define WEFT_AES_TWEAKS_H

#include "aes/rounds.h"

/* What the bits that leave the top of a tweak come back as. */
#define times_x128(bits) ((bits) ^ (bits) << 1 ^ (bits) << 2 ^ (bits) << 7)

#define QUAD_NUMBER_TWICE(q, ...) q, q

/* Each quad times x^@n, with an @n of its own from 0 to 8. */
static __always_inline vec32 tweaks_times(vec32 tweaks, vec64 n)
{
	vec64 out = (vec64)tweaks >> 56 >> (8 - n);
	vec64 reduced = times_x128(vec_high_halves(out, (vec64){}));

	return (vec32)((vec64)tweaks << n ^ vec_low_halves(reduced, out));
}

/* Vector @i of the tweaks, given the first tweak in every quad. */
static __always_inline vec32 tweaks_from_first(vec32 first, int i)
{
	const vec64 quad_numbers = { EACH_QUAD(QUAD_NUMBER_TWICE) };

	return tweaks_times(first, quad_numbers + i * VEC_QUADS);
}

/*
 * In bulk, a tweak comes from the one eight blocks before: that shifted by a
 * byte, plus the reduction of the byte that left. So a window of
 * eight slides along, which is this many vectors:
 */
#define TWEAK_WINDOW (8 / VEC_QUADS)

#define EACH_VECTOR(q, f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#define TOP_BYTES(i) 14 - (i)*VEC_QUADS / 8, 15 - (i)*VEC_QUADS / 8
#define TOP_SHIFT(i) (1 << (i)*VEC_QUADS % 8)

/*
 * Those reductions for @tweaks and the next seven vectors, in a 16-bit lane
 * each. The top bytes of them all are still in @tweaks, further down.
 */
static __always_inline vec32 tweak_carries(vec32 tweaks)
{
	static const vec8 bytes = { EACH_QUAD(EACH_VECTOR, TOP_BYTES) };
	const vec16 shifts = { EACH_QUAD(EACH_VECTOR, TOP_SHIFT) };
	vec16 tops = (vec16)vec_permute_bytes(tweaks, &bytes) * shifts >> 8;

	return (vec32)times_x128(tops);
}

#define ZERO_WORD ZERO_BYTE, ZERO_BYTE, ZERO_BYTE, ZERO_BYTE
#define ONLY_LANE(i)                                                    \
	QUADS_OF(2 * (i), 2 * (i) + 1, ZERO_BYTE, ZERO_BYTE, ZERO_WORD, \
		 ZERO_WORD, ZERO_WORD)

/* Vector @i of those that @carries was made for, times x^8. */
static __always_inline vec32 tweaks_times_x8(vec32 tweaks, vec32 carries, int i)
{
	static const vec8 lanes[] = { EACH_VECTOR(0, ONLY_LANE) };
	static const vec8 up = QUADS_OF(ZERO_BYTE, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
					10, 11, 12, 13, 14);

	return vec_permute_bytes(tweaks, &up) ^
	       vec_permute_bytes(carries, &lanes[i]);
}

#endif /* WEFT_AES_TWEAKS_H */
