// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The loops that step from segment to segment. The other proofs rest on these. */
#include "lemmas.h"

#include "scatter/walk.c"

void set_up(void)
{
	any_lists();
	copied = 0;
}

static u8 either_list(void)
{
	return any(int) ? FIRST_LIST : SECOND_LIST;
}

PROOF(weft_sg_holds)
{
	size_t len = any(size_t);
	u8 list = either_list();
	struct scatterlist *sg = any_list(list);

	seeking = (struct seeking){ list, len };
	require(weft_sg_holds(sg, len) == holds(sg, len));
}

PROOF(weft_walk_span)
{
	struct weft_walk walk = any(struct weft_walk);
	size_t len = any(size_t), span;

	seeking = (struct seeking){ either_list(), any(size_t) };
	if (walk.segment)
		assume(is_at(walk, seeking.list, seeking.position));
	else
		assume(still_seeks(walk.segment, walk.offset));
	span = weft_walk_span(&walk, len);
	require(is_span(walk, span, len, seeking.list, seeking.position));
}

PROOF(weft_walk_take)
{
	struct weft_walk walk = any(struct weft_walk), old = walk;
	size_t len = any(size_t);
	u8 *bytes;

	assume(can_take(walk, len));
	bytes = weft_walk_take(&walk, len);
	require(bytes == (u8 *)sg_virt(old.segment) + old.offset);
	require(walk.segment == old.segment && walk.offset == old.offset + len);
	require(has_taken(walk, bytes, len, list_of(old.segment),
			  position_of(old)));
}

PROOF(advancing)
{
	size_t position = any(size_t), len = any(size_t), end = any(size_t);

	assume(can_advance(position, len, end));
	require(has_advanced(position, len, end));
}

PROOF(skipping)
{
	size_t start = any(size_t), offset = any(size_t);
	size_t here = any(size_t), there = any(size_t);

	require(can_skip(start, offset, here, there));
}

static void copy_next(const u8 *in_list, const u8 *outside, size_t len)
{
	require(len <= copying.len - copied);
	require(lies_at(in_list, len, copying.list, copying.start + copied));
	require(outside == (copying.bytes ? copying.bytes + copied : NULL));
	copied += len;
}

static bool reading;

void *memcpy(void *to, const void *from, size_t len)
{
	require(copying.bytes);
	copy_next(reading ? from : to, reading ? to : from, len);
	return to;
}

void lemma_copy_span(u8 *to, const u8 *from, size_t len)
{
	memcpy(to, from, len);
}

/* Its copies make up one of @len bytes, in order. */
PROOF(copy_span)
{
	size_t len = any_length();
	u8 *to = any_bytes(0) + any_length();

	copying =
		(struct copying){ FIRST_LIST, NO_LIST, any_length(), len, to };
	reading = true;
	copy_span(to, first_bytes + copying.start, len);
	require(copied == len);
}

void *memset(void *to, int byte, size_t len)
{
	require(!reading && !byte);
	copy_next(to, NULL, len);
	return to;
}

void instead_of_weft_flush_written(const u8 *bytes, size_t len)
{
	require(in_one_segment(bytes, len, copying.other_list));
}

static struct weft_walk any_copy(bool of_zeroes)
{
	struct weft_walk walk = any(struct weft_walk);
	size_t len = any_length();
	u8 list = either_list();

	copying = (struct copying){ list, list, position_of(walk), len,
				    of_zeroes ? NULL : any_bytes(len) };
	assume(is_within(walk, copying.list));
	assume(copying.start + len <= size_of(copying.list));
	return walk;
}

PROOF(weft_walk_read)
{
	struct weft_walk walk = any_copy(false);

	reading = true;
	walk = weft_walk_read(walk, (u8 *)copying.bytes, copying.len);
	require(is_copying(walk, copying.len));
}

PROOF(weft_walk_write)
{
	struct weft_walk walk = any_copy(any(int));

	reading = false;
	walk = weft_walk_write(walk, copying.bytes, copying.len);
	require(is_copying(walk, copying.len));
}

void *memmove(void *to, const void *from, size_t len)
{
	require(len <= copying.len - copied);
	require(lies_at(from, len, copying.list, copied));
	require(lies_at(to, len, copying.other_list, copied));
	copied += len;
	return to;
}

PROOF(weft_sg_copy)
{
	struct scatterlist *src = any_list(FIRST_LIST);
	struct scatterlist *dst = any_list(SECOND_LIST);
	size_t len = any_length();

	/* With no bytes its loop has no turn. */
	assume(len && holds(src, len) && holds(dst, len));
	copying = (struct copying){ FIRST_LIST, SECOND_LIST, 0, len };
	weft_sg_copy(dst, src, len);
	require(copied == len);
}
