/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The neon tier: 128-bit vectors. */
#define VEC_BYTES 16
#define VEC_REGISTERS 32
#define VEC_REGISTER "w"

#define vec_rol32 vec_rol32_neon
#define vec_rol64 vec_rol64_neon

#include "vec-simd.h"

static __always_inline vec32 vec_permute_bytes(vec32 v, const vec8 *indices)
{
	asm("tbl %0.16b, {%1.16b}, %2.16b" : "=w"(v) : "w"(v), "w"(*indices));
	return v;
}

static __always_inline vec32 vec_rol32_neon(vec32 v, int bits)
{
	const vec8 by_8 = { VEC_ROL_BYTES(1) };
	const vec8 by_24 = { VEC_ROL_BYTES(3) };
	vec32 out;

	if (bits == 16) {
		asm("rev32 %0.8h, %1.8h" : "=w"(out) : "w"(v));
	} else if (bits % 8 == 0) {
		out = vec_permute_bytes(v, bits == 8 ? &by_8 : &by_24);
	} else {
		out = v << bits;
		asm("sri %0.4s, %1.4s, %2"
		    : "+w"(out)
		    : "w"(v), "i"(32 - bits));
	}
	return out;
}

static __always_inline vec64 vec_rol64_neon(vec64 v, int bits)
{
	vec64 out = v << bits;

	asm("sri %0.2d, %1.2d, %2" : "+w"(out) : "w"(v), "i"(64 - bits));
	return out;
}

static __always_inline vec32 vec_bytes_from(vec32 x, vec32 y, int n)
{
	asm("ext %0.16b, %1.16b, %2.16b, %3"
	    : "=w"(x)
	    : "w"(x), "w"(y), "i"(n));
	return x;
}

/* umull and umlal take their factors packed into half a register. */
typedef half_vec32 vec_factor;

static __always_inline vec_factor vec_factor_of(vec64 v)
{
	return __builtin_convertvector(v, vec_factor);
}

static __always_inline vec_factor vec_splat_factor(const u32 *word)
{
	return (vec_factor){} + *word;
}

static __always_inline vec64 vec_mul(vec_factor a, vec_factor b)
{
	vec64 product;

	asm("umull %0.2d, %1.2s, %2.2s" : "=w"(product) : "w"(a), "w"(b));
	return product;
}

static __always_inline vec64 vec_mul_add(vec64 sum, vec_factor a, vec_factor b)
{
	asm("umlal %0.2d, %1.2s, %2.2s" : "+w"(sum) : "w"(a), "w"(b));
	return sum;
}
