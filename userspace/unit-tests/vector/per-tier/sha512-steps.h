/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The checks of SHA-512's steps, against FIPS 180-4. */
#ifndef UNIT_VECTOR_SHA512_STEPS_H
#define UNIT_VECTOR_SHA512_STEPS_H

#include "lanes.h"

static u64 rotr64(u64 x, int bits)
{
	return x >> bits | x << (64 - bits);
}

/* @s is the working variables a to h. */
static void plain_sha512_round(u64 s[8], u64 kw)
{
	u64 a = s[0], e = s[4];
	u64 t1 = s[7] + (rotr64(e, 14) ^ rotr64(e, 18) ^ rotr64(e, 41)) +
		 ((e & s[5]) ^ (~e & s[6])) + kw;
	u64 t2 = (rotr64(a, 28) ^ rotr64(a, 34) ^ rotr64(a, 39)) +
		 ((a & s[1]) ^ (a & s[2]) ^ (s[1] & s[2]));

	memmove(s + 1, s, 7 * sizeof(*s));
	s[0] = t1 + t2;
	s[4] += t1;
}

static void check_sha512_rounds(void)
{
	union lanes kw = random_lanes();
	u64 expected[8];
	vec64 state[4];

	random_fill((u8 *)expected, sizeof(expected));
	memcpy(state, expected, sizeof(state));
	sha512_arrange(state);
	sha512_rounds(state, kw.v64);
	sha512_restore(state);
	for (int n = 0; n < 2; n++)
		plain_sha512_round(expected, kw.longs[n]);
	assert_memory_equal(state, expected, sizeof(state));
}

static void check_sha512_next_words(void)
{
	u64 w[16 + 2];
	vec64 quads[8];

	random_fill((u8 *)w, sizeof(quads));
	memcpy(quads, w, sizeof(quads));
	for (int t = 16; t < ARRAY_SIZE(w); t++) {
		u64 x = w[t - 15], y = w[t - 2];

		w[t] = (rotr64(y, 19) ^ rotr64(y, 61) ^ y >> 6) + w[t - 7] +
		       (rotr64(x, 1) ^ rotr64(x, 8) ^ x >> 7) + w[t - 16];
	}
	expect_each(longs, sha512_next_words(quads), w[16 + i]);
}

#endif
