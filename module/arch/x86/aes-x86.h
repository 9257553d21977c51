/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The operations that aes/rounds.h and gcm/ghash.h ask of a tier, on x86. */
#ifndef WEFT_AES_X86_H
#define WEFT_AES_X86_H

/* Volatile, so that they stay interleaved as the source has them. */
#define vec_op(name, a, b)                                        \
	({                                                        \
		vec32 result;                                     \
		asm volatile(VEC_OP(name)                         \
			     : "=" VEC_REGISTER(result)           \
			     : VEC_OP_FIRST(a), VEC_REGISTER(b)); \
		result;                                           \
	})

static __always_inline vec32 aes_step_first(vec32 x, vec32 key, bool inverse)
{
	return x ^ key;
}

static __always_inline vec32 aes_step(vec32 x, vec32 key, bool inverse)
{
	return inverse ? vec_op("aesdec", x, key) : vec_op("aesenc", x, key);
}

#define aes_step_penultimate aes_step

static __always_inline vec32 aes_step_last(vec32 x, vec32 key, bool inverse)
{
	return inverse ? vec_op("aesdeclast", x, key) :
			 vec_op("aesenclast", x, key);
}

static __always_inline vec32 aes_sub_and_shift(vec32 x)
{
	return aes_step_last(x, (vec32){}, false);
}

static __always_inline quad32 aes_inverse_mix_columns(quad32 x)
{
	/* It has no EVEX form, and so none of the upper registers. */
	asm(VEC_PREFIX "aesimc %1, %0" : "=x"(x) : "x"(x));
	return x;
}

static __always_inline vec32 vec_clmul_low(vec32 a, vec32 b)
{
	return vec_op("pclmulqdq $0x00,", a, b);
}

static __always_inline vec32 vec_clmul_high(vec32 a, vec32 b)
{
	return vec_op("pclmulqdq $0x11,", a, b);
}

#endif /* WEFT_AES_X86_H */
