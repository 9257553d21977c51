// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * HKDF-Expand over any hash but SHAKE. A sample's key is the PRK, its plaintext
 * the info, and its tag the output.
 */
#include "hash/hmac.h"
#include "hash_family.h"
#include "template/guard.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"

#define MAX_BLOCKS 255

static int one_shot(const struct request *request)
{
	struct weft_hasher hasher = hasher_of(request->adapter, request->tier);

	weft_hasher_hkdf_expand(&hasher, request->tag, request->tag_len,
				request->key, request->key_len, request->src,
				request->len);
	return 0;
}

static void oracle(const struct adapter *adapter, struct sample *sample)
{
	oracle_hkdf_expand(hash_of(adapter)->id, sample->tag, sample->tag_len,
			   sample->key, sample->key_len, sample->plaintext,
			   sample->len);
}

static void check_longest_output(const struct subject *subject)
{
	struct weft_hasher hasher = hasher_of(subject->adapter, subject->tier);
	static u8 expected[MAX_BLOCKS * WEFT_HASH_MAX_DIGEST_SIZE];
	size_t len = MAX_BLOCKS * hasher.digest_len;
	static struct arena arena;
	u8 *out = arena_place(&arena, len, BEFORE_GUARD_PAGE, 0);
	u8 prk[64], info[10];

	random_fill(prk, sizeof(prk));
	random_fill(info, sizeof(info));
	oracle_hkdf_expand(hasher.algorithm, expected, len, prk, sizeof(prk),
			   info, sizeof(info));
	guard_reset(0);
	weft_hasher_hkdf_expand(&hasher, out, len, prk, sizeof(prk), info,
				sizeof(info));
	assert_memory_equal(out, expected, len);
}

static void check_output_lengths(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;
	size_t size = adapter->digest_size;

	for (size_t len = 0; len <= 2 * size + 1; len += stride())
		check_every_way(subject,
				sample_of_sizes(adapter, size, random_below(40),
						len));
	check_longest_output(subject);
}

bool describe_hkdf(struct adapter *adapter)
{
	static const size_t key_sizes[] = { 64, 200, 0 };
	static const size_t output_sizes[] = { 16, 42, 65, 0 };

	adapter->alg.key_sizes = key_sizes;
	adapter->alg.tag_sizes = output_sizes;
	adapter->batch_size /= 4;
	adapter->always_simd = true;
	adapter->derived = true;
	adapter->one_shot = one_shot;
	adapter->oracle = oracle;
	adapter->check_edge_cases = check_output_lengths;
	return !weft_hash_is_shake(hash_of(adapter)->id);
}
