/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What every core's source starts from. objects.mk defines WEFT_TIER. */
#ifndef WEFT_CORE_H
#define WEFT_CORE_H

#include "tier.h"

#define CORE_SYMBOL(name, tier) weft_##name##_##tier
#define CORE_IN_TIER(name, tier) CORE_SYMBOL(name, tier)
#define CORE(name) CORE_IN_TIER(name, WEFT_TIER)

/* Counts @i from 0 to @n - 1. An array lives in registers only if unrolled. */
#ifdef __clang__
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("GCC unroll 64")
#endif
#define unrolled_for(i, n) UNROLL for (int i = 0; i < (n); i++)

/* Unaligned access in the machine's byte order, to vectors too. */
#define UNALIGNED(type)     \
	struct {            \
		type value; \
	} __packed
#define load_as(type, p) (((const UNALIGNED(type) *)(p))->value)
#define store_as(type, p, x) (((UNALIGNED(type) *)(p))->value = (x))

/*
 * Makes the compiler have @x in a general register here, and forget its value.
 */
#define scalar_pin(x) asm volatile("" : "+r"(x))

/*
 * Makes the compiler store @object here, and load it afresh for the next use.
 */
#define keep_in_memory(object) asm volatile("" : "+m"(object))

#endif /* WEFT_CORE_H */
