// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Roots and proofs, from a tree's nodes. */
#include "path.h"
#include "tree.h"

/* The RFC's MTH(D[from:to]), for a subtree of the tree of some size. */
static void subtree_root(const struct weft_merkle_tree *tree, u8 *root,
			 u64 from, u64 to)
{
	const struct merkle_store *store = &tree->store;
	unsigned int level = __ffs64(to - from);

	memcpy(root, merkle_node(store, level, (to >> level) - 1),
	       tree->hash.len);
	for (to -= 1ULL << level; to > from; to &= to - 1)
		weft_merkle_hash_children(&tree->hash, root,
					  merkle_last_peak(store, to), root);
}

int weft_merkle_root(const struct weft_merkle_tree *tree, u8 *root,
		     size_t root_len, u64 size)
{
	if (!merkle_takes(tree, root, root_len) || root_len != tree->hash.len ||
	    size > tree->store.size)
		return -EINVAL;
	if (size < tree->store.flushed)
		return -ENODATA;

	if (size)
		subtree_root(tree, root, 0, size);
	else
		merkle_digest(&tree->hash, root, NULL, 0);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_merkle_root);

static void put_siblings(const struct weft_merkle_tree *tree, u8 *proof,
			 const struct merkle_path *path, u64 size)
{
	u64 index = path->index;

	for (u64 width = 1ULL << path->level; width < size; width *= 2) {
		u64 from = (index ^ 1) * width;

		if (from < size) {
			subtree_root(tree, proof, from,
				     min(from + width, size));
			proof += tree->hash.len;
		}
		index /= 2;
	}
}

int weft_merkle_prove_inclusion(const struct weft_merkle_tree *tree, u8 *proof,
				size_t room, u64 index, u64 size)
{
	struct merkle_path path;
	size_t len;

	if (!merkle_takes(tree, proof, room) || index >= size ||
	    size > tree->store.size)
		return -EINVAL;
	if (index < tree->store.flushed)
		return -ENODATA;

	path = merkle_path(0, index, size);
	len = path.siblings * tree->hash.len;
	if (room < len)
		return -ENOSPC;
	put_siblings(tree, proof, &path, size);
	return len;
}
EXPORT_SYMBOL_GPL(weft_merkle_prove_inclusion);

int weft_merkle_prove_consistency(const struct weft_merkle_tree *tree,
				  u8 *proof, size_t room, u64 old_size,
				  u64 size)
{
	struct merkle_path path;
	size_t peak_len, len;

	if (!merkle_takes(tree, proof, room) || !old_size || old_size > size ||
	    size > tree->store.size)
		return -EINVAL;
	if (old_size < tree->store.flushed)
		return -ENODATA;
	if (old_size == size)
		return 0;

	path = merkle_consistency_path(old_size, size);
	peak_len = path.index ? tree->hash.len : 0;
	len = peak_len + path.siblings * tree->hash.len;
	if (room < len)
		return -ENOSPC;
	memcpy(proof, merkle_last_peak(&tree->store, old_size), peak_len);
	put_siblings(tree, proof + peak_len, &path, size);
	return len;
}
EXPORT_SYMBOL_GPL(weft_merkle_prove_consistency);
