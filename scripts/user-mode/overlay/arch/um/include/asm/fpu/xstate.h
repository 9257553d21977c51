/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef _ASM_UM_FPU_XSTATE_H
#define _ASM_UM_FPU_XSTATE_H

#define XFEATURE_MASK_SSE 0x02
#define XFEATURE_MASK_YMM 0x04
#define XFEATURE_MASK_AVX512 0xe0

/* The host lists no feature whose registers it does not save. */
#define cpu_has_xfeatures(mask, name) true

#endif /* _ASM_UM_FPU_XSTATE_H */
