// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What only BLAKE2 has: its parameters, and a counter that the cores keep. */
#include "hash_family.h"
#include "template/guard.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"

/* The inputs of RFC 7693, appendix E. */
static void fibonacci_bytes(u8 *bytes, size_t len)
{
	u32 previous = 0xdead4bad * (u32)len, current = 1;

	for (size_t i = 0; i < len; i++) {
		previous += current;
		swap(previous, current);
		bytes[i] = current >> 24;
	}
}

static void hash_with_key(const struct weft_hasher *hasher, u8 *digest,
			  const u8 *data, size_t len, const u8 *key,
			  size_t key_len)
{
	union weft_hash_state state;

	weft_hasher_start(hasher, &state, key, key_len);
	weft_hasher_update(hasher, &state, data, len);
	weft_hasher_finish(hasher, &state, digest);
}

/* Its self-test: a hash of 48 hashes. */
static void check_rfc_self_test(const struct subject *subject)
{
	struct weft_hasher hasher = hasher_of(subject->adapter, subject->tier);
	size_t block = info_of(subject->adapter)->block_size;
	bool small = hasher.algorithm == WEFT_BLAKE2S;
	const size_t lens[] = { 0, 3, block, block + 1, 255, 1024 };
	const size_t *sizes = small ? SIZES(16, 20, 28, 32) :
				      SIZES(20, 32, 48, 64);
	u8 data[1024], key[64], digests[48 * 64], *next = digests;
	u8 result[32], expected[32];

	for_each_size(size, sizes) {
		hasher.digest_len = *size;
		fibonacci_bytes(key, *size);
		for (size_t i = 0; i < ARRAY_SIZE(lens); i++) {
			fibonacci_bytes(data, lens[i]);
			weft_hasher_digest(&hasher, next, data, lens[i]);
			hash_with_key(&hasher, next + *size, data, lens[i], key,
				      *size);
			next += 2 * *size;
		}
	}
	hasher.digest_len = sizeof(result);
	weft_hasher_digest(&hasher, result, digests, next - digests);
	from_hex(expected, sizeof(expected),
		 small ? "6a411f08ce25adcdfb02aba641451cec"
			 "53c598b24f4fc787fbdc88797f4c1dfe" :
			 "c23a7800d98123bd10f506c61e29da56"
			 "03d763b8bbad2e737f5e765a7bccd475");
	assert_memory_equal(result, expected, sizeof(result));
}

static void hash_from_count(const struct subject *subject, u8 *digest,
			    u64 count, const u8 *data, size_t len)
{
	struct weft_hasher hasher = hasher_of(subject->adapter, subject->tier);
	union weft_hash_state state = {};

	weft_hasher_start(&hasher, &state, NULL, 0);
	if (hasher.algorithm == WEFT_BLAKE2S)
		state.blake2s.count = count;
	else
		state.blake2b.count = count;
	weft_hasher_update(&hasher, &state, data, len);
	weft_hasher_finish(&hasher, &state, digest);
}

/*
 * A huge message takes one tier's counter past 32 bits. This sets it there, and
 * ties each tier to the generic one.
 */
static void check_counter_carries(const struct subject *subject)
{
	const struct subject generic = { subject->adapter, WEFT_TIER_generic };
	u8 data[1024], digest[64] = {}, expected[64] = {};

	for (size_t i = repeats(100); i; i--) {
		u64 boundary = i % 2 ? 1ULL << 32 : random_u64() << 32;
		size_t len = random_below(sizeof(data));
		u64 count = boundary - random_below(len + 1);

		random_fill(data, len);
		hash_from_count(subject, digest, count, data, len);
		hash_from_count(&generic, expected, count, data, len);
		assert_memory_equal(digest, expected, sizeof(digest));
	}
}

/* With an empty message, the key's block is the last. */
static void check_sizes(const struct subject *subject, size_t key_len,
			size_t digest_len)
{
	const struct adapter *adapter = subject->adapter;
	size_t len = random_below(2 * info_of(adapter)->block_size);

	check_every_way(subject,
			sample_of_sizes(adapter, key_len, 0, digest_len));
	check_every_way(subject,
			sample_of_sizes(adapter, key_len, len, digest_len));
}

void check_blake2(const struct subject *subject)
{
	guard_reset(0);
	check_rfc_self_test(subject);
	if (subject->tier != WEFT_TIER_generic)
		check_counter_carries(subject);
	for (size_t len = 1; len <= subject->adapter->alg.tag_sizes[0]; len++)
		check_sizes(subject, 0, len);
}

void check_keyed_blake2(const struct subject *subject)
{
	size_t most = subject->adapter->alg.tag_sizes[0];

	for (size_t len = 1; len <= most; len++) {
		for (size_t i = repeats(4); i; i--) {
			check_sizes(subject, len, 1 + random_below(most));
			check_sizes(subject, 1 + random_below(most), len);
		}
	}
}
