/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * portable/scalar.h for x86-64. GCC 12 moves an __int128's carries through
 * registers and the stack, which nearly halves the speed of the AEAD.
 */
#ifndef WEFT_ARCH_SCALAR_H
#define WEFT_ARCH_SCALAR_H

#define SCALAR_REGISTERS 16

/* Offered a choice, Clang always takes memory, and spills to make it so. */
#ifdef __clang__
#define ANY_OPERAND "r"
#else
#define ANY_OPERAND "rm"
#endif

static __always_inline void mul_wide(u64 product[2], u64 a, u64 b)
{
#ifdef __BMI2__
	asm volatile("mulx %3, %0, %1"
		     : "=r"(product[0]), "=r"(product[1])
		     : "d"(a), ANY_OPERAND(b));
#else
	asm volatile("mulq %3"
		     : "=a"(product[0]), "=d"(product[1])
		     : "0"(a), ANY_OPERAND(b)
		     : "cc");
#endif
}

static __always_inline void add_128(u64 sum[2], u64 b0, u64 b1)
{
	asm volatile("add %2, %0\n\t"
		     "adc %3, %1"
		     : "+&r"(sum[0]), "+r"(sum[1])
		     : ANY_OPERAND "e"(b0), ANY_OPERAND "e"(b1)
		     : "cc");
}

static __always_inline void add_192(u64 sum[3], u64 b0, u64 b1, u64 b2)
{
	asm volatile("add %3, %0\n\t"
		     "adc %4, %1\n\t"
		     "adc %5, %2"
		     : "+&r"(sum[0]), "+&r"(sum[1]), "+r"(sum[2])
		     : ANY_OPERAND "e"(b0), ANY_OPERAND "e"(b1),
		       ANY_OPERAND "e"(b2)
		     : "cc");
}

#endif /* WEFT_ARCH_SCALAR_H */
