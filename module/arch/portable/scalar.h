/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Multi-limb arithmetic in general registers. Limbs are least significant
 * first, and a carry out of the last is lost.
 */
#ifndef WEFT_ARCH_SCALAR_H
#define WEFT_ARCH_SCALAR_H

#define SCALAR_REGISTERS 32

static __always_inline void mul_wide(u64 product[2], u64 a, u64 b)
{
	__uint128_t wide = (__uint128_t)a * b;

	product[0] = wide;
	product[1] = wide >> 64;
}

static __always_inline void add_128(u64 sum[2], u64 b0, u64 b1)
{
	__uint128_t low = (__uint128_t)sum[0] + b0;

	sum[0] = low;
	sum[1] += b1 + (u64)(low >> 64);
}

static __always_inline void add_192(u64 sum[3], u64 b0, u64 b1, u64 b2)
{
	__uint128_t low = (__uint128_t)sum[0] + b0;
	__uint128_t middle = (low >> 64) + sum[1] + b1;

	sum[0] = low;
	sum[1] = middle;
	sum[2] += b2 + (u64)(middle >> 64);
}

#endif /* WEFT_ARCH_SCALAR_H */
