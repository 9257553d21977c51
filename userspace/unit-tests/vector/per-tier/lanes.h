/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A vector as arrays, for scalar code to say what each element must be. */
#ifndef UNIT_VECTOR_LANES_H
#define UNIT_VECTOR_LANES_H

#include "template/random.h"
#include "template/test.h"
#include "vector/vec.h"

union lanes {
	vec32 v;
	u8 bytes[VEC_BYTES];
	u32 words[VEC_LANES];
#ifdef VEC_QUADS
	vec64 v64;
	u64 longs[VEC_LANES / 2];
	quad32 quads[VEC_QUADS];
#endif
};

/* Some words are all zeroes or all ones, which reaches the longest carries. */
static noinline union lanes random_lanes(void)
{
	union lanes x;

	for (int i = 0; i < VEC_LANES; i++)
		x.words[i] = random_below(4) ? random_u64() : -random_below(2);
	return x;
}

/* Element i of @vector, taken as its @elements, must be @expected. */
#define expect_each(elements, vector, expected)                          \
	do {                                                             \
		union lanes actual = { (vec32)(vector) };                \
                                                                         \
		for (int i = 0; i < ARRAY_SIZE(actual.elements); i++)    \
			assert_int_equal(                                \
				actual.elements[i],                      \
				(typeof(actual.elements[0]))(expected)); \
	} while (0)

#endif
