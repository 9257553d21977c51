/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* BLAKE2 with one word of the working vector in each general register. */
#ifndef WEFT_BLAKE2_WORDS_H
#define WEFT_BLAKE2_WORDS_H

#include "blake2/schedule.h"
#include "vec.h"

#ifndef STEP
#define STEP 2
#endif
#define ROW_C_IN_MEMORY (SCALAR_REGISTERS <= 16)
#define IN_STEP (ROW_C_IN_MEMORY ? STEP : 4)

struct blake2_work {
	blake2_word *h;
	blake2_word a[4], b[4], c[4], d[4];
};

static __always_inline blake2_word word_ror(blake2_word x, int bits)
{
	return x >> bits | x << (BLAKE2_BITS - bits);
}

static __always_inline void blake2_enter(struct blake2_work *v,
					 blake2_word h[8])
{
	v->h = h;
}

static __always_inline void blake2_begin_block(struct blake2_work *v,
					       blake2_word t0, blake2_word t1,
					       blake2_word f0)
{
	const blake2_word tweak[4] = { t0, t1, f0 };

	unrolled_for(i, 4) {
		v->a[i] = v->h[i];
		v->b[i] = v->h[4 + i];
		v->c[i] = blake2_iv(i);
		v->d[i] = blake2_iv(4 + i) ^ tweak[i];
	}
}

#define A v->a[g % 4]
#define B v->b[(g + g / 4) % 4]
#define C v->c[(g + g / 4 * 2) % 4]
#define D v->d[(g + g / 4 * 3) % 4]

#define blake2_set(word, value)     \
	unrolled_for(i, IN_STEP) {  \
		int g = first + i;  \
                                    \
		word = (value);     \
		scalar_pin(word);   \
	}

static __always_inline void blake2_round(struct blake2_work *v, const u8 *block,
					 int round)
{
	unrolled_for(group, 8 / IN_STEP) {
		int first = group * IN_STEP;

		unrolled_for(half, 2) {
			blake2_set(A, A + blake2_message_word(block, round, g, half));
			blake2_set(A, A + B);
			blake2_set(D, word_ror(D ^ A, blake2_d_rotation(half)));
			blake2_set(C, C + D);
			blake2_set(B, word_ror(B ^ C, blake2_b_rotation(half)));
		}
	}
}

static __always_inline void blake2_end_block(struct blake2_work *v)
{
	barrier();
	unrolled_for(i, 4) {
		blake2_word x = v->h[i] ^ v->a[i], y = v->h[4+i] ^ v->d[i];
		scalar_pin(x); scalar_pin(y);
		v->h[i] = x ^ v->c[i];
		v->h[4 + i] = y ^ v->b[i];
	}
}

static __always_inline void blake2_leave(struct blake2_work *v,
					 blake2_word h[8])
{
}

#endif /* WEFT_BLAKE2_WORDS_H */
