/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * asm/percpu.h for Weft's build. A count takes one instruction on x86, whereas
 * the generic code would mask interrupts around it, with two calls.
 */
#ifndef _ASM_UM_PERCPU_H
#define _ASM_UM_PERCPU_H

#define this_cpu_add_8(counter, amount) raw_cpu_add_8(counter, amount)

#include <asm-generic/percpu.h>

#endif /* _ASM_UM_PERCPU_H */
