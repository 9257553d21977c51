/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Memory between two inaccessible pages, which holds one buffer at a time. */
#ifndef UNIT_ARENA_H
#define UNIT_ARENA_H

#include "platform.h"

/* What every byte holds that the code under test has not written. */
#define PAINT 0xa5

enum placement {
	BEFORE_GUARD_PAGE,
	AFTER_GUARD_PAGE,
	MISALIGNED,
	PLACEMENTS
};

/* The widest vector: a misaligned buffer starts less than this far past one. */
#define MAX_MISALIGNMENT 64

struct arena {
	u8 *start, *end;
	u8 *buffer;
	size_t len;
};

/*
 * Returns a painted buffer in painted margins. The arena's last buffer is gone.
 */
u8 *arena_place(struct arena *arena, size_t len, enum placement placement,
		size_t misalignment);
bool arena_margins_intact(const struct arena *arena);

bool all_bytes_are(const u8 *bytes, size_t len, u8 value);

#endif
