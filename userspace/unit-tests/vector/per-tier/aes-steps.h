/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The checks of AES's steps, against FIPS 197 on the bytes of each quad. */
#ifndef UNIT_VECTOR_AES_STEPS_H
#define UNIT_VECTOR_AES_STEPS_H

#include "aes/rounds.h"
#include "lanes.h"

static u8 field_product(u8 a, u8 b)
{
	u8 product = 0;

	for (; b; b >>= 1, a = a << 1 ^ (a >> 7) * 0x1b)
		product ^= (b & 1) * a;
	return product;
}

static u8 substitute(u8 byte, bool inverse)
{
	static u8 boxes[2][256];

	if (boxes[false][0])
		return boxes[inverse][byte];

	/* 3 generates the field, and 0xf6 is its reciprocal. */
	for (int n = 0, x = 1, reciprocal = 1; n < 255; n++) {
		u16 spread = reciprocal ^ reciprocal << 1 ^ reciprocal << 2 ^
			     reciprocal << 3 ^ reciprocal << 4;
		u8 image = spread ^ spread >> 8 ^ 0x63;

		boxes[false][x] = image;
		boxes[true][image] = x;
		x = field_product(x, 3);
		reciprocal = field_product(reciprocal, 0xf6);
	}
	boxes[false][0] = 0x63;
	return boxes[inverse][byte];
}

static union lanes sub_and_shift(union lanes x, bool inverse)
{
	union lanes out;

	for (int i = 0; i < VEC_BYTES; i++) {
		int row = i % 4, by = inverse ? 4 - row : row;

		out.bytes[i] = substitute(
			x.bytes[i - i % 16 + (i + 4 * by) % 16], inverse);
	}
	return out;
}

static union lanes mix_columns(union lanes x, bool inverse)
{
	static const u8 factors[2][4] = { { 2, 3, 1, 1 }, { 14, 11, 13, 9 } };
	union lanes out = {};

	for (int i = 0; i < VEC_BYTES; i++)
		for (int n = 0; n < 4; n++)
			out.bytes[i] ^=
				field_product(x.bytes[i - i % 4 + (i + n) % 4],
					      factors[inverse][n]);
	return out;
}

/* A cipher of three rounds takes each kind of step once. */
static __always_inline void check_three_rounds(bool inverse)
{
	union lanes x = random_lanes(), keys[4];
	vec32 v = x.v;

	for (int round = 0; round < 4; round++) {
		keys[round] = random_lanes();
		if (round > 0)
			x = sub_and_shift(x, inverse);
		if (round > 0 && round < 3)
			x = mix_columns(x, inverse);
		x.v ^= keys[round].v;
	}
	v = aes_step_first(v, keys[0].v, inverse);
	v = aes_step(v, keys[1].v, inverse);
	v = aes_step_penultimate(v, keys[2].v, inverse);
	v = aes_step_last(v, keys[3].v, inverse);
	expect_each(bytes, v, x.bytes[i]);
}

static void check_aes_step(void)
{
	check_three_rounds(false);
	check_three_rounds(true);
}

static void check_aes_step_last_xor(void)
{
	union lanes x = random_lanes(), key = random_lanes(),
		    data = random_lanes();

	unrolled_for(inverse, 2) {
		union lanes last = { aes_step_last(x.v, key.v, inverse) };

		expect_each(words,
			    aes_step_last_xor(x.v, key.v, data.v, inverse),
			    last.words[i] ^ data.words[i]);
	}
}

static void check_aes_step_across(void)
{
	union lanes x = random_lanes(), last = random_lanes(),
		    first = random_lanes();
	union lanes apart = { aes_step_first(aes_step_last(x.v, last.v, false),
					     first.v, false) };

	expect_each(words, aes_step_across(x.v, last.v ^ first.v),
		    apart.words[i]);
}

static void check_aes_sub_and_shift(void)
{
	union lanes x = random_lanes(), expected = sub_and_shift(x, false);

	expect_each(bytes, aes_sub_and_shift(x.v), expected.bytes[i]);
}

static void check_aes_inverse_mix_columns(void)
{
	union lanes x = random_lanes(), expected = mix_columns(x, true);
	quad32 mixed = aes_inverse_mix_columns(x.quads[0]);

	assert_memory_equal(&mixed, expected.bytes, 16);
}

#endif
