/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_MERKLE_TREE_H
#define WEFT_MERKLE_TREE_H

#include "store.h"

/* The messages of one weft_hash_many(): twice the lanes of the widest tier. */
#define MERKLE_BATCH 32

struct weft_merkle_tree {
	struct merkle_hash hash;
	struct merkle_store store;

	/* These are here since hashing needs nearly all of the stack. */
	const u8 *pairs[MERKLE_BATCH];
	u8 scratch[]; /* MERKLE_BATCH digests, or a short leaf */
};

static inline size_t merkle_tree_bytes(size_t digest_len)
{
	return sizeof(struct weft_merkle_tree) + MERKLE_BATCH * digest_len;
}

/* Whether there is a tree, and a caller's buffer neither wraps nor lies in it. */
static inline bool merkle_takes(const struct weft_merkle_tree *tree,
				const void *bytes, size_t len)
{
	return tree && weft_is_apart(bytes, len, tree,
				     merkle_tree_bytes(tree->hash.len));
}

/* Fills in the inner nodes that the leaves from @from on have completed. */
void weft_merkle_hash_parents(struct weft_merkle_tree *tree, u64 from,
			      gfp_t gfp);

#endif /* WEFT_MERKLE_TREE_H */
