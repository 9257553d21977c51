/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A SIMD guard that can refuse, and that watches how the modes use it. */
#ifndef UNIT_GUARD_H
#define UNIT_GUARD_H

#include "harness.h"

/* The design's limit, rather than the constant that the modes count with. */
#define MAX_SECTION_BYTES 4096

extern struct guard {
	u64 refusals; /* as in struct plan */
	unsigned int asked, granted;
	bool open;
	unsigned long tiers; /* that have asked, a bit for each */
	const char *misuse;
	/* If set, called as each section opens and as it closes. */
	void (*observer)(void);
} guard;

void guard_reset(u64 refusals);
/* Returns how a finished request in @tiers has misused the guard, or NULL. */
const char *guard_fault(unsigned long tiers);

#endif
