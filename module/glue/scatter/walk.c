// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "walk.h"

#include <linux/string.h>

struct weft_walk weft_walk_read(struct weft_walk walk, u8 *to, size_t len)
{
	for (size_t done = 0, span; done < len; done += span) {
		span = weft_walk_span(&walk, len - done);
		memcpy(to + done, weft_walk_take(&walk, span), span);
	}
	return walk;
}

struct weft_walk weft_walk_write(struct weft_walk walk, const u8 *from,
				 size_t len)
{
	for (size_t done = 0, span; done < len; done += span) {
		u8 *to;

		span = weft_walk_span(&walk, len - done);
		to = weft_walk_take(&walk, span);
		if (from)
			memcpy(to, from + done, span);
		else
			memset(to, 0, span);
		weft_flush_written(to, span);
	}
	return walk;
}
