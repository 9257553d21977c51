/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The operations that sha1/native.h asks of a tier, on x86. The instructions have
 * the first word last. After the first step, state[1] is not E but the A of four
 * rounds before, from which sha1nexte makes it.
 */
#ifndef WEFT_SHA1_X86_H
#define WEFT_SHA1_X86_H

/* Volatile, so that they stay interleaved as the source has them. */
#define sha1_op(name, x, y)                                           \
	({                                                            \
		vec32 result = (x);                                   \
		asm volatile(name " %1, %0" : "+x"(result) : "x"(y)); \
		result;                                               \
	})

static __always_inline void sha1_load(vec32 state[2], const u32 h[5])
{
	vec32 abcd = vec_load(h), e = { h[4] };

	state[0] = shuffle_words(abcd, abcd, 3, 2, 1, 0);
	state[1] = vec_rotate_words(e, 1);
}

static __always_inline void sha1_store(u32 h[5], const vec32 state[2])
{
	vec_store(h, shuffle_words(state[0], state[0], 3, 2, 1, 0));
	h[4] = state[1][3];
}

#define sha1_words vec_reverse_bytes

static __always_inline void sha1_rounds(vec32 state[2], vec32 w, int n)
{
	vec32 ew = n ? sha1_op("sha1nexte", state[1], w) : state[1] + w;

	state[1] = state[0];
	if (n < 5)
		state[0] = sha1_op("sha1rnds4 $0,", state[0], ew);
	else if (n < 10)
		state[0] = sha1_op("sha1rnds4 $1,", state[0], ew);
	else if (n < 15)
		state[0] = sha1_op("sha1rnds4 $2,", state[0], ew);
	else
		state[0] = sha1_op("sha1rnds4 $3,", state[0], ew);
}

static __always_inline void sha1_add(vec32 state[2], const vec32 before[2])
{
	state[1] = sha1_op("sha1nexte", state[1], before[1]);
	state[0] += before[0];
}

static __always_inline vec32 sha1_next_words(const vec32 w[4])
{
	return sha1_op("sha1msg2", sha1_op("sha1msg1", w[0], w[1]) ^ w[2],
		       w[3]);
}

#endif /* WEFT_SHA1_X86_H */
