/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef _ASM_UM_CPUID_API_H
#define _ASM_UM_CPUID_API_H

#include <linux/types.h>

static inline void cpuid_count(u32 leaf, u32 subleaf, u32 *eax, u32 *ebx,
			       u32 *ecx, u32 *edx)
{
	asm("cpuid"
	    : "=a"(*eax), "=b"(*ebx), "=c"(*ecx), "=d"(*edx)
	    : "a"(leaf), "c"(subleaf));
}

#endif /* _ASM_UM_CPUID_API_H */
