// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "sha2_batches.h"
#include "hash/many.h"
#include "sha2/sha2.h"
#include "template/guard.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"

/* There is one at a time. */
static struct {
	struct weft_hash_batch batch;
	struct weft_hasher hasher;
	struct arena prefix, pointers, digests, messages[MAX_MESSAGES];
	u8 expected[MAX_MESSAGES * WEFT_HASH_MAX_DIGEST_SIZE];
} current;

static bool is_sha512(const struct subject *subject)
{
	return subject->adapter->family == WEFT_FAMILY_SHA512_MANY;
}

static size_t width(const struct subject *subject, enum weft_tier tier)
{
	return is_sha512(subject) ? weft_sha512_width(tier) :
				    weft_sha256_width(tier);
}

static u8 *place_anywhere(struct arena *arena, size_t len)
{
	return arena_place(arena, len, random_below(PLACEMENTS),
			   random_below(MAX_MISALIGNMENT));
}

static const u8 *random_input(struct arena *arena, size_t len)
{
	u8 *bytes = place_anywhere(arena, len);

	random_fill(bytes, len);
	return bytes;
}

static void prepare(const struct subject *subject, size_t prefix_len,
		    size_t count, size_t len)
{
	struct weft_hasher hasher =
		hasher_of(subject->adapter, WEFT_TIER_generic);
	const u8 *prefix = random_input(&current.prefix, prefix_len);
	const u8 **messages = (const u8 **)arena_place(
		&current.pointers, count * sizeof(*messages), BEFORE_GUARD_PAGE,
		0);

	assert_in_range(count, 0, MAX_MESSAGES);
	for (size_t i = 0; i < count; i++) {
		messages[i] = random_input(&current.messages[i], len);
		oracle_after_prefix(hasher.algorithm,
				    current.expected + i * hasher.digest_len,
				    prefix, prefix_len, messages[i], len);
	}
	current.hasher = hasher;
	current.batch = (struct weft_hash_batch){
		.prefix = prefix,
		.prefix_len = prefix_len,
		.messages = messages,
		.count = count,
		.len = len,
		.digests = place_anywhere(&current.digests,
					  count * hasher.digest_len),
	};
	guard_reset(random_below(4) ? 0 : random_u64());
}

static void verify(unsigned long tiers)
{
	const struct weft_hash_batch *batch = &current.batch;
	const char *fault = guard_fault(tiers);

	if (memcmp(batch->digests, current.expected, current.digests.len))
		fault = "wrong digests";
	if (!arena_margins_intact(&current.digests))
		fault = "a write outside the digests";
	if (fault)
		fail_msg(
			"%s: %zu messages of %zu bytes after %zu; SIMD refusals %#llx",
			fault, batch->count, batch->len, batch->prefix_len,
			guard.refusals);
}

static void absorb_prefix(union weft_hash_state *state)
{
	weft_hasher_start(&current.hasher, state, NULL, 0);
	weft_hasher_update(&current.hasher, state, current.batch.prefix,
			   current.batch.prefix_len);
}

/* Straight to the mode, which takes any count. */
static void run_lanes(const struct subject *subject,
		      const union weft_hash_state *prefix)
{
	const struct weft_hash_batch *batch = &current.batch;
	size_t size = current.hasher.digest_len;

	if (is_sha512(subject))
		weft_sha512_many(subject->tier, &prefix->sha512, batch->digests,
				 size, batch->messages, batch->count,
				 batch->len);
	else
		weft_sha256_many(subject->tier, &prefix->sha256, batch->digests,
				 size, batch->messages, batch->count,
				 batch->len);
	verify(1UL << subject->tier);

	if (weft_tier_is_simd(subject->tier) &&
	    guard.asked * MAX_SECTION_BYTES < batch->count * batch->len)
		fail_msg("%u sections cover %zu messages of %zu bytes",
			 guard.asked, batch->count, batch->len);
}

static void check_lanes(const struct subject *subject, size_t prefix_len,
			size_t count, size_t len)
{
	union weft_hash_state prefix;

	prepare(subject, prefix_len, count, len);
	absorb_prefix(&prefix);
	run_lanes(subject, &prefix);
}

static void check_counts(const struct subject *subject, size_t lanes,
			 size_t block)
{
	for (size_t count = 0; count <= 2 * lanes + 1; count++) {
		check_lanes(subject, 0, count, block);
		check_lanes(subject, random_below(2 * block), count,
			    random_below(3 * block));
	}
}

static void check_lengths(const struct subject *subject, size_t lanes,
			  size_t block)
{
	for (size_t len = 0; len <= 3 * block; len += stride())
		check_lanes(subject, 0, lanes, len);

	/* From just over a whole number of sections, in all lanes together. */
	for (size_t sections = 1; sections <= 3; sections++)
		check_lanes(subject, 0, lanes,
			    sections * MAX_SECTION_BYTES / lanes + 1);
	for (size_t i = repeats(4); i; i--)
		check_lanes(subject, random_below(2 * block), lanes + 1,
			    MAX_SECTION_BYTES + random_below(2 * block));
}

/* After each, messages that end where the padding changes its shape. */
static void check_prefixes(const struct subject *subject, size_t lanes,
			   size_t block)
{
	size_t length_field = block / 8;
	const size_t ends[] = { block - length_field - 1, block - length_field,
				block - 1, block, block + 1 };

	for (size_t len = 0; len <= block + 1; len += stride()) {
		check_lanes(subject, len, 1 + random_below(lanes), 0);
		for (size_t i = 0; i < ARRAY_SIZE(ends); i++)
			check_lanes(subject, len, 1 + random_below(lanes),
				    (ends[i] + 2 * block - len) % block +
					    block * random_below(2));
	}
}

/* The count is set rather than reached, so the oracle is a single stream. */
static void check_huge_prefix(const struct subject *subject, size_t lanes,
			      size_t block)
{
	const struct weft_hasher *hasher = &current.hasher;
	union weft_hash_state prefix, state;

	prepare(subject, block + 5, lanes, 2 * block);
	absorb_prefix(&prefix);
	*(is_sha512(subject) ? &prefix.sha512.count : &prefix.sha256.count) +=
		(3ULL << 32) - 2 * block;
	for (size_t i = 0; i < lanes; i++) {
		state = prefix;
		weft_hasher_update(hasher, &state, current.batch.messages[i],
				   current.batch.len);
		weft_hasher_finish(hasher, &state,
				   current.expected + i * hasher->digest_len);
	}
	run_lanes(subject, &prefix);
}

/* The subject's tier, then others in any order, then generic. */
static void choose_tiers(const struct subject *subject,
			 enum weft_tier tiers[WEFT_NR_TIERS])
{
	unsigned long chosen = 0;
	enum weft_tier tier = subject->tier;

	for (;;) {
		*tiers++ = tier;
		chosen |= 1UL << tier;
		if (tier == WEFT_TIER_generic)
			return;
		do
			tier = random_tier(subject->adapter->family);
		while (chosen >> tier & 1);
	}
}

/* Those that get messages: each takes sets that fill over half of its lanes. */
static unsigned long tiers_dealt_to(const struct subject *subject,
				    const enum weft_tier *tiers, size_t count)
{
	unsigned long dealt = 0;

	for (; *tiers != WEFT_TIER_generic; tiers++) {
		size_t lanes = width(subject, *tiers);

		for (; 2 * count > lanes; count -= min(count, lanes))
			dealt |= 1UL << *tiers;
	}
	return dealt;
}

static void check_dealing(const struct subject *subject, size_t count,
			  size_t block)
{
	enum weft_tier tiers[WEFT_NR_TIERS];
	struct weft_hash_batch left;
	unsigned long dealt;

	choose_tiers(subject, tiers);
	dealt = tiers_dealt_to(subject, tiers, count);
	prepare(subject, random_below(2) * random_below(2 * block), count,
		random_below(2 * block));
	if (random_below(2))
		current.hasher.tier =
			random_tier(info_of(subject->adapter)->family);

	left = current.batch;
	weft_hasher_many(&current.hasher, tiers, &left);
	verify(dealt | 1UL << current.hasher.tier);
	assert_int_equal(guard.tiers & dealt, dealt);
}

void check_batches(const struct subject *subject)
{
	size_t block = info_of(subject->adapter)->block_size;
	size_t lanes = width(subject, subject->tier);

	check_counts(subject, lanes, block);
	check_lengths(subject, lanes, block);
	check_prefixes(subject, lanes, block);
	check_huge_prefix(subject, lanes, block);
	for (size_t i = by_effort(1, 4, 100); i; i--)
		for (size_t count = 0; count <= 3 * lanes + 1; count++)
			check_dealing(subject, count, block);
}
