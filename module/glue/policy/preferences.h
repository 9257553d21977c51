/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Which algorithms the administrator wants, and how much. */
#ifndef WEFT_PREFERENCES_H
#define WEFT_PREFERENCES_H

#include <linux/bits.h>

#include "name-list.h"

/* In each set, bit i stands for weft_algorithms[i]. */
struct weft_preferences {
	struct weft_name_set preferred; /* prefer= */
	struct weft_name_set others; /* algs= */
};

int weft_read_preferences(struct weft_preferences *prefs);

/* Whether prefer= asks for weft_algorithms[@i] by its name, or by "all". */
static inline bool weft_is_named(const struct weft_preferences *prefs, size_t i)
{
	return weft_name_set_bits(&prefs->preferred) & BIT(i);
}

/* The tiers in use in which weft_algorithms[@i] is to outrank the kernel. */
unsigned long weft_preferred_tiers(const struct weft_preferences *prefs,
				   size_t i);

#endif /* WEFT_PREFERENCES_H */
