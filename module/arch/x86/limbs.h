/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* portable/limbs.h for x86-64. */
#ifndef WEFT_ARCH_LIMBS_H
#define WEFT_ARCH_LIMBS_H

#include "scalar.h"

#define OPERAND ANY_OPERAND "e"

static __always_inline void add_256(u64 x[4], u64 b0, u64 b1, u64 b2, u64 b3)
{
	asm volatile("add %4, %0\n\t"
		     "adc %5, %1\n\t"
		     "adc %6, %2\n\t"
		     "adc %7, %3"
		     : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+r"(x[3])
		     : OPERAND(b0), OPERAND(b1), OPERAND(b2), OPERAND(b3)
		     : "cc");
}

static __always_inline void add_320(u64 x[5], u64 b0, u64 b1, u64 b2, u64 b3,
				    u64 b4)
{
	asm volatile("add %5, %0\n\t"
		     "adc %6, %1\n\t"
		     "adc %7, %2\n\t"
		     "adc %8, %3\n\t"
		     "adc %9, %4"
		     : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+&r"(x[3]),
		       "+r"(x[4])
		     : OPERAND(b0), OPERAND(b1), OPERAND(b2), OPERAND(b3),
		       OPERAND(b4)
		     : "cc");
}

static __always_inline void sub_256(u64 x[4], u64 b0, u64 b1, u64 b2, u64 b3)
{
	asm volatile("sub %4, %0\n\t"
		     "sbb %5, %1\n\t"
		     "sbb %6, %2\n\t"
		     "sbb %7, %3"
		     : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+r"(x[3])
		     : OPERAND(b0), OPERAND(b1), OPERAND(b2), OPERAND(b3)
		     : "cc");
}

static __always_inline void sub_320(u64 x[5], u64 b0, u64 b1, u64 b2, u64 b3,
				    u64 b4)
{
	asm volatile("sub %5, %0\n\t"
		     "sbb %6, %1\n\t"
		     "sbb %7, %2\n\t"
		     "sbb %8, %3\n\t"
		     "sbb %9, %4"
		     : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+&r"(x[3]),
		       "+r"(x[4])
		     : OPERAND(b0), OPERAND(b1), OPERAND(b2), OPERAND(b3),
		       OPERAND(b4)
		     : "cc");
}

static __always_inline void take_256_if_equal(u64 x[4], const u64 b[4],
					      u64 left, u64 right)
{
	asm volatile("cmp %9, %8\n\t"
		     "cmove %4, %0\n\t"
		     "cmove %5, %1\n\t"
		     "cmove %6, %2\n\t"
		     "cmove %7, %3"
		     : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+r"(x[3])
		     : ANY_OPERAND(b[0]), ANY_OPERAND(b[1]), ANY_OPERAND(b[2]),
		       ANY_OPERAND(b[3]), "r"(left), "re"(right)
		     : "cc");
}

#define HAVE_DIVISION_STEP

/* As in modular/inverse-core.c, where masks take a fifth longer. */
static __always_inline void division_step(s64 *eta, s64 *f, s64 *g)
{
	s64 sum = *g + *f, next_eta = *eta - 1, odd = *g;

	asm("shl $63, %3\n\t"
	    "cmovz %4, %0\n\t"
	    "test %3, %5\n\t"
	    "cmovs %4, %1\n\t"
	    "cmovs %6, %0\n\t"
	    "cmovs %7, %2"
	    : "+&r"(sum), "+&r"(*f), "+r"(next_eta), "+&r"(odd)
	    : "r"(*g), "r"(*eta), "r"(*g - *f), "r"(-2 - *eta)
	    : "cc");
	*g = sum >> 1;
	*eta = next_eta;
}

#ifdef __ADX__
#include "limbs-adx.h"
#endif

#endif /* WEFT_ARCH_LIMBS_H */
