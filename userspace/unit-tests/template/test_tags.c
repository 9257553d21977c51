// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Tags that are wrong in several places at once. A comparison that joins the
 * differences by XOR or by addition refuses every single one, but lets two
 * cancel.
 */
#include <stdlib.h>

#include "settings.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

#define MAX_AEAD_TAG_SIZE 64

static void xor_tag(struct sample *sample, const u8 *difference)
{
	for (size_t i = 0; i < sample->tag_len; i++)
		sample->tag[i] ^= difference[i];
}

/* One call and a stream may each have a comparison of their own. */
static void check_difference(const struct subject *subject,
			     struct sample *sample, const u8 *difference)
{
	xor_tag(sample, difference);
	sample->altered = !all_bytes_are(difference, sample->tag_len, 0);
	check(subject, sample, &(struct plan){});
	check(subject, sample, &(struct plan){ .stream = true });
	xor_tag(sample, difference);
}

/* Words of any size line up the same bit of two bytes. A long run has all. */
static void check_pairs_of_bits(const struct subject *subject,
				struct sample *sample)
{
	size_t bits = 8 * sample->tag_len, step = by_effort(64, 8, 1);

	for (size_t a = 0; a < bits; a++) {
		for (size_t b = a + step; b < bits; b += step) {
			u8 difference[MAX_AEAD_TAG_SIZE] = {};

			difference[a / 8] ^= 1 << a % 8;
			difference[b / 8] ^= 1 << b % 8;
			check_difference(subject, sample, difference);
		}
	}
}

/* The right bytes in the wrong order have the right sum, of any kind. */
static void check_rotations(const struct subject *subject,
			    struct sample *sample)
{
	size_t len = sample->tag_len;

	for (size_t by = 0; by < len; by++) {
		u8 difference[MAX_AEAD_TAG_SIZE];

		for (size_t i = 0; i < len; i++)
			difference[i] = sample->tag[i] ^
					sample->tag[(i + by) % len];
		check_difference(subject, sample, difference);
	}
}

static void check_runs_of_bytes(const struct subject *subject,
				struct sample *sample)
{
	for (size_t from = 0; from < sample->tag_len; from++) {
		u8 difference[MAX_AEAD_TAG_SIZE] = {};

		for (size_t i = from; i < sample->tag_len; i++) {
			difference[i] = 0xff;
			check_difference(subject, sample, difference);
		}
	}
}

void test_altered_tags(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;

	for_each_size(size, adapter->alg.tag_sizes) {
		struct sample *sample =
			sample_new(adapter, random_below(20), random_below(40));

		assert_in_range(*size, 1, MAX_AEAD_TAG_SIZE);
		sample->tag_len = *size;
		adapter->oracle(adapter, sample);
		check_pairs_of_bits(subject, sample);
		check_rotations(subject, sample);
		check_runs_of_bytes(subject, sample);
		free(sample);
	}
}
