// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Any hash, and BLAKE2 with a key. A sample's tag is the digest. */
#include "hash_family.h"
#include "template/settings.h"
#include "template/invocation.h"

static struct weft_hasher hasher_for(const struct request *request)
{
	return (struct weft_hasher){ hash_of(request->adapter)->id,
				     request->tier, request->tag_len };
}

static void start(const struct request *request)
{
	struct weft_hasher hasher = hasher_for(request);

	weft_hasher_start(&hasher, request->state, request->key,
			  request->key_len);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	struct weft_hasher hasher = hasher_for(request);

	weft_hasher_update(&hasher, request->state, src, len);
}

static int finish(const struct request *request)
{
	struct weft_hasher hasher = hasher_for(request);

	weft_hasher_finish(&hasher, request->state, request->tag);
	return 0;
}

static int one_shot(const struct request *request)
{
	struct weft_hasher hasher = hasher_for(request);

	weft_hasher_digest(&hasher, request->tag, request->src, request->len);
	return 0;
}

static int keyed_one_shot(const struct request *request)
{
	struct weft_hasher hasher = hasher_for(request);
	union weft_hash_state state;

	weft_hasher_start(&hasher, &state, request->key, request->key_len);
	weft_hasher_update(&hasher, &state, request->src, request->len);
	weft_hasher_finish(&hasher, &state, request->tag);
	return 0;
}

static void oracle(const struct adapter *adapter, struct sample *sample)
{
	oracle_hash(hash_of(adapter)->id, sample->tag, sample->tag_len,
		    sample->plaintext, sample->len, sample->key,
		    sample->key_len);
}

static void check_shake_outputs(const struct subject *subject)
{
	size_t rate = info_of(subject->adapter)->block_size;

	for (size_t len = 0; len <= 3 * rate + 1; len += stride())
		check_every_way(subject,
				sample_of_sizes(subject->adapter, 0,
						random_below(2 * rate), len));
}

bool describe_hash(struct adapter *adapter)
{
	const struct hash *hash = hash_of(adapter);

	adapter->always_simd = true;
	adapter->derived = adapter->alg.is_variant;
	adapter->one_shot = one_shot;
	adapter->state_size = info_of(adapter)->state_size;
	adapter->state_alignment = __alignof__(union weft_hash_state);
	adapter->separate_calls = true;
	adapter->start = start;
	adapter->update = update;
	adapter->finish = finish;
	adapter->oracle = oracle;
	if (weft_hash_is_shake(hash->id))
		adapter->check_edge_cases = check_shake_outputs;
	if (weft_hash_is_blake2(hash->id))
		adapter->check_edge_cases = check_blake2;
	/* SHA-1 counts as SHA-256 does, and a sponge does not count. */
	if (hash->huge_digest &&
	    (settings.effort == EFFORT_LONG ||
	     (hash->id != WEFT_SHA1 && !weft_hash_is_shake(hash->id))))
		adapter->check_huge_message = check_huge_message;
	return true;
}

bool describe_keyed_hash(struct adapter *adapter)
{
	describe_hash(adapter);
	adapter->alg.key_sizes = adapter->alg.tag_sizes;
	adapter->derived = true;
	adapter->one_shot = keyed_one_shot;
	adapter->check_edge_cases = check_keyed_blake2;
	adapter->check_huge_message = NULL;
	return weft_hash_is_blake2(hash_of(adapter)->id);
}
