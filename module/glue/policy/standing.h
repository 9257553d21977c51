/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the tables of rules.h say for this CPU and this kernel. */
#ifndef WEFT_STANDING_H
#define WEFT_STANDING_H

#include "dispatch/family.h"

#define WEFT_PLAIN_C_PRIORITY 100

/* Due before the others. */
void weft_survey_machine(void);

/* Higher for a better tier. One that loses to scalar code is below generic. */
int weft_rank(enum weft_family family, enum weft_tier tier);

/* Whether prefer=auto may put @tier above the kernel's code, once tiers are chosen. */
bool weft_beats_kernel(enum weft_family family, enum weft_tier tier);

/*
 * The priority of the kernel's best driver that runs on this CPU, whether or not
 * its module is loaded, but no less than that of plain C. If it has only a template,
 * no less than an instance has over its parts or those of prefer=auto.
 */
int weft_kernel_priority(enum weft_family family);

/* Whether the kernel has only a template for this mode of AES, on this CPU. */
bool weft_replaces_template(enum weft_family family);

#endif /* WEFT_STANDING_H */
