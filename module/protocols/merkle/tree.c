// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Making a tree, and changing it. */
#include "tree.h"

int weft_merkle_create(struct weft_merkle_tree **tree,
		       enum weft_hash_algorithm algorithm, size_t digest_len,
		       gfp_t gfp)
{
	const struct merkle_hash hash = { algorithm, digest_len };
	struct weft_merkle_tree *new;

	if (!weft_merkle_hash_is_valid(&hash))
		return -EINVAL;

	new = kmalloc(merkle_tree_bytes(digest_len), gfp);
	if (!new)
		return -ENOMEM;
	if (weft_merkle_store_init(&new->store, digest_len, 0, gfp)) {
		kfree(new);
		return -ENOMEM;
	}
	new->hash = hash;
	*tree = new;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_create);

void weft_merkle_destroy(struct weft_merkle_tree *tree)
{
	if (tree)
		weft_merkle_store_free(&tree->store);
	kfree(tree);
}
EXPORT_SYMBOL_GPL(weft_merkle_destroy);

u64 weft_merkle_size(const struct weft_merkle_tree *tree)
{
	return tree ? tree->store.size : 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_size);

u64 weft_merkle_flushed(const struct weft_merkle_tree *tree)
{
	return tree ? tree->store.flushed : 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_flushed);

static void hash_leaf(struct weft_merkle_tree *tree, u8 *digest, const u8 *leaf,
		      size_t len)
{
	if (!len || len >= MERKLE_BATCH * tree->hash.len) {
		weft_merkle_hash_leaf(&tree->hash, digest, leaf, len);
		return;
	}
	/* To copy a short one costs less than to hash it in four calls. */
	tree->scratch[0] = MERKLE_LEAF_PREFIX;
	memcpy(tree->scratch + 1, leaf, len);
	merkle_digest(&tree->hash, digest, tree->scratch, 1 + len);
	memzero_explicit(tree->scratch, 1 + len);
}

int weft_merkle_append(struct weft_merkle_tree *tree, const u8 *leaf,
		       size_t len, gfp_t gfp)
{
	struct merkle_store *store;
	u64 index;
	u8 *pair;
	int err;

	if (!merkle_takes(tree, leaf, len))
		return -EINVAL;
	store = &tree->store;
	index = store->size;
	err = weft_merkle_store_grow(store, 1, gfp);
	if (err)
		return err;

	pair = weft_merkle_pair(store, 0, index);
	hash_leaf(tree, merkle_node_in(store, pair, index), leaf, len);

	/* A right child completes its parent. */
	for (unsigned int level = 1; index & 1; level++) {
		const u8 *children = pair;

		index >>= 1;
		pair = weft_merkle_pair(store, level, index);
		merkle_digest(&tree->hash, merkle_node_in(store, pair, index),
			      children, merkle_pair_len(tree->hash.len));
	}
	return 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_append);

/* Makes @count <= MERKLE_BATCH nodes of @level, from @index on. */
static void hash_batch(struct weft_merkle_tree *tree, unsigned int level,
		       u64 index, const u8 *const messages[], size_t count,
		       size_t len)
{
	const u8 leaf_prefix = MERKLE_LEAF_PREFIX;
	size_t digest_len = tree->hash.len;

	/* A pair has its prefix in it. */
	WARN_ON_ONCE(weft_hash_many(tree->hash.algorithm, tree->scratch,
				    count * digest_len, &leaf_prefix,
				    level ? 0 : 1, messages, count, len));
	weft_merkle_put_nodes(&tree->store, level, index, tree->scratch, count);
}

void weft_merkle_hash_parents(struct weft_merkle_tree *tree, u64 from,
			      gfp_t gfp)
{
	u64 to = tree->store.size;

	for (unsigned int level = 1; from >> level != to >> level; level++) {
		u64 index = from >> level, end = to >> level;

		for (size_t count; index < end; index += count) {
			count = min_t(u64, end - index, MERKLE_BATCH);
			weft_merkle_list_pairs(&tree->store, level - 1,
					       2 * index, tree->pairs, count);
			hash_batch(tree, level, index, tree->pairs, count,
				   merkle_pair_len(tree->hash.len));
			merkle_yield(gfp);
		}
	}
}

/* How many of @count > 0 leaves can go into one batch. */
static size_t equal_lengths(const size_t lens[], size_t count)
{
	size_t run = 1;

	while (run < count && run < MERKLE_BATCH && lens[run] == lens[0])
		run++;
	return run;
}

static int check_leaves(const struct weft_merkle_tree *tree,
			const u8 *const leaves[], const size_t lens[],
			size_t count)
{
	if (!tree)
		return -EINVAL;
	if (!merkle_has_room(&tree->store, count))
		return -EOVERFLOW;
	if (count > SIZE_MAX / sizeof(*lens) ||
	    !merkle_takes(tree, leaves, count * sizeof(*leaves)) ||
	    !merkle_takes(tree, lens, count * sizeof(*lens)))
		return -EINVAL;

	for (size_t i = 0; i < count; i++)
		if (!merkle_takes(tree, leaves[i], lens[i]))
			return -EINVAL;
	return 0;
}

int weft_merkle_append_many(struct weft_merkle_tree *tree,
			    const u8 *const leaves[], const size_t lens[],
			    size_t count, gfp_t gfp)
{
	int err = check_leaves(tree, leaves, lens, count);
	u64 first;

	if (err)
		return err;
	first = tree->store.size;
	err = weft_merkle_store_grow(&tree->store, count, gfp);
	if (err)
		return err;

	for (size_t i = 0, run; i < count; i += run) {
		run = equal_lengths(lens + i, count - i);
		hash_batch(tree, 0, first + i, leaves + i, run, lens[i]);
		merkle_yield(gfp);
	}
	weft_merkle_hash_parents(tree, first, gfp);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_append_many);

int weft_merkle_flush(struct weft_merkle_tree *tree, u64 size)
{
	if (!tree || size > tree->store.size)
		return -EINVAL;
	if (size > tree->store.flushed)
		weft_merkle_store_flush(&tree->store, size);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_flush);
