/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Many messages of one length, each after a common prefix. */
#ifndef WEFT_HASH_MANY_H
#define WEFT_HASH_MANY_H

#include "hash/hasher.h"

struct weft_hash_batch {
	const u8 *prefix;
	size_t prefix_len;
	const u8 *const *messages;
	size_t count, len;
	u8 *digests; /* packed, and apart from every input */
};

/* The family that takes several of @algorithm's messages, or WEFT_NR_FAMILIES. */
static inline enum weft_family
weft_hash_many_family(enum weft_hash_algorithm algorithm)
{
	switch (weft_hash_info(algorithm)->family) {
	case WEFT_FAMILY_SHA256:
		return WEFT_FAMILY_SHA256_MANY;
	case WEFT_FAMILY_SHA512:
		return WEFT_FAMILY_SHA512_MANY;
	default:
		return WEFT_NR_FAMILIES;
	}
}

/*
 * @tiers are of that family, the fastest first, and end with generic. Each takes
 * the messages for which it has over half of its lanes filled. @hasher takes
 * the rest one by one. It uses up @batch, since a copy would take scarce stack.
 */
void weft_hasher_many(const struct weft_hasher *hasher,
		      const enum weft_tier tiers[],
		      struct weft_hash_batch *batch);

/*
 * Its two steps, which are proved by themselves. @prefix has absorbed the
 * batch's. The first removes from @batch the messages that it has hashed.
 */
void weft_hasher_side_by_side(const struct weft_hasher *hasher,
			      enum weft_tier tier,
			      const union weft_hash_state *prefix,
			      struct weft_hash_batch *batch);
void weft_hasher_one_by_one(const struct weft_hasher *hasher,
			    const union weft_hash_state *prefix, u8 *digests,
			    const u8 *const messages[], size_t count,
			    size_t len);

#endif /* WEFT_HASH_MANY_H */
