/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Which algorithms the administrator wants, and how much. */
#ifndef WEFT_WISHES_H
#define WEFT_WISHES_H

#include <linux/bits.h>

#include "name-list.h"

/* In each set, bit i stands for weft_algorithms[i]. */
struct weft_wishes {
	struct weft_name_set preferred; /* prefer= */
	struct weft_name_set others; /* algs= */
};

int weft_read_wishes(struct weft_wishes *wishes);

/* Whether prefer= asks for weft_algorithms[@i] by its name, or by "all". */
static inline bool weft_is_named(const struct weft_wishes *wishes, size_t i)
{
	return weft_name_set_bits(&wishes->preferred) & BIT(i);
}

/* The tiers in use in which weft_algorithms[@i] is to outrank the kernel. */
unsigned long weft_preferred_tiers(const struct weft_wishes *wishes, size_t i);

#endif /* WEFT_WISHES_H */
