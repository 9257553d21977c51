/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A SIMD guard that can refuse, and that watches how the modes use it. */
#ifndef UNIT_GUARD_H
#define UNIT_GUARD_H

#include "harness.h"

extern struct guard {
	u64 refusals; /* as in struct plan */
	unsigned int asked, granted;
	bool open;
	enum weft_tier tier; /* of the latest request */
	const char *misuse;
	/* If set, called as each section opens and as it closes. */
	void (*observer)(void);
} guard;

void guard_reset(u64 refusals);
/* Returns how a finished request for @tier has misused the guard, or NULL. */
const char *guard_fault(enum weft_tier tier);

#endif
