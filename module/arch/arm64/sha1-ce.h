/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The operations that sha1/native.h asks of a tier, on arm64. E is the first word
 * of state[1].
 */
#ifndef WEFT_SHA1_CE_H
#define WEFT_SHA1_CE_H

#include "sha1/constants.h"
#include "sha2-ce.h"

static __always_inline void sha1_load(vec32 state[2], const u32 h[5])
{
	state[0] = vec_load(h);
	state[1] = vec_splat(h[4]);
}

static __always_inline void sha1_store(u32 h[5], const vec32 state[2])
{
	vec_store(h, state[0]);
	h[4] = state[1][0];
}

static __always_inline vec32 sha1_words(vec32 bytes)
{
	asm("rev32 %0.16b, %1.16b" : "=w"(bytes) : "w"(bytes));
	return bytes;
}

static __always_inline void sha1_rounds(vec32 state[2], vec32 w, int n)
{
	vec32 e = state[1], kw = w + vec_splat(sha1_constants[n / 5]);

	asm volatile("sha1h %s0, %s1" : "=w"(state[1]) : "w"(state[0]));
	if (n < 5)
		state[0] = sha_op("sha1c %q0, %s1, %2.4s", state[0], e, kw);
	else if (n / 5 == 2)
		state[0] = sha_op("sha1m %q0, %s1, %2.4s", state[0], e, kw);
	else
		state[0] = sha_op("sha1p %q0, %s1, %2.4s", state[0], e, kw);
}

static __always_inline void sha1_add(vec32 state[2], const vec32 before[2])
{
	state[0] += before[0];
	state[1] += before[1];
}

static __always_inline vec32 sha1_next_words(const vec32 w[4])
{
	vec32 words = w[0];

	words = sha_op("sha1su0 %0.4s, %1.4s, %2.4s", words, w[1], w[2]);
	asm volatile("sha1su1 %0.4s, %1.4s" : "+w"(words) : "w"(w[3]));
	return words;
}

#endif /* WEFT_SHA1_CE_H */
