/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The messages that are served between two readings of the clock. */
#ifndef WEFT_BATCH_H
#define WEFT_BATCH_H

#include <linux/scatterlist.h>
#include <linux/sizes.h>

#define BATCH_MAX_BYTES SZ_64K
#define BATCH_MAX_ASSOCIATED 64
#define BATCH_MAX_TAG 64
#define BATCH_MAX_MESSAGES 32
/* The associated data, the text's first piece, its pages and the tag. */
#define BATCH_MAX_SEGMENTS (BATCH_MAX_BYTES / SZ_4K + 3)

struct batch_shape {
	unsigned int associated, bytes, tag;
	bool decrypt, in_pages;
};

struct batch {
	struct batch_shape shape;
	unsigned int count;
	struct scatterlist messages[BATCH_MAX_MESSAGES][BATCH_MAX_SEGMENTS];
	u8 *memory;
	size_t used;
	u8 *saved;
};

struct batch *batch_new(const struct batch_shape *shape);
void batch_free(struct batch *batch);

/* Opening in place spoils a message, so each batch starts from a saved one. */
int batch_save(struct batch *batch);
void batch_restore(struct batch *batch);

#endif /* WEFT_BATCH_H */
