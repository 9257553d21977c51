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

/*
 * The carry comes from the top bits. A comparison may become a branch, and on
 * s390 GCC gives each 128-bit sum a stack slot of its own: 8 KiB in one core.
 */
static __always_inline void add_limbs(u64 x[], const u64 b[], int count,
				      u64 carry)
{
	for (int i = 0; i < count; i++) {
		u64 sum = x[i] + b[i] + carry;

		carry = (((x[i] ^ b[i]) & (b[i] ^ ~sum)) ^ b[i]) >> 63;
		x[i] = sum;
	}
}

static __always_inline void add_128(u64 sum[2], u64 b0, u64 b1)
{
	add_limbs(sum, (u64[]){ b0, b1 }, 2, 0);
}

static __always_inline void add_192(u64 sum[3], u64 b0, u64 b1, u64 b2)
{
	add_limbs(sum, (u64[]){ b0, b1, b2 }, 3, 0);
}

#endif /* WEFT_ARCH_SCALAR_H */
