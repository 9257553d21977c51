/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* portable/limbs.h for x86-64. */
#ifndef WEFT_ARCH_LIMBS_H
#define WEFT_ARCH_LIMBS_H

#include "modular/limb-lists.h"
#include "scalar.h"

#define LIMB_STEP(i, before, instruction) \
	instruction " %[b" #i "], %[x" #i "]\n\t"

#define CARRY_CHAIN(n, first, later)                                      \
	asm volatile(LIMB_STEP(0, , first) LATER_OF_##n(LIMB_STEP, later) \
		     : LIMB_OPERANDS(n, x, "+&r")                         \
		     : LIMB_OPERANDS(n, b, ANY_OPERAND "e")               \
		     : "cc")

static __always_inline void add_chain(u64 x[], const u64 b[], int count)
{
	with_count(count, CARRY_CHAIN, "add", "adc");
}

static __always_inline void sub_chain(u64 x[], const u64 b[], int count)
{
	with_count(count, CARRY_CHAIN, "sub", "sbb");
}

#define SELECTION(n, move)                                                 \
	asm volatile("cmp %[right], %[left]\n\t" LIMB_STEP(0, , move)      \
			     LATER_OF_##n(LIMB_STEP, move)                 \
		     : LIMB_OPERANDS(n, x, "+&r")                          \
		     : LIMB_OPERANDS(n, b, ANY_OPERAND), [left] "r"(left), \
		       [right] "re"(right)                                 \
		     : "cc")

static __always_inline void take_if_equal(u64 x[LIMBS], const u64 b[LIMBS],
					  u64 left, u64 right)
{
	with_count(LIMBS, SELECTION, "cmove");
}

#define HAVE_DIVISION_STEP

/* As in modular/inverse.h, where masks take a fifth longer. */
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
