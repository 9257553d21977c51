/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* portable/limbs.h for arm64. */
#ifndef WEFT_ARCH_LIMBS_H
#define WEFT_ARCH_LIMBS_H

#include "modular/limb-lists.h"
#include "scalar.h"

#define CHAIN_STEP(i, before, instruction) \
	instruction " %[x" #i "], %[x" #i "], %x[b" #i "]\n\t"

#define CARRY_CHAIN(n, first, later)                               \
	asm(CHAIN_STEP(0, , first) LATER_OF_##n(CHAIN_STEP, later) \
	    : LIMB_OPERANDS(n, x, "+&r")                           \
	    : LIMB_OPERANDS(n, b, "rZ")                            \
	    : "cc")

static __always_inline void add_chain(u64 x[], const u64 b[], int count)
{
	with_count(count, CARRY_CHAIN, "adds", "adcs");
}

static __always_inline void sub_chain(u64 x[], const u64 b[], int count)
{
	with_count(count, CARRY_CHAIN, "subs", "sbcs");
}

#define SELECTION_STEP(i, before, condition) \
	"csel %[x" #i "], %[b" #i "], %[x" #i "], " condition "\n\t"

#define SELECTION(n, condition)                                                   \
	asm volatile(                                                             \
		"cmp %[left], %[right]\n\t" SELECTION_STEP(0, , condition)        \
			LATER_OF_##n(SELECTION_STEP, condition)                   \
		: LIMB_OPERANDS(n, x, "+&r")                                      \
		: LIMB_OPERANDS(n, b, "r"), [left] "r"(left), [right] "rI"(right) \
		: "cc")

static __always_inline void take_if_equal(u64 x[LIMBS], const u64 b[LIMBS],
					  u64 left, u64 right)
{
	with_count(LIMBS, SELECTION, "eq");
}

#endif /* WEFT_ARCH_LIMBS_H */
