// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "block-walk.h"

static void complete_piece(struct weft_block_walk *walk)
{
	if (walk->piece.dst == walk->buffer)
		weft_walk_write(&walk->to, walk->buffer, walk->piece.len);
	else if (walk->piece.dst)
		weft_flush_written(walk->piece.dst, walk->piece.len);
}

bool weft_block_walk_next(struct weft_block_walk *walk)
{
	struct text *piece = &walk->piece;
	bool writes = walk->to.segment;
	size_t span;

	complete_piece(walk);
	if (!walk->left) {
		memzero_explicit(walk->buffer, sizeof(walk->buffer));
		return false;
	}

	span = weft_walk_span(&walk->from,
			      weft_stride(walk->yielding, walk->left));
	if (writes)
		span = weft_walk_span(&walk->to, span);
	if (span < walk->left && !walk->any_length)
		span = round_down(min(span, walk->left - walk->tail),
				  WEFT_WALK_BLOCK_SIZE);

	if (span) {
		piece->src = weft_walk_take(&walk->from, span);
		piece->dst = writes ? weft_walk_take(&walk->to, span) : NULL;
	} else {
		span = walk->left;
		if (span > max_t(size_t, walk->tail, WEFT_WALK_BLOCK_SIZE))
			span = WEFT_WALK_BLOCK_SIZE;
		weft_walk_read(&walk->from, walk->buffer, span);
		piece->src = walk->buffer;
		piece->dst = writes ? walk->buffer : NULL;
	}
	piece->len = span;
	walk->left -= span;
	return true;
}
