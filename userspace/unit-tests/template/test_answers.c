// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The output is right, whatever the input. */
#include <stdlib.h>
#include <unistd.h>

#include "settings.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

#define EVERY_LENGTH_TO 4096

void test_known_answers(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;

	for (const struct known_answer *answer = adapter->known_answers;
	     answer->origin; answer++)
		check_published(subject, sample_known(adapter, answer));
}

void test_vector_files(const struct subject *subject)
{
	if (!subject->adapter->files_are_fetched &&
	    (!settings.vectors ||
	     (access(settings.vectors, F_OK) && errno == ENOENT)))
		skip();
	subject->adapter->check_vector_files(subject);
}

void test_edge_cases(const struct subject *subject)
{
	subject->adapter->check_edge_cases(subject);
}

static void check_length(const struct subject *subject, size_t len)
{
	struct sample *sample =
		sample_random(subject->adapter, random_below(40), len);

	check(subject, sample,
	      &(struct plan){ BEFORE_GUARD_PAGE, .in_place = random_below(2) });
	free(sample);
}

/* With each size of key, against each guard page, in place and not. */
static void check_length_densely(const struct subject *subject, size_t len)
{
	const struct adapter *adapter = subject->adapter;
	const size_t *size = adapter->alg.key_sizes;

	do {
		struct sample *sample = sample_new(
			adapter, is_aead(adapter) ? random_below(40) : 0, len);
		bool in_place = random_below(2);

		sample->key_len = size ? *size : 0;
		adapter->oracle(adapter, sample);
		check(subject, sample,
		      &(struct plan){ BEFORE_GUARD_PAGE,
				      .in_place = in_place });
		check(subject, sample,
		      &(struct plan){ AFTER_GUARD_PAGE,
				      .in_place = !in_place });
		free(sample);
	} while (size && *++size);
}

void test_every_length(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;
	size_t last = EVERY_LENGTH_TO;

	if (adapter->alg.fixed_len)
		last = adapter->alg.min_text_len;
	else if (adapter->derived && settings.effort != EFFORT_LONG)
		last = dense_lengths_to(adapter);

	for (size_t len = adapter->alg.min_text_len; len <= last;
	     len += round_up(stride(), text_unit(adapter))) {
		if (len <= dense_lengths_to(adapter) ||
		    settings.effort == EFFORT_LONG)
			check_length_densely(subject, len);
		else
			check_length(subject, len);
	}
}

void test_long_messages(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;

	/* Each way in which a message can end soon after a full section. */
	for (size_t i = repeats(adapter->batch_size / 10); i; i--)
		check_every_way(
			subject,
			sample_random(
				adapter, random_below(40),
				4096 * (1 + random_below(3)) +
					random_below(2 * adapter->batch_size)));

	for (size_t len = 8192; len <= by_effort(1 << 16, 1 << 20, 1 << 26);
	     len *= 2) {
		check_every_way(subject, sample_random(adapter, 0, len));
		check_every_way(subject,
				sample_random(adapter, 13,
					      len - 1 - random_below(512)));
	}
}

void test_huge_message(const struct subject *subject)
{
	subject->adapter->check_huge_message(subject);
}

void test_associated_data(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;

	for (size_t ad_len = 0; ad_len <= 600; ad_len += stride()) {
		check_every_way(subject, sample_random(adapter, ad_len, 0));
		check_every_way(subject, sample_random(adapter, ad_len,
						       random_below(1500)));
	}
	for (size_t i = repeats(50); i; i--)
		check_every_way(subject,
				sample_random(adapter, random_below(20000),
					      random_below(6000)));
	check_every_way(subject, sample_random(adapter, 65536 + 5, 100));
}

/* @field lies within @sample. */
static void check_flipped(const struct subject *subject, struct sample *sample,
			  u8 *field, size_t bit)
{
	field[bit / 8] ^= 1 << bit % 8;
	sample->altered = true;
	check_every_way(subject, sample_copy(sample));
	field[bit / 8] ^= 1 << bit % 8;
	sample->altered = false;
}

void test_altered_messages(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;
	struct sample *sample;

	for_each_size(size, adapter->alg.tag_sizes) {
		for (size_t bit = 0; bit < 8 * *size; bit++) {
			sample = sample_new(adapter, random_below(20), bit);
			sample->tag_len = *size;
			adapter->oracle(adapter, sample);
			check_flipped(subject, sample, sample->tag, bit);
			check_every_way(subject, sample);
		}
	}
	for (size_t i = repeats(100); i; i--) {
		size_t len = 1 + random_below(random_below(2) ? 600 : 10000);

		sample = sample_random(adapter, 1 + random_below(300), len);
		check_flipped(subject, sample, sample->ciphertext,
			      random_below(8 * sample->len));
		check_flipped(subject, sample, sample->ciphertext,
			      8 * sample->len - 1);
		check_flipped(subject, sample, sample->ad,
			      random_below(8 * sample->ad_len));
		check_flipped(subject, sample, sample->iv,
			      random_below(8 * sample->iv_len));
		check_flipped(subject, sample, sample->key,
			      random_below(8 * sample->key_len >>
					   adapter->encrypts_then_macs));
		free(sample);
	}
}
