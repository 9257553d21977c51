/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef _ASM_UM_SIMD_H
#define _ASM_UM_SIMD_H

#include <asm/fpu/api.h>

#define may_use_simd() irq_fpu_usable()

#endif /* _ASM_UM_SIMD_H */
