/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tables of rules.h say for this CPU and this kernel. */
#ifndef WEFT_STANDING_H
#define WEFT_STANDING_H

#include "dispatch/family.h"

/* Due before the others. */
void weft_survey_machine(void);

/* Higher for a better tier. One that loses to scalar code is below generic. */
int weft_rank(enum weft_family family, enum weft_tier tier);

/* Whether prefer=auto may put @tier above the kernel's code. */
bool weft_beats_kernel(enum weft_family family, enum weft_tier tier);

/*
 * The priority of the kernel's best driver that runs on this CPU, whether or not
 * its module is loaded, but no less than that of plain C.
 */
int weft_kernel_priority(enum weft_family family);

#endif /* WEFT_STANDING_H */
