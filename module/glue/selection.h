/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Which tiers are in use. It is settled at load. */
#ifndef WEFT_SELECTION_H
#define WEFT_SELECTION_H

#include "tier.h"

/* The tier that the exported functions run. */
extern enum weft_tier weft_best_tier;

int weft_select_tiers(void);
bool weft_tier_in_use(enum weft_tier tier);

/* Returns 0, -ENOMEM, or -EBADMSG if @tier computes anything wrongly. */
int weft_check_known_answers(enum weft_tier tier);

#endif /* WEFT_SELECTION_H */
