// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * prefer=auto knows only that Weft is faster than the kernel's code for the CPU.
 * So it ranks a driver just above that code, and whatever outranked the kernel's
 * still wins. An algorithm that the administrator names ranks far higher.
 */
#include "priority.h"

#include "compat.h"
#include "cpu.h"

/* Plus a tier's rank, it stays under the kernel's plain C. */
#define LOW_PRIORITY 50

#define NAMED_PRIORITY 1000
/* An instance has up to 100 more than its part, and a tier's rank is under 50. */
#define NAMED_LAYER_PRIORITY 150

#define KERNEL_LIBRARY_PRIORITY 300

static bool __init kernel_wraps_library(enum weft_family family)
{
	switch (family) {
	case WEFT_FAMILY_CHACHA:
	case WEFT_FAMILY_CHACHAPOLY:
		return WEFT_KERNEL_WRAPS_CHACHA;
	case WEFT_FAMILY_SHA256:
		return WEFT_KERNEL_WRAPS_SHA256;
	case WEFT_FAMILY_SHA512:
		return WEFT_KERNEL_WRAPS_SHA512;
	case WEFT_FAMILY_BLAKE2B:
		return WEFT_KERNEL_WRAPS_BLAKE2B;
	default:
		return false;
	}
}

static int __init kernel_priority(enum weft_family family)
{
	return kernel_wraps_library(family) ? KERNEL_LIBRARY_PRIORITY :
					      weft_cpu_kernel_priority(family);
}

void __init weft_set_priority(struct weft_driver *driver,
			      const struct weft_wishes *wishes, size_t i)
{
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	int rank = weft_cpu_rank(algorithm->family, driver->tier);
	int *priority = &weft_driver_base(driver)->cra_priority;

	driver->preferred = weft_preferred_tiers(wishes, i) & BIT(driver->tier);
	if (!driver->preferred) {
		*priority = LOW_PRIORITY + rank;
	} else if (weft_is_named(wishes, i)) {
		*priority = NAMED_PRIORITY +
			    NAMED_LAYER_PRIORITY * algorithm->layers + rank;
	} else {
		driver->rival_priority = kernel_priority(algorithm->family);
		*priority = driver->rival_priority + 1 + algorithm->layers;
	}
}

/*
 * An engine may fall within the few points that Weft takes: Inside Secure's
 * rfc7539 has 301, against the kernel's 300.
 */
void weft_yield_priority(struct weft_driver *driver, int other)
{
	int *priority = &weft_driver_base(driver)->cra_priority;

	if (driver->rival_priority && other > driver->rival_priority &&
	    other <= READ_ONCE(*priority))
		WRITE_ONCE(*priority, other - 1);
}
