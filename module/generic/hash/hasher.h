/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Any hash, by its number. Sizes are the caller's to check. A state needs only
 * the room that its own algorithm takes.
 */
#ifndef WEFT_HASHER_H
#define WEFT_HASHER_H

#include "dispatch/family.h"

#include <weft/hash.h>

/* SHAKE128's. */
#define WEFT_HASH_MAX_BLOCK_SIZE 168

struct weft_hash_info {
	u8 family;
	u8 digest_size; /* as weft_hash_digest_size() */
	u8 block_size;
	u8 state_size;
};

/* NULL for an unknown algorithm. */
const struct weft_hash_info *weft_hash_info(enum weft_hash_algorithm algorithm);

static inline bool weft_hash_is_shake(enum weft_hash_algorithm algorithm)
{
	return algorithm == WEFT_SHAKE128 || algorithm == WEFT_SHAKE256;
}

static inline bool weft_hash_is_blake2(enum weft_hash_algorithm algorithm)
{
	return algorithm == WEFT_BLAKE2S || algorithm == WEFT_BLAKE2B;
}

struct weft_hasher {
	enum weft_hash_algorithm algorithm;
	enum weft_tier tier; /* of the algorithm's family */
	size_t digest_len;
};

/* Only BLAKE2 takes a key. */
void weft_hasher_start(const struct weft_hasher *hasher, void *state,
		       const u8 *key, size_t key_len);
void weft_hasher_update(const struct weft_hasher *hasher, void *state,
			const u8 *data, size_t len);
/* Wipes @state. */
void weft_hasher_finish(const struct weft_hasher *hasher, void *state,
			u8 *digest);

/* All three in one, with no key. */
void weft_hasher_digest(const struct weft_hasher *hasher, u8 *digest,
			const u8 *data, size_t len);

#endif /* WEFT_HASHER_H */
