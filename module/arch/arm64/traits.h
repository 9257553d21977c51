/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the rules ask about an arm64 CPU. */
#ifndef WEFT_ARCH_TRAITS_H
#define WEFT_ARCH_TRAITS_H

#include "policy/rules.h"

enum {
	ON_NEON = WEFT_ON_FIRST_CPU_TRAIT,
	ON_SHA3 = ON_NEON << 1,
	ON_IN_ORDER_CORES = ON_SHA3 << 1,
};

#endif /* WEFT_ARCH_TRAITS_H */
