// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <linux/mm.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "layout.h"
#include "random.h"

#define CANARY 0xa5
#define MAX_GAP 64

/* The widest vector: so much is guarded before and after all the segments. */
#define MARGIN 64

#define MEMORY_SIZE \
	(LAYOUT_MAX_LEN + LAYOUT_MAX_SEGMENTS * MAX_GAP + PAGE_SIZE + MARGIN)

struct layout *layout_alloc(void)
{
	struct layout *layout = kvzalloc(sizeof(*layout), GFP_KERNEL);

	if (!layout)
		return NULL;
	layout->memory = alloc_pages_exact(MEMORY_SIZE, GFP_KERNEL);
	if (!layout->memory) {
		kvfree(layout);
		return NULL;
	}
	return layout;
}

void layout_free(struct layout *layout)
{
	if (layout)
		free_pages_exact(layout->memory, MEMORY_SIZE);
	kvfree(layout);
}

static unsigned int segment_len(struct cut cut, unsigned int index,
				unsigned int left)
{
	if (index == LAYOUT_MAX_SEGMENTS - 1)
		return left;

	switch (cut.style) {
	case CUT_ONCE:
		return index ? left : min(cut.position, left);
	case CUT_BYTES:
		return random_below(4) ? min(1U, left) : 0;
	case CUT_SHORT:
		return min(random_below(36), left);
	case CUT_RANDOM:
		return min(random_length(15), left);
	default:
		return left;
	}
}

/* Appends after @last, which is NULL at first, and returns the new entry. */
static struct scatterlist *append(struct layout *layout,
				  struct scatterlist *last, u8 *memory,
				  unsigned int offset, unsigned int len)
{
	struct scatterlist *sg = last ? last + 1 : layout->list;

	memset(sg, 0, 2 * sizeof(*sg));
	if (last && !random_below(4)) {
		sg_chain(last, 2, sg + 1);
		sg++;
	}

	/* Network buffers give offsets beyond the first page, too. */
	if (random_below(4))
		sg_set_buf(sg, memory + offset, len);
	else
		sg_set_page(sg, virt_to_page(memory), len, offset);
	return sg;
}

struct scatterlist *layout_alias(struct layout *layout,
				 const struct layout *other, bool recut)
{
	struct scatterlist *last = NULL;

	for (unsigned int i = 0; i < other->count; i++) {
		const struct segment *segment = &other->segments[i];
		unsigned int head = recut ? random_below(segment->len + 1) : 0;

		if (head)
			last = append(layout, last, other->memory,
				      segment->offset, head);
		last = append(layout, last, other->memory,
			      segment->offset + head, segment->len - head);
	}
	sg_mark_end(last);
	return layout->list;
}

struct scatterlist *layout_fill(struct layout *layout, struct cut cut,
				const u8 *content, unsigned int len)
{
	/* Mostly just before the end of a page, so that short data cross it. */
	unsigned int offset = PAGE_SIZE - random_length(PAGE_SHIFT - 1);

	memset(layout->memory + offset - MARGIN, CANARY, MARGIN);
	layout->count = 0;
	do {
		struct segment *segment = &layout->segments[layout->count];

		segment->offset = offset;
		segment->len = segment_len(cut, layout->count++, len);
		memcpy(layout->memory + offset, content, segment->len);
		content += segment->len;
		len -= segment->len;

		offset += segment->len;
		memset(layout->memory + offset, CANARY, MARGIN);
		offset += 1 + random_below(MAX_GAP);
	} while (len);

	return layout_alias(layout, layout, false);
}

bool layout_holds(const struct layout *layout, const u8 *expected)
{
	unsigned int checked = layout->segments[0].offset - MARGIN;
	const u8 *memory = layout->memory;

	for (unsigned int i = 0; i < layout->count; i++) {
		const struct segment *segment = &layout->segments[i];

		if (memchr_inv(memory + checked, CANARY,
			       segment->offset - checked) ||
		    memcmp(memory + segment->offset, expected, segment->len))
			return false;
		expected += segment->len;
		checked = segment->offset + segment->len;
	}
	return !memchr_inv(memory + checked, CANARY, MARGIN);
}
