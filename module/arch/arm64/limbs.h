/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* portable/limbs.h for arm64. */
#ifndef WEFT_ARCH_LIMBS_H
#define WEFT_ARCH_LIMBS_H

#include "scalar.h"

static __always_inline void add_256(u64 x[4], u64 b0, u64 b1, u64 b2, u64 b3)
{
	asm("adds %0, %0, %x4\n\t"
	    "adcs %1, %1, %x5\n\t"
	    "adcs %2, %2, %x6\n\t"
	    "adc %3, %3, %x7"
	    : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+r"(x[3])
	    : "rZ"(b0), "rZ"(b1), "rZ"(b2), "rZ"(b3)
	    : "cc");
}

static __always_inline void add_320(u64 x[5], u64 b0, u64 b1, u64 b2, u64 b3,
				    u64 b4)
{
	asm("adds %0, %0, %x5\n\t"
	    "adcs %1, %1, %x6\n\t"
	    "adcs %2, %2, %x7\n\t"
	    "adcs %3, %3, %x8\n\t"
	    "adc %4, %4, %x9"
	    : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+&r"(x[3]), "+r"(x[4])
	    : "rZ"(b0), "rZ"(b1), "rZ"(b2), "rZ"(b3), "rZ"(b4)
	    : "cc");
}

static __always_inline void sub_320(u64 x[5], u64 b0, u64 b1, u64 b2, u64 b3,
				    u64 b4)
{
	asm("subs %0, %0, %x5\n\t"
	    "sbcs %1, %1, %x6\n\t"
	    "sbcs %2, %2, %x7\n\t"
	    "sbcs %3, %3, %x8\n\t"
	    "sbc %4, %4, %x9"
	    : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+&r"(x[3]), "+r"(x[4])
	    : "rZ"(b0), "rZ"(b1), "rZ"(b2), "rZ"(b3), "rZ"(b4)
	    : "cc");
}

static __always_inline void take_256_if_equal(u64 x[4], const u64 b[4],
					      u64 left, u64 right)
{
	asm volatile("cmp %8, %9\n\t"
		     "csel %0, %4, %0, eq\n\t"
		     "csel %1, %5, %1, eq\n\t"
		     "csel %2, %6, %2, eq\n\t"
		     "csel %3, %7, %3, eq"
		     : "+&r"(x[0]), "+&r"(x[1]), "+&r"(x[2]), "+r"(x[3])
		     : "r"(b[0]), "r"(b[1]), "r"(b[2]), "r"(b[3]), "r"(left),
		       "rI"(right)
		     : "cc");
}

#endif /* WEFT_ARCH_LIMBS_H */
