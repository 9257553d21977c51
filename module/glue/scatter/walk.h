/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The scatterlist walker. Unlike skcipher_walk it never allocates or sleeps, so
 * a SIMD section can stay open across segments. A 64-bit kernel has no highmem,
 * so a segment is one piece of the linear map, however many pages it spans.
 */
#ifndef WEFT_WALK_H
#define WEFT_WALK_H

#include <linux/cacheflush.h>
#include <linux/mm.h>
#include <linux/scatterlist.h>

#include "loop-contract.h"

struct weft_walk {
	struct scatterlist *segment;
	size_t offset; /* from its start, and possibly past its end */
};

/* The walks read entries only by calls, which the proofs' model of a list answers. */
static __always_inline size_t weft_segment_len(struct scatterlist *sg)
{
	return sg->length;
}

/* A call of sg_nents_for_len() would show in the time of a short packet. */
static __always_inline bool weft_sg_holds(struct scatterlist *sg, size_t len)
{
	for (; sg && weft_segment_len(sg) < len; sg = sg_next(sg))
		loop_contract(writes(sg, len, entries_left),
			      invariant(still_seeks(sg, len) &&
					(sg || len || !seeking.position)),
			      decreases(entries_left)) {
			len -= weft_segment_len(sg);
		}
	return sg || !len;
}

/* Whether the first segment holds all @len bytes. An empty list may be NULL. */
static inline bool weft_sg_is_flat(struct scatterlist *sg, size_t len)
{
	return len && sg && weft_segment_len(sg) >= len;
}

/* How many of the next @len bytes are contiguous: none where the list ends. */
static __always_inline size_t weft_walk_span(struct weft_walk *walk, size_t len)
{
	for (; walk->segment; walk->segment = sg_next(walk->segment))
		loop_contract(
			writes(*walk, entries_left),
			invariant(still_seeks(walk->segment, walk->offset) &&
				  walk->offset <= at_entry(walk->offset)),
			decreases(entries_left)) {
			size_t length = weft_segment_len(walk->segment);

			if (walk->offset < length)
				return min(len, length - walk->offset);
			walk->offset -= length;
		}
	return 0;
}

/* The same for two walks that go in step. */
static inline size_t weft_walk_both_span(struct weft_walk *dst,
					 struct weft_walk *src, size_t len)
{
	return weft_walk_span(dst, weft_walk_span(src, len));
}

/* Steps over @len bytes of a span, and returns their address. */
static __always_inline u8 *weft_walk_take(struct weft_walk *walk, size_t len)
{
	u8 *bytes = (u8 *)sg_virt(walk->segment) + walk->offset;

	walk->offset += len;
	return bytes;
}

/* The same for the next @len bytes if they are one span, and else NULL. */
static __always_inline u8 *weft_walk_take_whole(struct weft_walk *walk,
						size_t len)
{
	if (!len || weft_walk_span(walk, len) < len)
		return NULL;
	return weft_walk_take(walk, len);
}

/* To follow every write: these may be pages that user space has mapped too. */
static inline void weft_flush_written(const u8 *bytes, size_t len)
{
	const u8 *page = PTR_ALIGN_DOWN(bytes, PAGE_SIZE);

	if (ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE)
		for (; page < bytes + len; page += PAGE_SIZE)
			flush_dcache_page(virt_to_page(page));
}

/* These return the walk after the bytes. A NULL @from writes zeroes. */
struct weft_walk weft_walk_read(struct weft_walk walk, u8 *to, size_t len);
struct weft_walk weft_walk_write(struct weft_walk walk, const u8 *from,
				 size_t len);

/* Of the first @len bytes, which both lists hold. They may be the same bytes. */
void weft_sg_copy(struct scatterlist *dst, struct scatterlist *src, size_t len);

#endif /* WEFT_WALK_H */
