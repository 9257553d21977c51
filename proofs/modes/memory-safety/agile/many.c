// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

/* The bounds of this proof, as proofs/modes/check states them. */
#define MAX_MESSAGES 7
#define MAX_DIGEST_LEN 64

static enum weft_tier any_tier_of_lanes(const struct weft_hasher *hasher)
{
	switch (weft_hash_many_family(hasher->algorithm)) {
	case WEFT_FAMILY_SHA256_MANY:
		return any_tier_in(WEFT_SHA256_MANY_TIERS);
	case WEFT_FAMILY_SHA512_MANY:
		return any_tier_in(WEFT_SHA512_MANY_TIERS);
	default:
		return WEFT_TIER_generic;
	}
}

/* The messages are only read, so one buffer stands for all. */
PROOF(weft_hasher_many)
{
	struct weft_hasher hasher = any_hasher();
	const enum weft_tier tiers[] = { any_tier_of_lanes(&hasher),
					 any_tier_of_lanes(&hasher),
					 WEFT_TIER_generic };
	size_t count = any(u8), len = any_length(), prefix_len = any_length();
	const u8 *message = any_bytes(len);
	const u8 *messages[MAX_MESSAGES];

	assume(count <= MAX_MESSAGES && hasher.digest_len <= MAX_DIGEST_LEN);
	for (int i = 0; i < MAX_MESSAGES; i++)
		messages[i] = message;
	weft_hasher_many(&hasher, tiers,
			 (struct weft_hash_batch){
				 .prefix = any_bytes(prefix_len),
				 .prefix_len = prefix_len,
				 .messages = messages + MAX_MESSAGES - count,
				 .count = count,
				 .len = len,
				 .digests =
					 any_output(count * hasher.digest_len),
			 });
}
