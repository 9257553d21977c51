// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Dealing a batch of messages to the widths that suit it. */
#include "hash/many.h"

#include "dispatch/core.h"
#include "dispatch/simd.h"
#include "sha2/sha2.h"

noinline void weft_hasher_side_by_side(const struct weft_hasher *hasher,
				       enum weft_tier tier,
				       const union weft_hash_state *prefix,
				       struct weft_hash_batch *batch)
{
	bool wide = weft_hash_many_family(hasher->algorithm) ==
		    WEFT_FAMILY_SHA512_MANY;
	size_t width = wide ? weft_sha512_width(tier) : weft_sha256_width(tier);
	size_t count = round_down(batch->count, width);

	if (batch->count - count > width / 2)
		count = batch->count;
	if (count && wide)
		weft_sha512_many(tier, &prefix->sha512, batch->digests,
				 hasher->digest_len, batch->messages, count,
				 batch->len);
	else if (count)
		weft_sha256_many(tier, &prefix->sha256, batch->digests,
				 hasher->digest_len, batch->messages, count,
				 batch->len);
	batch->messages += count;
	batch->digests += count * hasher->digest_len;
	batch->count -= count;
}

noinline void weft_hasher_one_by_one(const struct weft_hasher *hasher,
				     const union weft_hash_state *prefix,
				     u8 *digests, const u8 *const messages[],
				     size_t count, size_t len)
{
	union weft_hash_state state __no_auto_init;

	for (; count; count--) {
		/* Its proof needs each turn to be like a new call, with no index. */
		scalar_pin(messages);
		memcpy(&state, prefix,
		       weft_hash_info(hasher->algorithm)->state_size);
		weft_hasher_update(hasher, &state, *messages++, len);
		weft_hasher_finish(hasher, &state, digests);
		digests += hasher->digest_len;
	}
}

void weft_hasher_many(const struct weft_hasher *hasher,
		      const enum weft_tier tiers[],
		      struct weft_hash_batch *batch)
{
	union weft_hash_state prefix __no_auto_init;

	weft_hasher_start(hasher, &prefix, NULL, 0);
	weft_hasher_update(hasher, &prefix, batch->prefix, batch->prefix_len);

	for (; batch->count && *tiers != WEFT_TIER_generic; tiers++)
		weft_hasher_side_by_side(hasher, *tiers, &prefix, batch);
	if (batch->count)
		weft_hasher_one_by_one(hasher, &prefix, batch->digests,
				       batch->messages, batch->count,
				       batch->len);
	memzero_explicit(&prefix, sizeof(prefix));
}
