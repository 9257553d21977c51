// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "batch.h"

#include <linux/slab.h>

/* A batch of short messages fits in the first level of the cache. */
#define BATCH_BYTES SZ_16K
/* Enough for any shape, with the gaps that place() leaves. */
#define MEMORY_BYTES (2 * BATCH_MAX_BYTES)
/* As after a protocol's header, the pages then start inside a cipher's block. */
#define FIRST_PIECE_BYTES 1000

static unsigned int message_size(const struct batch_shape *shape)
{
	return shape->associated + shape->bytes + shape->tag;
}

/* Gives a segment its memory, in as few pages as can hold it. */
static void place(struct batch *batch, struct scatterlist *segment,
		  unsigned int size)
{
	size_t start = ALIGN(batch->used, 64);

	if (start % SZ_4K + size > SZ_4K)
		start = ALIGN(start, SZ_4K);
	sg_set_buf(segment, batch->memory + start, size);
	batch->used = start + size;
}

/* As the network and SMB do. Returns the last segment. */
static struct scatterlist *place_in_pages(struct batch *batch,
					  struct scatterlist *next)
{
	const struct batch_shape *shape = &batch->shape;
	unsigned int piece =
		min_t(unsigned int, shape->bytes, FIRST_PIECE_BYTES);

	if (shape->associated)
		place(batch, next++, shape->associated);
	place(batch, next++, piece);
	for (unsigned int left = shape->bytes - piece; left; left -= piece) {
		piece = min_t(unsigned int, left, SZ_4K);
		place(batch, next++, piece);
	}
	if (shape->tag)
		place(batch, next++, shape->tag);
	return next - 1;
}

static void place_message(struct batch *batch, struct scatterlist *list)
{
	sg_init_table(list, BATCH_MAX_SEGMENTS);
	if (batch->shape.in_pages)
		list = place_in_pages(batch, list);
	else
		place(batch, list, message_size(&batch->shape));
	sg_mark_end(list);
}

struct batch *batch_new(const struct batch_shape *shape)
{
	struct batch *batch = kvzalloc(sizeof(*batch), GFP_KERNEL);

	if (!batch)
		return NULL;
	batch->memory = kzalloc(MEMORY_BYTES, GFP_KERNEL | __GFP_NOWARN);
	if (!batch->memory) {
		batch_free(batch);
		return NULL;
	}
	batch->shape = *shape;
	batch->count = shape->bytes ? BATCH_BYTES / shape->bytes : 1;
	batch->count =
		clamp_t(unsigned int, batch->count, 1, BATCH_MAX_MESSAGES);
	for (unsigned int i = 0; i < batch->count; i++)
		place_message(batch, batch->messages[i]);
	return batch;
}

void batch_free(struct batch *batch)
{
	kvfree(batch->saved);
	kfree(batch->memory);
	kvfree(batch);
}

int batch_save(struct batch *batch)
{
	unsigned int size = message_size(&batch->shape);

	batch->saved = kvmalloc(size, GFP_KERNEL);
	if (!batch->saved)
		return -ENOMEM;
	sg_copy_to_buffer(batch->messages[0], sg_nents(batch->messages[0]),
			  batch->saved, size);
	return 0;
}

void batch_restore(struct batch *batch)
{
	for (unsigned int i = 0; batch->saved && i < batch->count; i++)
		sg_copy_from_buffer(batch->messages[i],
				    sg_nents(batch->messages[i]), batch->saved,
				    message_size(&batch->shape));
}
