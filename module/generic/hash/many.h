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
 * the rest one by one.
 */
void weft_hasher_many(const struct weft_hasher *hasher,
		      const enum weft_tier tiers[],
		      struct weft_hash_batch batch);

#endif /* WEFT_HASH_MANY_H */
