/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How RFC 9162, section 2.1.1, hashes a leaf and an inner node. */
#ifndef WEFT_MERKLE_HASHING_H
#define WEFT_MERKLE_HASHING_H

#include "overlap.h"
#include "protocol-platform.h"

#include <weft/merkle.h>

#define MERKLE_LEAF_PREFIX 0x00
#define MERKLE_NODE_PREFIX 0x01

/* A pair is what an inner node is the digest of: the prefix, and its children. */
#define merkle_pair_len(digest_len) (1 + 2 * (digest_len))

struct merkle_hash {
	enum weft_hash_algorithm algorithm;
	size_t len;
};

/* The functions below take only a hash that is, and so cannot fail. */
bool weft_merkle_hash_is_valid(const struct merkle_hash *hash);

static inline void merkle_digest(const struct merkle_hash *hash, u8 *digest,
				 const u8 *data, size_t len)
{
	WARN_ON_ONCE(weft_hash(hash->algorithm, digest, hash->len, data, len));
}

void weft_merkle_hash_leaf(const struct merkle_hash *hash, u8 *digest,
			   const u8 *leaf, size_t len);

/* @digest may be either child. */
void weft_merkle_hash_children(const struct merkle_hash *hash, u8 *digest,
			       const u8 *left, const u8 *right);

#endif /* WEFT_MERKLE_HASHING_H */
