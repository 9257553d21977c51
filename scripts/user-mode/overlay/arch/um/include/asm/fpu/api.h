/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef _ASM_UM_FPU_API_H
#define _ASM_UM_FPU_API_H

#include <asm/cpufeature.h>
#include <asm/fpu/xstate.h>
#include <linux/bottom_half.h>
/* Some crypto code counts on x86's headers to bring this. */
#include <linux/cache.h>
#include <linux/types.h>

#define KFPU_MXCSR 2

bool irq_fpu_usable(void);
void kernel_fpu_begin_mask(unsigned int mask);
void kernel_fpu_end(void);

#define kernel_fpu_begin() kernel_fpu_begin_mask(KFPU_MXCSR)

#endif /* _ASM_UM_FPU_API_H */
