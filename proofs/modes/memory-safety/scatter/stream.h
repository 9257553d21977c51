/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the stand-ins for all streams share. They compute nothing, but require
 * that each piece is the next, and that its output goes to the same position.
 */
#ifndef WEFT_PROOF_STREAM_H
#define WEFT_PROOF_STREAM_H

#include "lemmas.h"

#include <weft/aes.h>

#define BLOCK WEFT_AES_BLOCK_SIZE

static struct scatterlist *src_list, *dst_list;
static enum {
	UNUSED,
	RUNNING,
	FINISHED
} stage;
/* That of the stream, between its start and its finish. */
static struct weft_simd *section;
/* Whether the text in the destination has been overwritten with zeroes. */
static bool zeroed;

/* The caller's, which a walk only passes on. */
static struct given {
	enum weft_tier tier;
	void *key, *iv;
} given;

#define are_given(t, k, v) \
	((t) == given.tier && (k) == given.key && (v) == given.iv)

void set_up(void)
{
	any_lists();
	request = (struct request){ .src = FIRST_LIST, .unit = 1 };
	request.dst = any(int) ? FIRST_LIST : SECOND_LIST;
	request.yields = !!any(int);
	src_list = any_list(FIRST_LIST);
	dst_list = request.dst == FIRST_LIST ? src_list : any_list(SECOND_LIST);
	ad_taken = 0;
	taken = 0;
	written = 0;
	copy.of = NOTHING;
	zeroed = false;
	given = any(struct given);
	stage = UNUSED;
}

#define is_copy(what, p, at, n)                                             \
	(copy.of == (what) && copy.bytes == (p) && copy.position == (at) && \
	 copy.len == (n))

#define is_outside_the_lists(p)                     \
	(!__CPROVER_same_object(p, first_bytes) &&  \
	 !__CPROVER_same_object(p, second_bytes) && \
	 !__CPROVER_same_object(p, watched_bytes))

struct weft_walk lemma_weft_walk_read(struct weft_walk walk, u8 *to, size_t len)
{
	struct weft_walk after = any_walk_after(walk, len);

	require(list_of(walk.segment) == request.src && writable(to, len));
	copy = (struct copy){ INPUT, to, position_of(walk), len };
	return after;
}

static void put_output(size_t position, size_t len)
{
	require(position == written);
	written = position + len;
}

struct weft_walk lemma_weft_walk_write(struct weft_walk walk, const u8 *from,
				       size_t len)
{
	/* Then its loop has no turn, and the list may have no entry. */
	if (!len)
		return walk;
	require(walk.segment && list_of(walk.segment) == request.dst);
	if (from) {
		require(is_copy(OUTPUT, from, position_of(walk), len));
		put_output(position_of(walk), len);
	} else {
		require(stage == FINISHED && written == request.end);
		require(position_of(walk) == request.start &&
			request.start + len == request.end);
		zeroed = true;
	}
	return any_walk_after(walk, len);
}

void instead_of_weft_flush_written(const u8 *bytes, size_t len)
{
	require(in_one_segment(bytes, len, request.dst));
}

void instead_of_memzero_explicit(void *bytes, size_t len)
{
	require(writable(bytes, len));
	copy.of = NOTHING;
}

void weft_simd_leave(struct weft_simd_guard *guard, enum weft_tier tier)
{
	require(guard == &section->guard);
}

static void cond_resched(void)
{
	require(request.yields);
	require(!section || section->tier == WEFT_TIER_generic);
}

/* Each call of a stream may leave a section open. */
static void use_stream(struct weft_simd *simd)
{
	require(stage == RUNNING && simd == section);
	if (simd)
		simd->tier = any(enum weft_tier);
}

static void start_stream(struct weft_simd *simd)
{
	require(stage == UNUSED);
	stage = RUNNING;
	section = simd;
	use_stream(simd);
}

/* Requires the @len bytes of the source at @position, or a copy of them. */
static void require_input(const u8 *src, size_t position, size_t len)
{
	if (is_outside_the_lists(src))
		require(is_copy(INPUT, src, position, len));
	else
		require(lies_at(src, len, request.src, position));
}

static void give_output(u8 *dst, size_t position, size_t len)
{
	if (is_outside_the_lists(dst)) {
		require(writable(dst, len));
		copy = (struct copy){ OUTPUT, dst, position, len };
	} else {
		require(lies_at(dst, len, request.dst, position));
		put_output(position, len);
	}
}

/* Takes the piece at @position of a part that ends at @end, and returns its end. */
static size_t take_piece(const u8 *src, size_t position, size_t len, size_t end)
{
	size_t after = position + len;

	require(can_advance(position, len, end));
	assume(has_advanced(position, len, end));
	require_input(src, position, len);
	if (after == end)
		require(len >= request.tail);
	else
		require(len && !(len & (request.unit - 1)));
	return after;
}

static void update_stream(struct weft_simd *simd, u8 *dst, const u8 *src,
			  size_t len)
{
	size_t position = taken;

	use_stream(simd);
	require(len && ad_taken == request.ad_len);
	taken = take_piece(src, position, len, request.end);
	give_output(dst, position, len);
}

static void finish_stream(struct weft_simd *simd)
{
	require(stage == RUNNING && simd == section);
	require(ad_taken == request.ad_len && taken == request.end);
	stage = FINISHED;
}

/* A mode's call for a contiguous message. */
static void crypt_whole(u8 *dst, const u8 *src, size_t len)
{
	start_stream(NULL);
	update_stream(NULL, dst, src, len);
	finish_stream(NULL);
}

static void require_refused(int err)
{
	require(err == -EINVAL && stage == UNUSED);
	require(written == request.start && !zeroed);
}

static void require_crypted(int err)
{
	if (holds(src_list, request.end) && holds(dst_list, request.end))
		require(!err && stage == FINISHED && written == request.end);
	else
		require_refused(err);
}

#endif /* WEFT_PROOF_STREAM_H */
