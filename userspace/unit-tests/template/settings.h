/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The command line's settings that tests read. */
#ifndef UNIT_SETTINGS_H
#define UNIT_SETTINGS_H

#include "random.h"

enum effort {
	EFFORT_SHORT,
	EFFORT_NORMAL,
	EFFORT_LONG
};

extern struct settings {
	enum effort effort;
	u64 seed;
	const char *vectors, *fetched;
	bool huge;
} settings;

static inline size_t by_effort(size_t in_short, size_t in_normal,
			       size_t in_long)
{
	const size_t values[] = { in_short, in_normal, in_long };

	return values[settings.effort];
}

/* How often to repeat what a normal run does @normal times. */
static inline size_t repeats(size_t normal)
{
	return by_effort(normal / 16 + 1, normal, normal * 32);
}

/* How far to advance in a range that all but a short run cover completely. */
static inline size_t stride(void)
{
	return settings.effort == EFFORT_SHORT ? 1 + random_below(31) : 1;
}

#endif
