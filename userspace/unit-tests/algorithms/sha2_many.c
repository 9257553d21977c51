// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Multi-buffer SHA-2, as the template sees it. A sample's key is the prefix,
 * its tag is all the digests, and its plaintext is cut into a message for each.
 */
#include "hash/many.h"
#include "sha2_batches.h"

static int one_shot(const struct request *request)
{
	struct weft_hasher hasher =
		hasher_of(request->adapter, WEFT_TIER_generic);
	const enum weft_tier tiers[] = { request->tier, WEFT_TIER_generic };
	static const u8 *messages[MAX_MESSAGES];
	size_t count = request->tag_len / hasher.digest_len;
	/* On a kernel's stack, this would lack the alignment that SSE needs. */
	static struct weft_hash_batch batch;

	batch = (struct weft_hash_batch){
		.prefix = request->key,
		.prefix_len = request->key_len,
		.messages = messages,
		.count = count,
		.len = request->len / count,
		.digests = request->tag,
	};
	for (size_t i = 0; i < count; i++)
		messages[i] = request->src + i * batch.len;
	weft_hasher_many(&hasher, tiers, &batch);
	return 0;
}

static void oracle(const struct adapter *adapter, struct sample *sample)
{
	size_t size = adapter->digest_size;
	size_t count = sample->tag_len / size, len = sample->len / count;

	for (size_t i = 0; i < count; i++)
		oracle_after_prefix(hash_of(adapter)->id,
				    sample->tag + i * size, sample->key,
				    sample->key_len,
				    sample->plaintext + i * len, len);
}

bool describe_many(struct adapter *adapter)
{
	static const size_t prefix_sizes[] = { 37, 0 };
	size_t size = adapter->digest_size;

	adapter->family = weft_hash_many_family(hash_of(adapter)->id);
	if (adapter->family == WEFT_NR_FAMILIES)
		return false;

	/* The one leaves most tiers a lane idle, the other a message over. */
	adapter->alg.tag_sizes = new_sizes(15 * size, 17 * size);
	adapter->alg.key_sizes = prefix_sizes;
	adapter->batch_size /= 4;
	adapter->interleaves = true;
	adapter->derived = true;
	adapter->one_shot = one_shot;
	adapter->oracle = oracle;
	adapter->check_edge_cases = check_batches;
	return true;
}
