/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How the steps of ChaCha's quarter round are scheduled. */
#ifndef WEFT_CHACHA_STEPS_H
#define WEFT_CHACHA_STEPS_H

#include "stream/words.h"

/* Quarter rounds that take each step together, to hide each other's latency. */
struct in_step {
	vec32 *x;
	const struct quarter *quarters;
	int n;
	u32 *scalar; /* NULL, or a block that follows x: see scalar-block.h */
};

static __always_inline void set_vector(vec32 *word, vec32 value)
{
	*word = value;
	vec_in_order(*word);
}

static __always_inline void set_scalar(u32 *word, u32 value)
{
	*word = value;
	scalar_pin(*word);
}

/* to += from */
static __always_inline void chacha_add(struct in_step s, enum quarter_word to,
				       enum quarter_word from)
{
	unrolled_for(i, s.n) {
		int t = s.quarters[i].at[to], f = s.quarters[i].at[from];

		set_vector(&s.x[t], vec_add32(s.x[t], s.x[f]));
		if (s.scalar)
			set_scalar(&s.scalar[t], s.scalar[t] + s.scalar[f]);
	}
}

/* to ^= from; to <<<= bits */
static __always_inline void chacha_xor_rotate(struct in_step s,
					      enum quarter_word to,
					      enum quarter_word from, int bits)
{
#ifdef VEC_ROTATES_IN_HALVES
	vec32 mixed[4];

	unrolled_for(i, s.n) {
		int t = s.quarters[i].at[to], f = s.quarters[i].at[from];

		set_vector(&mixed[i], s.x[t] ^ s.x[f]);
		if (s.scalar)
			set_scalar(&s.scalar[t], s.scalar[t] ^ s.scalar[f]);
	}
	unrolled_for(i, s.n) {
		int t = s.quarters[i].at[to];

		set_vector(&s.x[t], vec_rol32_begin(mixed[i], bits));
		if (s.scalar)
			set_scalar(&s.scalar[t], rol32(s.scalar[t], bits));
	}
	unrolled_for(i, s.n) {
		int t = s.quarters[i].at[to];

		set_vector(&s.x[t], vec_rol32_end(s.x[t], mixed[i], bits));
		if (s.scalar)
			scalar_pin(s.scalar[t]);
	}
#else
	unrolled_for(i, s.n) {
		int t = s.quarters[i].at[to], f = s.quarters[i].at[from];

		set_vector(&s.x[t], vec_xor_rol32(s.x[t], s.x[f], bits));
		if (s.scalar)
			set_scalar(&s.scalar[t],
				   rol32(s.scalar[t] ^ s.scalar[f], bits));
	}
#endif
}

#endif /* WEFT_CHACHA_STEPS_H */
