/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The ce tier: neon's vectors, with the operations that aes/rounds.h and
 * gcm/ghash.h ask for.
 */
#include "vec-neon.h"

#include "sha1-ce.h"
#include "sha2-ce.h"

/* Most cores fuse the pair, if it is adjacent and has one destination. */
static __always_inline vec32 aes_step(vec32 x, vec32 key, bool inverse)
{
	if (inverse)
		asm volatile("aesd %0.16b, %1.16b\n\t"
			     "aesimc %0.16b, %0.16b"
			     : "+w"(x)
			     : "w"(key));
	else
		asm volatile("aese %0.16b, %1.16b\n\t"
			     "aesmc %0.16b, %0.16b"
			     : "+w"(x)
			     : "w"(key));
	return x;
}

#define aes_step_first aes_step
#define aes_step_across(x, keys) aes_step(x, keys, false)

static __always_inline vec32 aes_step_penultimate(vec32 x, vec32 key,
						  bool inverse)
{
	if (inverse)
		asm volatile("aesd %0.16b, %1.16b" : "+w"(x) : "w"(key));
	else
		asm volatile("aese %0.16b, %1.16b" : "+w"(x) : "w"(key));
	return x;
}

static __always_inline vec32 aes_step_last(vec32 x, vec32 key, bool inverse)
{
	return x ^ key;
}

static __always_inline vec32 aes_sub_and_shift(vec32 x)
{
	return aes_step_penultimate(x, (vec32){}, false);
}

static __always_inline quad32 aes_inverse_mix_columns(quad32 x)
{
	asm("aesimc %0.16b, %1.16b" : "=w"(x) : "w"(x));
	return x;
}

static __always_inline vec32 vec_clmul_low(vec32 a, vec32 b)
{
	asm volatile("pmull %0.1q, %1.1d, %2.1d" : "=w"(a) : "w"(a), "w"(b));
	return a;
}

static __always_inline vec32 vec_clmul_high(vec32 a, vec32 b)
{
	asm volatile("pmull2 %0.1q, %1.2d, %2.2d" : "=w"(a) : "w"(a), "w"(b));
	return a;
}
