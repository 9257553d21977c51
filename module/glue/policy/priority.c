// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * prefer=auto knows only that Weft is faster than the kernel's code for the CPU.
 * So it ranks a driver just above that code, and whatever outranked the kernel's
 * still wins. An algorithm that the administrator names ranks far higher.
 */
#include "priority.h"

#include "standing.h"

/* Plus a tier's rank, it stays under the kernel's plain C. */
#define LOW_PRIORITY 50

#define NAMED_PRIORITY 1000
/* An instance has up to 100 more than its part, and a tier's rank is under 50. */
#define NAMED_LAYER_PRIORITY 150

void __init weft_set_priority(struct weft_driver *driver,
			      const struct weft_preferences *prefs, size_t i)
{
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	int rank = weft_rank(algorithm->family, driver->tier);
	int *priority = &weft_driver_base(driver)->cra_priority;

	driver->preferred = weft_preferred_tiers(prefs, i) & BIT(driver->tier);
	if (!driver->preferred) {
		*priority = LOW_PRIORITY + rank;
	} else if (weft_is_named(prefs, i)) {
		*priority = NAMED_PRIORITY +
			    NAMED_LAYER_PRIORITY * algorithm->layers + rank;
	} else {
		driver->rival_priority =
			weft_kernel_priority(algorithm->family);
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
