/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The checks of SHA-1's steps, against FIPS 180-4. */
#ifndef UNIT_VECTOR_SHA1_STEPS_H
#define UNIT_VECTOR_SHA1_STEPS_H

#include "lanes.h"

static u32 rotl32(u32 x, int bits)
{
	return x << bits | x >> (32 - bits);
}

/* @s is the working variables a to e. */
static void plain_sha1_round(u32 s[5], u32 w, int t)
{
	static const u32 k[] = { 0x5a827999, 0x6ed9eba1, 0x8f1bbcdc,
				 0xca62c1d6 };
	u32 b = s[1], c = s[2], d = s[3], f = b ^ c ^ d, sum;

	if (t < 20)
		f = (b & c) ^ (~b & d);
	else if (t / 20 == 2)
		f = (b & c) ^ (b & d) ^ (c & d);
	sum = rotl32(s[0], 5) + f + s[4] + k[t / 20] + w;
	memmove(s + 1, s, 4 * sizeof(*s));
	s[0] = sum;
	s[2] = rotl32(b, 30);
}

/* Four words, in the tier's order. */
static vec32 sha1_quad(const u32 w[4])
{
	union lanes x;

	for (int i = 0; i < 4; i++)
		put_unaligned_be32(w[i], x.bytes + 4 * i);
	return sha1_words(x.v);
}

/* A tier's state can be read only after sha1_add(), so this always ends with it. */
static void check_sha1_steps(int steps, const u32 addend[5])
{
	vec32 state[2], before[2];
	u32 h[5], expected[5];

	random_fill((u8 *)expected, sizeof(expected));
	sha1_load(state, expected);
	for (int n = 0; n < steps; n++) {
		union lanes w = random_lanes();

		sha1_rounds(state, sha1_quad(w.words), n);
		for (int i = 0; i < 4; i++)
			plain_sha1_round(expected, w.words[i], 4 * n + i);
	}
	sha1_load(before, addend);
	sha1_add(state, before);
	sha1_store(h, state);
	for (int i = 0; i < 5; i++)
		assert_int_equal(h[i], (u32)(expected[i] + addend[i]));
}

static void check_sha1_rounds(void)
{
	check_sha1_steps(1 + random_below(20), (const u32[5]){});
}

static void check_sha1_add(void)
{
	u32 addend[5];

	random_fill((u8 *)addend, sizeof(addend));
	check_sha1_steps(20, addend);
}

static void check_sha1_next_words(void)
{
	union lanes expected;
	u32 w[16 + 4];
	vec32 quads[4];

	random_fill((u8 *)w, sizeof(quads));
	for (int n = 0; n < 4; n++)
		quads[n] = sha1_quad(w + 4 * n);
	for (int t = 16; t < ARRAY_SIZE(w); t++)
		w[t] = rotl32(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
	expected.v = sha1_quad(w + 16);
	expect_each(words, sha1_next_words(quads), expected.words[i]);
}

#endif
