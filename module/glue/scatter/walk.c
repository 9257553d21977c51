// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "walk.h"

#include <linux/string.h>

/* Copies @size bytes, a power of two, if @len has that bit. The larger go first. */
static __always_inline void copy_bit(u8 *to, const u8 *from, size_t len,
				     size_t size)
{
	size_t at = round_down(len, 2 * size);

	if (len & size)
		memcpy(to + at, from + at, size);
}

/* Most spans are parts of a cut block, too short to repay a call of memcpy(). */
static __always_inline void copy_span(u8 *to, const u8 *from, size_t len)
{
	if (unlikely(len >= 16)) {
		memcpy(to, from, len);
		return;
	}
	copy_bit(to, from, len, 8);
	copy_bit(to, from, len, 4);
	copy_bit(to, from, len, 2);
	copy_bit(to, from, len, 1);
}

struct weft_walk weft_walk_read(struct weft_walk walk, u8 *to, size_t len)
{
	for (size_t done = 0, span; done < len; done += span)
		loop_contract(writes(done, span, walk, copied),
			      invariant(is_copying(walk, done)),
			      decreases(len - done)) {
			span = weft_walk_span(&walk, len - done);
			copy_span(to + done, weft_walk_take(&walk, span), span);
		}
	return walk;
}

struct weft_walk weft_walk_write(struct weft_walk walk, const u8 *from,
				 size_t len)
{
	for (size_t done = 0, span; done < len; done += span)
		loop_contract(writes(done, span, walk, copied),
			      invariant(is_copying(walk, done)),
			      decreases(len - done)) {
			u8 *to;

			span = weft_walk_span(&walk, len - done);
			to = weft_walk_take(&walk, span);
			if (from)
				copy_span(to, from + done, span);
			else
				memset(to, 0, span);
			weft_flush_written(to, span);
		}
	return walk;
}

void weft_sg_copy(struct scatterlist *dst, struct scatterlist *src, size_t len)
{
	struct weft_walk to = { dst }, from = { src };

	for (size_t done = 0, span; done < len; done += span)
		loop_contract(writes(done, span, to, from, copied),
			      invariant(is_copying(from, done) &
					is_at(to, copying.other_list, done)),
			      decreases(len - done)) {
			u8 *bytes;

			span = weft_walk_both_span(&to, &from, len - done);
			bytes = weft_walk_take(&to, span);
			memmove(bytes, weft_walk_take(&from, span), span);
			weft_flush_written(bytes, span);
		}
}
