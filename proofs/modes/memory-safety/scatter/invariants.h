/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What a proof knows of a request, and the words of the walks' invariants. */
#ifndef WEFT_PROOF_INVARIANTS_H
#define WEFT_PROOF_INVARIANTS_H

#include "kernel.h"

/* A position counts bytes from the start of a list, and is the same in both. */
static struct request {
	u8 src, dst; /* the lists, which are one if it is in place */
	size_t ad_len;
	size_t start, end; /* of the text */
	size_t unit; /* that divides each piece but the last */
	size_t tail; /* so many last bytes come in one piece */
	bool yields;
} request;

/* The stream has had the associated data, and the text, up to these positions. */
static size_t ad_taken, taken;
/* The destination has its output up to this one. */
static size_t written;

/* What weft_walk_read() or the stream last left outside the lists. */
static struct copy {
	enum {
		NOTHING,
		INPUT,
		OUTPUT
	} of;
	const u8 *bytes;
	size_t position, len;
} copy;

#define progress taken, written, copy

/* A walk may start past the end of its list, by an offset or two. */
#define POSITION_LIMIT (4 * LENGTH_LIMIT)

#define position_of(walk) (start_of((walk).segment) + (walk).offset)

#define is_within(walk, list) \
	(is_entry_of((walk).segment, list) & ((walk).offset < POSITION_LIMIT))

#define is_at(walk, list, position) \
	(is_within(walk, list) & (position_of(walk) == (position)))

/* The same, unless the list has no entry. */
#define is_ready(walk, list, position) \
	(is_at(walk, list, position) | (!(walk).segment & !size_of(list)))

#define is_left_of(end, taken, left) \
	(((taken) <= (end)) & ((left) == (end) - (taken)))

/* Of a loop that hands on each span as it is, with @left bytes to go. */
#define reads_in_step(from, left)               \
	(is_left_of(request.end, taken, left) & \
	 is_ready(from, request.src, taken))

#define goes_in_step(to, from, left)                                    \
	(reads_in_step(from, left) & is_ready(to, request.dst, taken) & \
	 (written == taken))

/* The same for the bytes that a MAC takes from the source. */
#define authenticates_in_step(from, left)             \
	(is_left_of(request.ad_len, ad_taken, left) & \
	 is_ready(from, request.src, ad_taken))

/* Ciphertext that has been written, and that a MAC is yet to take. */
static struct owed {
	const u8 *bytes;
	size_t len;
} owed;

/* What a turn of a block walk changes, apart from its stream. */
#define ad_walk_state(walk) \
	(walk).from, (walk).left, (walk).piece, ad_taken, copy
#define block_walk_state(walk) \
	(walk).to, (walk).from, (walk).left, (walk).piece, progress

#define is_buffered(walk) \
	(!(walk).any_length & ((walk).piece.src == (walk).buffer))

#define took_whole_units(start, taken, left) \
	(!(left) | !(((taken) ^ (start)) & (request.unit - 1)))

#define ad_walk_is_in_step(walk)                             \
	(is_left_of(request.ad_len, ad_taken, (walk).left) & \
	 is_ready((walk).from, request.src, ad_taken) &      \
	 took_whole_units(0, ad_taken, (walk).left) & !(walk).piece.dst)

/* The last piece's output is in the buffer, and is yet to be written. */
#define output_is_pending(walk)                                             \
	(((walk).piece.dst == (walk).buffer) & (copy.of == OUTPUT) &        \
	 (copy.bytes == (walk).buffer) & (copy.position == written) &       \
	 (copy.len == (walk).piece.len) &                                   \
	 ((walk).piece.len <= WEFT_WALK_BUFFER_SIZE) & (written <= taken) & \
	 (written + (walk).piece.len == taken))

#define output_is_written(walk) \
	((written == taken) &   \
	 (!(walk).piece.dst |   \
	  in_one_segment((walk).piece.dst, (walk).piece.len, request.dst)))

#define block_walk_is_in_step(walk)                            \
	(is_left_of(request.end, taken, (walk).left) &         \
	 (taken >= request.start) &                            \
	 is_ready((walk).from, request.src, taken) &           \
	 is_ready((walk).to, request.dst, written) &           \
	 took_whole_units(request.start, taken, (walk).left) & \
	 (!(walk).left | ((walk).left >= request.tail)) &      \
	 (!!(walk).to.segment | !(walk).piece.dst) &           \
	 (is_buffered(walk) ? output_is_pending(walk) :        \
			      output_is_written(walk)))

/* For walk.c: of the list that it walks, and the bytes that it has copied. */
static struct copying {
	u8 list, other_list;
	size_t start, len;
	const u8 *bytes;
} copying;
static size_t copied;

#define is_copying(walk, done)                          \
	(((done) == copied) & ((done) <= copying.len) & \
	 is_at(walk, copying.list, copying.start + (done)))

/* For walk.h: the list that a loop steps through, and the position it seeks. */
static struct seeking {
	u8 list;
	size_t position;
} seeking;

#define still_seeks(sg, len)                                                  \
	((sg) ? is_entry_of(sg, seeking.list) & ((len) <= seeking.position) & \
			 (start_of(sg) + (len) == seeking.position) :         \
		(size_of(seeking.list) <= seeking.position) &                 \
			 (size_of(seeking.list) + (len) == seeking.position))

#endif /* WEFT_PROOF_INVARIANTS_H */
