/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A stand-in for weft_block_walk_next(), which block-walk.c here proves. */
#ifndef WEFT_PROOF_BLOCKS_H
#define WEFT_PROOF_BLOCKS_H

#include "stream.h"

#include "scatter/block-walk.h"

/* Whole blocks come before it. */
#define is_tail(tail, len)                                           \
	((tail) > BLOCK && (tail) <= 2 * BLOCK && (tail) <= (len) && \
	 !(((len) - (tail)) % BLOCK))

/* A stream that holds no section between calls has a closed one stand for it. */
#define can_yield(simd)    \
	(request.yields && \
	 (section ? (simd) == section : (simd)->tier == WEFT_TIER_generic))

/* What no turn changes. Only stealing has a tail, and its text starts at 0. */
static bool fits_request(const struct weft_block_walk *walk)
{
	if (walk->yielding && !can_yield(walk->yielding))
		return false;
	if (walk->tail != request.tail)
		return false;
	if (walk->any_length)
		return request.unit == 1 && !request.tail;
	if (request.tail && (!is_tail(request.tail, request.end) ||
			     request.start || !walk->to.segment))
		return false;
	return request.unit == BLOCK && is_outside_the_lists(walk->buffer) &&
	       writable(walk->buffer, WEFT_WALK_BUFFER_SIZE);
}

static bool can_go_on(struct weft_block_walk walk)
{
	if (walk.to.segment)
		return request.end <= size_of(request.src) &&
		       request.end <= size_of(request.dst) &&
		       block_walk_is_in_step(walk);
	if (!walk.left)
		return !walk.piece.dst;
	return request.ad_len <= size_of(request.src) &&
	       ad_walk_is_in_step(walk);
}

/* Whether the piece is the source's at @position, and of a size that will do. */
static bool has_input(struct weft_block_walk walk, size_t position, size_t left)
{
	size_t len = walk.piece.len;

	if (!len || len > left || walk.left != left - len)
		return false;
	if (len == left ? len < request.tail :
			  len & (request.unit - 1) || walk.left < request.tail)
		return false;
	if (!is_at(walk.from, request.src, position + len))
		return false;
	if (is_buffered(walk))
		return len <= WEFT_WALK_BUFFER_SIZE &&
		       is_copy(INPUT, walk.buffer, position, len);
	return lies_at(walk.piece.src, len, request.src, position);
}

static bool has_output(struct weft_block_walk walk)
{
	if (is_buffered(walk))
		return walk.piece.dst == walk.buffer &&
		       is_at(walk.to, request.dst, taken);
	return lies_at(walk.piece.dst, walk.piece.len, request.dst, taken) &&
	       is_at(walk.to, request.dst, taken + walk.piece.len);
}

static bool has_gone_on(struct weft_block_walk walk, struct weft_block_walk old)
{
	if (old.to.segment && old.left)
		return has_input(walk, taken, old.left) && has_output(walk);
	if (old.to.segment)
		return !walk.left && is_at(walk.to, request.dst, taken) &&
		       is_ready(walk.from, request.src, taken);
	if (old.left)
		return has_input(walk, ad_taken, old.left) && !walk.piece.dst;
	return !walk.left && walk.from.segment == old.from.segment &&
	       walk.from.offset == old.from.offset;
}

bool lemma_weft_block_walk_next(struct weft_block_walk *walk)
{
	struct weft_block_walk old = *walk;

	require(fits_request(walk));
	require(can_go_on(old));
	walk->from = any(struct weft_walk);
	walk->left = any(size_t);
	walk->piece = any(struct text);
	copy = any(struct copy);
	if (old.to.segment) {
		walk->to = any(struct weft_walk);
		written = taken;
	}
	assume(has_gone_on(*walk, old));
	if (!old.to.segment)
		assume(can_skip(start_of(walk->from.segment), walk->from.offset,
				request.ad_len, request.start));
	return old.left;
}

#endif /* WEFT_PROOF_BLOCKS_H */
