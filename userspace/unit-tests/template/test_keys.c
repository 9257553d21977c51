// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Every tier sets up the same key, byte for byte, wherever it lies and whether
 * or not SIMD is refused. A request may therefore run in any tier.
 */
#include <stdlib.h>

#include "arena.h"
#include "expanded_key.h"
#include "settings.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

static void check_against(const struct subject *subject,
			  const struct sample *sample, enum weft_tier other)
{
	struct plan plan = random_layout();

	plan.foreign_key = true;
	plan.key_tier = other;
	check(subject, sample, &plan);

	/* Few set-ups ask for SIMD more than twice. */
	plan.key_setup = true;
	for (u64 first_two = 0; first_two < 4; first_two++) {
		struct invocation *invocation;

		plan.refusals = random_u64() << 2 | first_two;
		invocation =
			invocation_prepare(subject, sample, FORWARD, &plan);
		invocation_perform(invocation);
		invocation_verify(invocation);
	}
}

/* How many whole blocks of its structure a key of @key_len leaves unwritten. */
static size_t untouched_blocks(const struct subject *subject, size_t key_len)
{
	const struct adapter *adapter = subject->adapter;
	struct sample *sample = sample_new(adapter, 0, 0);
	size_t count = 0;
	const u8 *key;
	u8 paint[16];

	memset(paint, PAINT, sizeof(paint));
	sample->key_len = key_len;
	key = expanded_key(adapter, subject->tier, sample);
	for (size_t at = 0; at + 16 <= adapter->expanded_key_size; at += 16)
		count += !memcmp(key + at, paint, sizeof(paint));
	free(sample);
	return count;
}

void test_key_setup(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;
	enum weft_tier other;

	/* A short key must leave nothing of a longer one before it. */
	for_each_size(size, adapter->alg.key_sizes)
		assert_int_equal(untouched_blocks(subject, *size),
				 untouched_blocks(subject,
						  *adapter->alg.key_sizes));

	for (size_t i = repeats(100); i; i--) {
		for_each_size(size, adapter->alg.key_sizes) {
			struct sample *sample =
				sample_new(adapter, 0, random_below(600));

			sample->key_len = *size;
			adapter->oracle(adapter, sample);
			for_each_tier(other)
				if (harness_runs(adapter->family, other))
					check_against(subject, sample, other);
			free(sample);
		}
	}
}
