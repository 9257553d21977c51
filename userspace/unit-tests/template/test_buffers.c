// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The output does not depend on where the buffers lie, or on how they are cut.
 */
#include <stdlib.h>

#include "settings.h"
#include "tests.h"
#include "invocation.h"

void test_misalignment(const struct subject *subject)
{
	for (size_t i = 0; i < MAX_MISALIGNMENT * MAX_MISALIGNMENT;
	     i += stride()) {
		struct plan plan = {
			.placement = MISALIGNED,
			.src_misalignment = i / MAX_MISALIGNMENT,
			.dst_misalignment = i % MAX_MISALIGNMENT,
		};
		struct sample *sample = sample_random(
			subject->adapter, random_below(40),
			random_below(random_below(4) ?
					     300 :
					     3 * subject->adapter->batch_size +
						     1));

		check(subject, sample, &plan);
		if (plan.dst_misalignment % 8 == 0) {
			plan.in_place = true;
			check(subject, sample, &plan);
		}
		free(sample);
	}
}

static void check_every_cut(const struct subject *subject, size_t ad_len,
			    size_t len)
{
	struct sample *sample = sample_random(subject->adapter, ad_len, len);
	size_t unit = subject->adapter->piece_unit ?: 1;

	for (size_t cut = 0; cut <= len; cut += unit * stride()) {
		struct plan plan = random_layout();

		plan.stream = true;
		plan.first_piece = cut;
		plan.isolate_pieces = true;
		check(subject, sample, &plan);
	}
	free(sample);
}

void test_split_updates(const struct subject *subject)
{
	check_every_cut(subject, 70, 200);
	/*
	 * Two of the widest batches and a tail, so that either side can have a
	 * whole one.
	 */
	check_every_cut(subject, 13, 2 * subject->adapter->batch_size + 77);

	for (size_t i = repeats(500); i; i--) {
		size_t len = random_below(random_below(2) ? 300 : 10000);
		struct sample *sample =
			sample_random(subject->adapter, random_below(100), len);
		struct plan plan = random_stream(len);

		plan.isolate_pieces = random_below(2);
		/* Bytes or blocks one at a time, and empty updates. */
		if (len < 100)
			plan.max_piece = 1;
		check(subject, sample, &plan);
		free(sample);
	}
}
