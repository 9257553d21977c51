/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The append-only Merkle tree of RFC 9162, section 2.1, over any hash. It is in
 * weft_protocols.ko.
 *
 * Leaves count from 0, and a size is a number of leaves. A proof is the RFC's
 * list of digests, one after another. A tree keeps digests only, and does not
 * treat them as secrets.
 *
 * The caller does the locking: calls that take a const tree may run together,
 * and any other must run alone. A call that fails has changed nothing.
 *
 * A NULL tree, a buffer that overlaps the tree, or a length that wraps the
 * address space gives -EINVAL. The two functions that count leaves return 0 for
 * a NULL tree.
 */
#ifndef _WEFT_MERKLE_H
#define _WEFT_MERKLE_H

#include <weft/types.h>
#include <weft/hash.h>

#define WEFT_MERKLE_MIN_DIGEST_SIZE 16
#define WEFT_MERKLE_MAX_DIGEST_SIZE 64
#define WEFT_MERKLE_MAX_LEAVES ((1ULL << 63) - 1)
#define WEFT_MERKLE_MAX_PROOF_DIGESTS 64
#define WEFT_MERKLE_MAX_SAVED_SIZE ((1U << 31) - 1)

struct weft_merkle_tree;

/**
 * weft_merkle_create() - make an empty tree
 * @tree: receives it
 * @algorithm: the hash; RFC 9162 registers only WEFT_SHA256
 * @digest_len: 16 to 64, and one that @algorithm takes
 * @gfp: for kmalloc()
 *
 * Context: As @gfp allows, but not NMI.
 * Return: 0; -EINVAL for an unknown algorithm or a wrong size; or -ENOMEM.
 */
int __must_check weft_merkle_create(struct weft_merkle_tree **tree,
				    enum weft_hash_algorithm algorithm,
				    size_t digest_len, gfp_t gfp);

/**
 * weft_merkle_destroy() - free a tree
 * @tree: the tree, or NULL
 *
 * Context: Any in which kfree() may be called.
 */
void weft_merkle_destroy(struct weft_merkle_tree *tree);

/**
 * weft_merkle_size() - count a tree's leaves
 * @tree: the tree
 *
 * Context: Any.
 * Return: How many were appended, the flushed ones included.
 */
u64 weft_merkle_size(const struct weft_merkle_tree *tree);

/**
 * weft_merkle_flushed() - count a tree's flushed leaves
 * @tree: the tree
 *
 * Context: Any.
 * Return: That, which is the index of the first leaf that it still holds.
 */
u64 weft_merkle_flushed(const struct weft_merkle_tree *tree);

/**
 * weft_merkle_append() - add a leaf
 * @tree: the tree
 * @leaf: the leaf's data
 * @len: any length
 * @gfp: for kmalloc()
 *
 * Context: As @gfp allows, but not NMI.
 * Return: 0; -EOVERFLOW beyond WEFT_MERKLE_MAX_LEAVES; or -ENOMEM.
 */
int __must_check weft_merkle_append(struct weft_merkle_tree *tree,
				    const u8 *leaf, size_t len, gfp_t gfp);

/**
 * weft_merkle_append_many() - add several leaves, or on failure none
 * @tree: the tree
 * @leaves: their data
 * @lens: their lengths
 * @count: how many
 * @gfp: for kmalloc(); if it allows sleeping, a long call also yields
 *
 * With SHA-2, inner nodes are hashed side by side, and so are consecutive
 * leaves of one length.
 *
 * Context: As @gfp allows, but not NMI.
 * Return: As weft_merkle_append().
 */
int __must_check weft_merkle_append_many(struct weft_merkle_tree *tree,
					 const u8 *const leaves[],
					 const size_t lens[], size_t count,
					 gfp_t gfp);

/**
 * weft_merkle_flush() - forget old leaves, and free their memory
 * @tree: the tree
 * @size: how many, from leaf 0; those that are flushed already stay so
 *
 * Roots and proofs remain for every index and size from @size on.
 *
 * Context: Any in which kfree() may be called.
 * Return: 0, or -EINVAL if the tree has fewer leaves.
 */
int weft_merkle_flush(struct weft_merkle_tree *tree, u64 size);

/**
 * weft_merkle_root() - compute the root, now or as it once was
 * @tree: the tree
 * @root: receives @root_len bytes
 * @root_len: the tree's length of digest
 * @size: from weft_merkle_flushed() to weft_merkle_size()
 *
 * Context: Any but NMI.
 * Return: 0; -EINVAL for a wrong @root_len or too large a @size; or -ENODATA
 * for one that is too small.
 */
int __must_check weft_merkle_root(const struct weft_merkle_tree *tree, u8 *root,
				  size_t root_len, u64 size);

/**
 * weft_merkle_prove_inclusion() - prove that a leaf is under a root
 * @tree: the tree
 * @proof: receives the proof
 * @room: of @proof, in bytes; WEFT_MERKLE_MAX_PROOF_DIGESTS digests always do
 * @index: of the leaf, under @size
 * @size: at which the tree had that root, up to weft_merkle_size()
 *
 * Context: Any but NMI.
 * Return: The proof's length in bytes, which may be 0; -EINVAL for an @index or
 * a @size out of range; -ENODATA if the leaf is flushed; or -ENOSPC.
 */
int __must_check
weft_merkle_prove_inclusion(const struct weft_merkle_tree *tree, u8 *proof,
			    size_t room, u64 index, u64 size);

/**
 * weft_merkle_prove_consistency() - prove that a tree has only been appended to
 * @tree: the tree
 * @proof: receives the proof
 * @room: as for weft_merkle_prove_inclusion()
 * @old_size: from 1 to @size
 * @size: up to weft_merkle_size()
 *
 * Context: Any but NMI.
 * Return: The proof's length in bytes, which is 0 for equal sizes; -EINVAL for
 * a size out of range; -ENODATA if over @old_size leaves are flushed; or
 * -ENOSPC.
 */
int __must_check
weft_merkle_prove_consistency(const struct weft_merkle_tree *tree, u8 *proof,
			      size_t room, u64 old_size, u64 size);

/**
 * weft_merkle_verify_inclusion() - check that a leaf is under a root
 * @algorithm: the tree's hash
 * @digest_len: the tree's length of digest
 * @proof: the proof
 * @proof_len: its length in bytes
 * @index: of the leaf, under @size
 * @leaf: the leaf's data
 * @leaf_len: any length
 * @size: of the tree, up to WEFT_MERKLE_MAX_LEAVES
 * @root: @digest_len bytes
 *
 * A root does not fix a size, so take the two from the same trusted source.
 *
 * Context: Any but NMI.
 * Return: 0; -EBADMSG if @proof does not show it; or -EINVAL for an @index or a
 * @size out of range, or a hash that weft_merkle_create() would refuse.
 */
int __must_check
weft_merkle_verify_inclusion(enum weft_hash_algorithm algorithm,
			     size_t digest_len, const u8 *proof,
			     size_t proof_len, u64 index, const u8 *leaf,
			     size_t leaf_len, u64 size, const u8 *root);

/**
 * weft_merkle_verify_consistency() - check that one tree starts with another
 * @algorithm: the trees' hash
 * @digest_len: their length of digest
 * @proof: the proof
 * @proof_len: its length in bytes
 * @old_size: from 1 to @size
 * @old_root: @digest_len bytes
 * @size: up to WEFT_MERKLE_MAX_LEAVES
 * @root: @digest_len bytes
 *
 * Context: Any but NMI.
 * Return: As weft_merkle_verify_inclusion().
 */
int __must_check
weft_merkle_verify_consistency(enum weft_hash_algorithm algorithm,
			       size_t digest_len, const u8 *proof,
			       size_t proof_len, u64 old_size,
			       const u8 *old_root, u64 size, const u8 *root);

/**
 * weft_merkle_saved_size() - the room that weft_merkle_save() needs
 * @tree: the tree
 *
 * Context: Any.
 * Return: That, in bytes, or -EFBIG if it is over WEFT_MERKLE_MAX_SAVED_SIZE.
 */
int weft_merkle_saved_size(const struct weft_merkle_tree *tree);

/**
 * weft_merkle_save() - serialise a tree
 * @tree: the tree
 * @saved: receives it, in a form that every later Weft loads on any machine
 * @room: of @saved, in bytes
 *
 * Context: Any but NMI.
 * Return: As weft_merkle_saved_size(), or -ENOSPC.
 */
int __must_check weft_merkle_save(const struct weft_merkle_tree *tree,
				  u8 *saved, size_t room);

/**
 * weft_merkle_load() - replace a tree's contents with saved ones
 * @tree: a tree with the same hash and length of digest as the saved one
 * @saved: from weft_merkle_save()
 * @len: its length
 * @gfp: for kmalloc(); if it allows sleeping, a long call also yields
 *
 * The checksum has no key. If an attacker could have written @saved, compare
 * the size and the root with trusted ones afterwards.
 *
 * Context: As @gfp allows, but not NMI.
 * Return: 0; -EFBIG if @len is over WEFT_MERKLE_MAX_SAVED_SIZE; -EBADMSG if
 * @saved is truncated, altered or malformed; -EOPNOTSUPP for an unknown
 * version; -EINVAL for another hash or length of digest; or -ENOMEM.
 */
int __must_check weft_merkle_load(struct weft_merkle_tree *tree,
				  const u8 *saved, size_t len, gfp_t gfp);

#endif /* _WEFT_MERKLE_H */
