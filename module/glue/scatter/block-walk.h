/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Walking scatterlists in whole 16-byte blocks. A block that straddles segments
 * goes through a buffer, so a block cipher's mode never sees part of one before
 * the end.
 */
#ifndef WEFT_BLOCK_WALK_H
#define WEFT_BLOCK_WALK_H

#include "text.h"
#include "walk.h"
#include "yield.h"

#define WEFT_WALK_BLOCK_SIZE 16
#define WEFT_WALK_BUFFER_SIZE (2 * WEFT_WALK_BLOCK_SIZE)

/* Nothing out of line gets its address, so that it can stay in registers. */
struct weft_block_walk {
	struct weft_walk to; /* with no segment if it only reads */
	struct weft_walk from;
	size_t left;
	size_t tail; /* so many last bytes, up to two blocks, stay together */
	bool any_length; /* the mode has no need of whole blocks */
	struct weft_simd *yielding; /* for weft_stride() */
	u8 *buffer; /* of WEFT_WALK_BUFFER_SIZE, and unused if any_length */
	struct text piece; /* starts as zeroes */
};

static __always_inline void complete_piece(struct weft_block_walk *walk)
{
	const struct text *piece = &walk->piece;

	if (unlikely(!walk->any_length && piece->src == walk->buffer)) {
		if (piece->dst)
			walk->to = weft_walk_write(walk->to, piece->dst,
						   piece->len);
		memzero_explicit(walk->buffer, WEFT_WALK_BUFFER_SIZE);
	} else if (piece->dst) {
		weft_flush_written(piece->dst, piece->len);
	}
}

/*
 * Completes walk->piece and finds the next. It must be called until it returns
 * false. The lists must hold walk->left bytes.
 */
static __always_inline bool weft_block_walk_next(struct weft_block_walk *walk)
{
	struct text *piece = &walk->piece;
	bool writes = walk->to.segment;
	size_t span;

	complete_piece(walk);
	if (!walk->left)
		return false;

	span = weft_walk_span(&walk->from,
			      weft_stride(walk->yielding, walk->left));
	if (writes)
		span = weft_walk_span(&walk->to, span);
	if (span < walk->left && !walk->any_length)
		span = round_down(min(span, walk->left - walk->tail),
				  WEFT_WALK_BLOCK_SIZE);

	if (likely(walk->any_length || span)) {
		piece->src = weft_walk_take(&walk->from, span);
		piece->dst = writes ? weft_walk_take(&walk->to, span) : NULL;
	} else {
		span = walk->left;
		if (span > max_t(size_t, walk->tail, WEFT_WALK_BLOCK_SIZE))
			span = WEFT_WALK_BLOCK_SIZE;
		walk->from = weft_walk_read(walk->from, walk->buffer, span);
		piece->src = walk->buffer;
		piece->dst = writes ? walk->buffer : NULL;
	}
	piece->len = span;
	walk->left -= span;
	return true;
}

#endif /* WEFT_BLOCK_WALK_H */
