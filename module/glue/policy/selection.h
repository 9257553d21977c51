/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Which tiers are in use. It is settled at load. */
#ifndef WEFT_SELECTION_H
#define WEFT_SELECTION_H

#include "dispatch/family.h"

/* Each family's tiers in use, from the best down to generic. */
extern enum weft_tier weft_ranked_tiers[WEFT_NR_FAMILIES][WEFT_NR_TIERS];

/* The one that the exported functions run. */
#define weft_best_tier(family) weft_ranked_tiers[WEFT_FAMILY_##family][0]

int weft_select_tiers(void);

/* By any family. */
bool weft_tier_in_use(enum weft_tier tier);
bool weft_family_uses(enum weft_family family, enum weft_tier tier);

struct weft_algorithm;

/* As weft_driver_new(), with the best tiers for whatever else it runs. */
struct weft_driver *weft_driver_in_tier(const struct weft_algorithm *algorithm,
					enum weft_tier tier);

#endif /* WEFT_SELECTION_H */
