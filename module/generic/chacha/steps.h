/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The steps of ChaCha's quarter round, each for @n quarters of x. Unless @scalar
 * is NULL, that block of scalar words takes every step too: see scalar-block.h.
 */
#ifndef WEFT_CHACHA_STEPS_H
#define WEFT_CHACHA_STEPS_H

#include "stream/words.h"

#ifndef vec_add32
#define vec_add32(x, y) ((x) + (y))
#define vec_xor_rol32(x, y, bits) vec_rol32((x) ^ (y), bits)
#endif

/*
 * In each quarter q, the i-th: @vector = @value, and right after that, the
 * scalar's @word = @scalar_value.
 */
#define chacha_step(vector, value, word, scalar_value)    \
	unrolled_for(i, n) {                              \
		const struct quarter *q = &quarters[i];   \
                                                          \
		vector = (value);                         \
		vec_in_order(vector);                     \
		if (scalar) {                             \
			scalar[q->word] = (scalar_value); \
			scalar_pin(scalar[q->word]);      \
		}                                         \
	}

#define chacha_add(to, from)                                       \
	chacha_step(x[q->to], vec_add32(x[q->to], x[q->from]), to, \
		    scalar[q->to] + scalar[q->from])

#ifdef VEC_ROTATES_IN_HALVES
#define chacha_xor_and_rotate(to, from, bits)                                  \
	do {                                                                   \
		vec32 mixed[4];                                                \
                                                                               \
		chacha_step(mixed[i], x[q->to] ^ x[q->from], to,               \
			    scalar[q->to] ^ scalar[q->from]);                  \
		chacha_step(x[q->to], vec_rol32_begin(mixed[i], bits), to,     \
			    rol32(scalar[q->to], bits));                       \
		chacha_step(x[q->to], vec_rol32_end(x[q->to], mixed[i], bits), \
			    to, scalar[q->to]);                                \
	} while (0)
#else
#define chacha_xor_and_rotate(to, from, bits)                                \
	chacha_step(x[q->to], vec_xor_rol32(x[q->to], x[q->from], bits), to, \
		    rol32(scalar[q->to] ^ scalar[q->from], bits))
#endif

#endif /* WEFT_CHACHA_STEPS_H */
