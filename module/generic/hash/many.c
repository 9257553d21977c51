// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Dealing a batch of messages to the widths that suit it. */
#include "hash/many.h"

#include "sha2/sha2.h"
#include "dispatch/simd.h"

/* Returns how many of the batch's messages it took. */
static size_t side_by_side(const struct weft_hasher *hasher,
			   enum weft_tier tier,
			   const union weft_hash_state *prefix,
			   const struct weft_hash_batch *batch)
{
	bool wide = weft_hash_many_family(hasher->algorithm) ==
		    WEFT_FAMILY_SHA512_MANY;
	size_t width = wide ? weft_sha512_width(tier) : weft_sha256_width(tier);
	size_t count = batch->count;

	if (count % width <= width / 2)
		count -= count % width;
	if (count && wide)
		weft_sha512_many(tier, &prefix->sha512, batch->digests,
				 hasher->digest_len, batch->messages, count,
				 batch->len);
	else if (count)
		weft_sha256_many(tier, &prefix->sha256, batch->digests,
				 hasher->digest_len, batch->messages, count,
				 batch->len);
	return count;
}

/* Not inlined, since the lanes need the stack that this takes. */
static noinline void one_by_one(const struct weft_hasher *hasher,
				const union weft_hash_state *prefix,
				const struct weft_hash_batch *batch)
{
	union weft_hash_state state __no_auto_init;

	for (size_t i = 0; i < batch->count; i++) {
		memcpy(&state, prefix,
		       weft_hash_info(hasher->algorithm)->state_size);
		weft_hasher_update(hasher, &state, batch->messages[i],
				   batch->len);
		weft_hasher_finish(hasher, &state,
				   batch->digests + i * hasher->digest_len);
	}
}

void weft_hasher_many(const struct weft_hasher *hasher,
		      const enum weft_tier tiers[],
		      struct weft_hash_batch batch)
{
	union weft_hash_state prefix __no_auto_init;

	weft_hasher_start(hasher, &prefix, NULL, 0);
	weft_hasher_update(hasher, &prefix, batch.prefix, batch.prefix_len);

	for (; *tiers != WEFT_TIER_generic; tiers++) {
		size_t count = side_by_side(hasher, *tiers, &prefix, &batch);

		batch.messages += count;
		batch.digests += count * hasher->digest_len;
		batch.count -= count;
	}
	one_by_one(hasher, &prefix, &batch);
	memzero_explicit(&prefix, sizeof(prefix));
}
