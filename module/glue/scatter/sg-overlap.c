// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * To find every overlap among segments in any order is as hard as to sort them,
 * which takes memory or more than linear time. So lists that ascend through
 * memory are merged, and in others a segment meets only its neighbours in the
 * message. Either way, only a true overlap is refused.
 */
#include "sg-overlap.h"

#include "dispatch/simd.h"

/* Enough for all of two socket buffers. docs/api.md promises this number. */
#define NEIGHBOURS 40

/* The addresses between which several buffers lie. */
struct bounds {
	const void *low, *high;
};

/* The part of a list that a call uses. */
struct list {
	struct scatterlist *sg;
	size_t len;
	struct bounds data, entries;
	bool ascends;
};

struct segment {
	const u8 *bytes;
	size_t position; /* in the message */
	unsigned int len; /* 0 after the last */
	bool written;
};

struct cursor {
	struct weft_walk walk;
	size_t len;
	struct segment at;
};

static __always_inline void advance(struct cursor *cursor)
{
	struct segment *at = &cursor->at;

	at->position += at->len;
	at->len = 0;
	if (at->position == cursor->len)
		return;
	at->len = weft_walk_span(&cursor->walk, cursor->len - at->position);
	at->bytes = weft_walk_take(&cursor->walk, at->len);
}

/* The list must hold @len bytes. */
static __always_inline struct cursor first_segment(struct scatterlist *sg,
						   size_t len, bool written)
{
	struct cursor cursor = { { sg }, len, { .written = written } };

	advance(&cursor);
	return cursor;
}

static bool data_overlaps(struct scatterlist *sg, size_t len, const void *other,
			  size_t other_len)
{
	for (struct cursor cursor = first_segment(sg, len, false);
	     cursor.at.len; advance(&cursor))
		if (weft_overlap(cursor.at.bytes, cursor.at.len, other,
				 other_len))
			return true;
	return false;
}

/*
 * Steps over the entries of one array, and takes their bytes off @len. Returns
 * the size of those entries, with the link to the next array if that is needed.
 */
static size_t skip_array(struct scatterlist **sg, size_t *len)
{
	struct scatterlist *first = *sg, *end = first;

	while (*sg == end && *len > end->length) {
		*len -= end->length;
		*sg = sg_next(end++);
	}
	if (*sg == end)
		*len = 0;
	return (end + 1 - first) * sizeof(*end);
}

bool weft_sg_is_apart(struct scatterlist *sg, size_t len, const void *other,
		      size_t other_len)
{
	if (!weft_sg_holds(sg, len) || data_overlaps(sg, len, other, other_len))
		return false;

	while (len) {
		const struct scatterlist *array = sg;

		if (weft_overlap(array, skip_array(&sg, &len), other,
				 other_len))
			return false;
	}
	return true;
}

static __always_inline void widen(struct bounds *bounds, const void *bytes,
				  size_t len)
{
	if (!bounds->high || bytes < bounds->low)
		bounds->low = bytes;
	bounds->high = max(bounds->high, bytes + len);
}

static __always_inline bool bounds_meet(struct bounds a, struct bounds b)
{
	return a.low < b.high && b.low < a.high;
}

/* Most calls need no other walk than this. False if the list is too short. */
static bool survey(struct list *list, struct scatterlist *sg, size_t len)
{
	*list = (struct list){ .sg = sg, .len = len, .ascends = true };

	for (; len && sg; sg = sg_next(sg)) {
		size_t span = min_t(size_t, len, sg->length);

		/* The entry after it may be a link. */
		widen(&list->entries, sg, 2 * sizeof(*sg));
		if (span) {
			const void *bytes = sg_virt(sg);

			list->ascends &= bytes >= list->data.high;
			widen(&list->data, bytes, span);
		}
		len -= span;
		if (!len)
			break;
	}
	return !len;
}

static __always_inline bool overwrites(const struct list *dst,
				       const void *other, size_t other_len)
{
	return bounds_meet(dst->data,
			   (struct bounds){ other, other + other_len }) &&
	       data_overlaps(dst->sg, dst->len, other, other_len);
}

static bool overwrites_entries(const struct list *dst, const struct list *list)
{
	struct scatterlist *sg = list->sg;
	size_t len = list->len;

	if (!bounds_meet(dst->data, list->entries))
		return false;

	for (int i = 0; len && i < NEIGHBOURS; i++) {
		const struct scatterlist *array = sg;

		if (overwrites(dst, array, skip_array(&sg, &len)))
			return true;
	}
	return false;
}

/* Bytes that have the same position in both are worked on in place. */
static __always_inline bool collide(const struct segment *a,
				    const struct segment *b)
{
	return weft_overlap(a->bytes, a->len, b->bytes, b->len) &&
	       a->bytes - b->bytes != a->position - b->position &&
	       (a->written || b->written);
}

static bool ascending_lists_collide(const struct list *dst,
				    const struct list *src)
{
	struct cursor to = first_segment(dst->sg, dst->len, true);
	struct cursor from = first_segment(src->sg, src->len, false);

	while (to.at.len && from.at.len) {
		if (collide(&to.at, &from.at))
			return true;
		if (to.at.bytes + to.at.len < from.at.bytes + from.at.len)
			advance(&to);
		else
			advance(&from);
	}
	return false;
}

/* Not inlined, so that other lists do not pay for this frame. */
static noinline bool neighbours_collide(const struct list *dst,
					const struct list *src)
{
	struct cursor to = first_segment(dst->sg, dst->len, true);
	struct cursor from = first_segment(src->sg, src->len, false);
	struct segment recent[NEIGHBOURS] __no_auto_init;

	for (size_t seen = 0; to.at.len || from.at.len; seen++) {
		struct cursor *next = &to;

		if (!to.at.len ||
		    (from.at.len && from.at.position < to.at.position))
			next = &from;
		for (size_t i = 0; i < min_t(size_t, seen, NEIGHBOURS); i++)
			if (collide(&next->at, &recent[i]))
				return true;
		recent[seen % NEIGHBOURS] = next->at;
		advance(next);
	}
	return false;
}

bool weft_can_crypt_scattered(struct scatterlist *dst, size_t dst_len,
			      struct scatterlist *src, size_t src_len,
			      const void *key, size_t key_len)
{
	static const struct list no_input;
	struct list out __no_auto_init, in __no_auto_init;

	if (!survey(&out, dst, dst_len) || overwrites(&out, key, key_len) ||
	    overwrites_entries(&out, &out))
		return false;

	/* An input that is just the start of the output adds nothing. */
	if (src != dst || src_len > dst_len) {
		if (!survey(&in, src, src_len) || overwrites_entries(&out, &in))
			return false;
		if (bounds_meet(out.data, in.data))
			return out.ascends && in.ascends ?
				       !ascending_lists_collide(&out, &in) :
				       !neighbours_collide(&out, &in);
	}
	return out.ascends || !neighbours_collide(&out, &no_input);
}
