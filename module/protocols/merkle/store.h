/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The memory for a tree's nodes. Node (level, index) is the root of the 2^level
 * leaves from index << level on, and has a digest once they are all there.
 *
 * The peaks of a size are the fewest nodes that cover just that many leaves:
 * (level, (size >> level) - 1) for each bit that is set in it. They are all
 * that a store keeps of its flushed leaves.
 */
#ifndef WEFT_MERKLE_STORE_H
#define WEFT_MERKLE_STORE_H

#include "hashing.h"

struct merkle_store {
	u64 flushed, size;
	size_t digest_len;

	/* Tiles: see store.c. */
	u8 *top, *last;
	unsigned int top_level;
};

/* Starts with @flushed leaves, whose peaks the caller fills in. */
int weft_merkle_store_init(struct merkle_store *store, size_t digest_len,
			   u64 flushed, gfp_t gfp);
void weft_merkle_store_free(struct merkle_store *store);

static inline bool merkle_has_room(const struct merkle_store *store, u64 count)
{
	return count <= WEFT_MERKLE_MAX_LEAVES - store->size;
}

/* Adds @count leaves, or none. The caller fills in the nodes that they complete. */
int weft_merkle_store_grow(struct merkle_store *store, u64 count, gfp_t gfp);

/* @flushed is from the store's own to its size. */
void weft_merkle_store_flush(struct merkle_store *store, u64 flushed);

/*
 * The pair that holds a node and its sibling, ready to be hashed. The node is
 * complete, and either is a peak of @store->flushed or covers a later leaf.
 */
u8 *weft_merkle_pair(const struct merkle_store *store, unsigned int level,
		     u64 index);

/* Lists @count > 0 pairs of @level in a row, from that of an even @index on. */
void weft_merkle_list_pairs(const struct merkle_store *store,
			    unsigned int level, u64 index, const u8 *pairs[],
			    size_t count);

/* Fills in @count > 0 nodes of @level, from @index on. */
void weft_merkle_put_nodes(struct merkle_store *store, unsigned int level,
			   u64 index, const u8 *digests, size_t count);

static inline u8 *merkle_node_in(const struct merkle_store *store, u8 *pair,
				 u64 index)
{
	return pair + 1 + (index & 1) * store->digest_len;
}

static inline u8 *merkle_node(const struct merkle_store *store,
			      unsigned int level, u64 index)
{
	return merkle_node_in(store, weft_merkle_pair(store, level, index),
			      index);
}

/* The last and lowest peak of a @size that is not 0. */
static inline u8 *merkle_last_peak(const struct merkle_store *store, u64 size)
{
	unsigned int level = __ffs64(size);

	return merkle_node(store, level, (size >> level) - 1);
}

/* For a long call that was given @gfp. */
static inline void merkle_yield(gfp_t gfp)
{
	if (gfpflags_allow_blocking(gfp))
		cond_resched();
}

#endif /* WEFT_MERKLE_STORE_H */
