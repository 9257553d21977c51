/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The checks of SHA-256's steps, against FIPS 180-4. */
#ifndef UNIT_VECTOR_SHA256_STEPS_H
#define UNIT_VECTOR_SHA256_STEPS_H

#include "lanes.h"

static u32 rotr32(u32 x, int bits)
{
	return x >> bits | x << (32 - bits);
}

/* @s is the working variables a to h. */
static void plain_sha256_round(u32 s[8], u32 kw)
{
	u32 a = s[0], e = s[4];
	u32 t1 = s[7] + (rotr32(e, 6) ^ rotr32(e, 11) ^ rotr32(e, 25)) +
		 ((e & s[5]) ^ (~e & s[6])) + kw;
	u32 t2 = (rotr32(a, 2) ^ rotr32(a, 13) ^ rotr32(a, 22)) +
		 ((a & s[1]) ^ (a & s[2]) ^ (s[1] & s[2]));

	memmove(s + 1, s, 7 * sizeof(*s));
	s[0] = t1 + t2;
	s[4] += t1;
}

static void check_sha256_rounds(void)
{
	union lanes kw = random_lanes();
	u32 expected[8];
	vec32 state[2];

	random_fill((u8 *)expected, sizeof(expected));
	memcpy(state, expected, sizeof(state));
	sha256_arrange(state);
	sha256_rounds(state, kw.v);
	sha256_restore(state);
	for (int n = 0; n < 4; n++)
		plain_sha256_round(expected, kw.words[n]);
	assert_memory_equal(state, expected, sizeof(state));
}

static void check_sha256_next_words(void)
{
	u32 w[16 + 4];
	vec32 quads[4];

	random_fill((u8 *)w, sizeof(quads));
	memcpy(quads, w, sizeof(quads));
	for (int t = 16; t < ARRAY_SIZE(w); t++) {
		u32 x = w[t - 15], y = w[t - 2];

		w[t] = (rotr32(y, 17) ^ rotr32(y, 19) ^ y >> 10) + w[t - 7] +
		       (rotr32(x, 7) ^ rotr32(x, 18) ^ x >> 3) + w[t - 16];
	}
	expect_each(words, sha256_next_words(quads), w[16 + i]);
}

#endif
