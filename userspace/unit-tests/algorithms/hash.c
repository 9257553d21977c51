// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Any hash, and BLAKE2 with a key. A sample's tag is the digest. */
#include "hash_family.h"
#include "template/settings.h"
#include "template/trial.h"

static struct weft_hasher hasher_for(const struct request *request)
{
	return (struct weft_hasher){ hash_of(request->algorithm)->id,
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

static void oracle(const struct algorithm *algorithm, struct sample *sample)
{
	oracle_hash(hash_of(algorithm)->id, sample->tag, sample->tag_len,
		    sample->plaintext, sample->len, sample->key,
		    sample->key_len);
}

static void check_shake_outputs(const struct subject *subject)
{
	size_t rate = info_of(subject->algorithm)->block_size;

	for (size_t len = 0; len <= 3 * rate + 1; len += stride())
		check_every_way(subject,
				sample_of_sizes(subject->algorithm, 0,
						random_below(2 * rate), len));
}

bool describe_hash(struct algorithm *algorithm)
{
	const struct hash *hash = hash_of(algorithm);

	algorithm->tag_sizes = hash->digest_sizes;
	algorithm->always_simd = true;
	algorithm->derived = hash->derived;
	algorithm->one_shot = one_shot;
	algorithm->state_size = info_of(algorithm)->state_size;
	algorithm->state_alignment = __alignof__(union weft_hash_state);
	algorithm->separate_calls = true;
	algorithm->start = start;
	algorithm->update = update;
	algorithm->finish = finish;
	algorithm->oracle = oracle;
	if (weft_hash_is_shake(hash->id))
		algorithm->check_edge_cases = check_shake_outputs;
	if (weft_hash_is_blake2(hash->id))
		algorithm->check_edge_cases = check_blake2;
	/* SHA-1 counts as SHA-256 does, and a sponge does not count. */
	if (hash->huge_digest &&
	    (settings.effort == EFFORT_LONG ||
	     (hash->id != WEFT_SHA1 && !weft_hash_is_shake(hash->id))))
		algorithm->check_huge_message = check_huge_message;
	return true;
}

bool describe_keyed_hash(struct algorithm *algorithm)
{
	describe_hash(algorithm);
	algorithm->key_sizes = algorithm->tag_sizes;
	algorithm->derived = true;
	algorithm->one_shot = keyed_one_shot;
	algorithm->check_edge_cases = check_keyed_blake2;
	algorithm->check_huge_message = NULL;
	return weft_hash_is_blake2(hash_of(algorithm)->id);
}
