// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

unsigned long harness_built_tiers(enum weft_family family)
{
	return weft_family_built_tiers(family);
}

enum weft_tier harness_tier_by_name(const char *name)
{
	enum weft_tier tier;

	for_each_tier(tier)
		if (!strcmp(name, weft_tier_name(tier)))
			break;
	return tier;
}

/* A process always has its vector registers. A test supplies its own guard. */
__weak bool weft_simd_begin(struct weft_simd_guard *guard, enum weft_tier tier)
{
	return true;
}

__weak void weft_simd_end(struct weft_simd_guard *guard)
{
}

/* Kernels differ in what a fortified string function calls on an overflow. */
void fortify_panic(void);
typeof(fortify_panic) __fortify_panic __alias(fortify_panic);
typeof(fortify_panic) __fortify_report __alias(fortify_panic);

void fortify_panic(void)
{
	fputs("FORTIFY_SOURCE found a buffer overflow\n", stderr);
	abort();
}

/* WARN() prints through this, and then traps. */
void __warn_printk(const char *format, ...);

void __warn_printk(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vfprintf(stderr, format, arguments);
	va_end(arguments);
}
