/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The generic tier: one lane, in a general register. See vec-simd.h. */
#ifndef WEFT_VEC_GENERIC_H
#define WEFT_VEC_GENERIC_H

#include "scalar.h"

#define VEC_BYTES 4
#define VEC_REGISTERS SCALAR_REGISTERS
#define VEC_REGISTER "r"

typedef u32 vec32;

static __always_inline vec32 vec_splat(u32 word)
{
	return word;
}

static __always_inline vec32 vec_splat_le32(const void *p)
{
	return get_unaligned_le32(p);
}

static __always_inline vec32 vec_lane_numbers(void)
{
	return 0;
}

static __always_inline u32 vec_first_lane(vec32 v)
{
	return v;
}

static __always_inline vec32 vec_load(const void *p)
{
	return get_unaligned_le32(p);
}

static __always_inline void vec_store(void *p, vec32 v)
{
	put_unaligned_le32(v, p);
}

static __always_inline vec32 vec_rol32(vec32 v, int bits)
{
	return rol32(v, bits);
}

static __always_inline void vec_transpose(vec32 v[1])
{
}

#endif /* WEFT_VEC_GENERIC_H */
