/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A round of SHA-2 (FIPS 180-4, 6.2.2 and 6.4.2). Its variables are words, or
 * vectors with a message in each lane if the core defines ROUNDS_IN_LANES.
 */
#ifndef WEFT_SHA2_ROUND_H
#define WEFT_SHA2_ROUND_H

#include "sha2/words.h"

#ifdef ROUNDS_IN_LANES
typedef vec_words variable;
#define variable_ror words_ror
#define variable_pin vec_pin
#else
typedef hash_word variable;
#define variable_ror word_ror
#define variable_pin scalar_pin
#endif

static __always_inline variable big_sigma(variable x, int a, int b, int c)
{
	return variable_ror(x, a) ^ variable_ror(x, b) ^ variable_ror(x, c);
}

static __always_inline variable ch(variable x, variable y, variable z)
{
	return z ^ (x & (y ^ z));
}

/* One round's x ^ y is the next one's y ^ z. */
static __always_inline variable maj(variable x, variable y, variable z)
{
	return y ^ ((x ^ y) & (y ^ z));
}

/* Keeps a sum in the order written, which has the latest addend last. */
static __always_inline variable then_add(variable sum, variable addend)
{
	sum += addend;
	variable_pin(sum);
	return sum;
}

/* Each variable takes the place of the next, but for a new @a and @e. */
static __always_inline void move_along(variable v[8], variable a, variable e)
{
	unrolled_for(i, 7)
		v[7 - i] = v[6 - i];
	v[0] = a;
	v[4] = e;
}

static __always_inline void sha2_round(variable v[8], variable k_plus_w)
{
	variable a = v[0], b = v[1], c = v[2], d = v[3];
	variable e = v[4], f = v[5], g = v[6], h = v[7];
	variable t1, new_e, new_a;

	t1 = then_add(h, k_plus_w);
	t1 = then_add(t1, ch(e, f, g));
	t1 = then_add(t1, big_sigma(e, BIG_SIGMA1));
	new_e = then_add(d, t1);
	new_a = then_add(t1, maj(a, b, c));
	new_a = then_add(new_a, big_sigma(a, BIG_SIGMA0));
	move_along(v, new_a, new_e);
}

#endif /* WEFT_SHA2_ROUND_H */
