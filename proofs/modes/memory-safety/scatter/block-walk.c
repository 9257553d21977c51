// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "blocks.h"

PROOF(weft_block_walk_next)
{
	struct weft_block_walk walk = any(struct weft_block_walk), old;
	u8 buffer[WEFT_WALK_BUFFER_SIZE];
	struct weft_simd simd;
	size_t old_written;

	request.ad_len = any_length();
	request.start = any_length();
	request.end = request.start + any_length();
	request.unit = any(size_t);
	request.tail = any(size_t);
	ad_taken = any(size_t);
	taken = any(size_t);
	written = any(size_t);
	copy = any(struct copy);
	start_stream(any(int) ? &simd : NULL);
	walk.any_length = !!any(int);
	walk.yielding = any(int) ? &simd : NULL;
	/* A walk that has no use for the buffer must leave it alone. */
	walk.buffer = walk.any_length ? any(u8 *) : buffer;
	assume(fits_request(&walk) && can_go_on(walk));

	old = walk;
	old_written = written;
	require(weft_block_walk_next(&walk) == !!old.left);
	require(has_gone_on(walk, old) && !zeroed && fits_request(&walk));
	if (old.to.segment)
		require(written == taken);
	else
		require(written == old_written && !walk.to.segment);
	require(walk.tail == old.tail && walk.any_length == old.any_length &&
		walk.yielding == old.yielding && walk.buffer == old.buffer);
}
