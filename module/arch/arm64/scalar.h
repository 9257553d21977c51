/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* portable/scalar.h for arm64, with the carries kept in the flags. */
#ifndef WEFT_ARCH_SCALAR_H
#define WEFT_ARCH_SCALAR_H

#define SCALAR_REGISTERS 32

static __always_inline void mul_wide(u64 product[2], u64 a, u64 b)
{
	product[0] = a * b;
	product[1] = ((__uint128_t)a * b) >> 64;
}

static __always_inline void add_128(u64 sum[2], u64 b0, u64 b1)
{
	asm("adds %0, %0, %x2\n\t"
	    "adc %1, %1, %x3"
	    : "+&r"(sum[0]), "+r"(sum[1])
	    : "rZ"(b0), "rZ"(b1)
	    : "cc");
}

static __always_inline void add_192(u64 sum[3], u64 b0, u64 b1, u64 b2)
{
	asm("adds %0, %0, %x3\n\t"
	    "adcs %1, %1, %x4\n\t"
	    "adc %2, %2, %x5"
	    : "+&r"(sum[0]), "+&r"(sum[1]), "+r"(sum[2])
	    : "rZ"(b0), "rZ"(b1), "rZ"(b2)
	    : "cc");
}

#endif /* WEFT_ARCH_SCALAR_H */
