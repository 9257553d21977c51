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

/* What a template's instance of an algorithm could be built from. */
struct foundation {
	int layers; /* of templates, at the most */
	bool named; /* prefer= names the algorithm or any part of it */
};

static struct foundation __init
foundation_of(const struct weft_preferences *prefs, size_t i)
{
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	struct foundation whole = { .named = weft_is_named(prefs, i) };

	for (size_t n = 0;
	     n < ARRAY_SIZE(algorithm->parts) && algorithm->parts[n]; n++) {
		struct foundation part = foundation_of(
			prefs, weft_algorithm_index(algorithm->parts[n]));

		whole.layers = max(whole.layers, part.layers + 1);
		whole.named |= part.named;
	}
	return whole;
}

/* Each layer earns more, so that no instance over Weft's parts outranks it. */
void __init weft_set_priority(struct weft_driver *driver,
			      const struct weft_preferences *prefs, size_t i)
{
	enum weft_family family = weft_algorithms[i].family;
	struct foundation foundation = foundation_of(prefs, i);
	int *priority = &weft_driver_base(driver)->cra_priority;
	int rank = weft_rank(family, driver->tier);

	driver->preferred = weft_preferred_tiers(prefs, i) & BIT(driver->tier);
	if (!driver->preferred) {
		*priority = LOW_PRIORITY + rank;
		return;
	}

	if (!weft_is_named(prefs, i))
		driver->rival_priority = weft_kernel_priority(family);
	if (foundation.named)
		*priority = NAMED_PRIORITY +
			    NAMED_LAYER_PRIORITY * foundation.layers + rank;
	else
		*priority = driver->rival_priority + 1 + foundation.layers;
}

/*
 * An engine may fall within the few points that Weft takes: Inside Secure's
 * rfc7539 has 301, against the kernel's 300. Or a part of the algorithm is named.
 */
void weft_yield_priority(struct weft_driver *driver, int other)
{
	int *priority = &weft_driver_base(driver)->cra_priority;

	if (driver->rival_priority && other > driver->rival_priority &&
	    other <= READ_ONCE(*priority))
		WRITE_ONCE(*priority, other - 1);
}
