// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Every tier sets up the same key, byte for byte, wherever it lies and whether
 * or not SIMD is refused. A request may therefore run in any tier.
 */
#include <stdlib.h>

#include "settings.h"
#include "tests.h"
#include "trial.h"

static void check_against(const struct subject *subject,
			  const struct sample *sample, enum weft_tier other)
{
	struct plan plan = random_layout();

	plan.foreign_key = true;
	plan.key_tier = other;
	check(subject, sample, &plan);

	/* No set-up asks for SIMD more than twice. */
	plan.key_setup = true;
	for (plan.refusals = 0; plan.refusals < 4; plan.refusals++) {
		struct trial *trial =
			trial_prepare(subject, sample, FORWARD, &plan);

		trial_perform(trial);
		trial_verify(trial);
	}
}

void test_key_setup(const struct subject *subject)
{
	const struct algorithm *algorithm = subject->algorithm;
	enum weft_tier other;

	for (size_t i = repeats(100); i; i--) {
		for_each_size(size, algorithm->key_sizes) {
			struct sample *sample =
				sample_new(algorithm, 0, random_below(600));

			sample->key_len = *size;
			algorithm->oracle(algorithm, sample);
			for_each_tier(other)
				if (harness_runs(algorithm->family, other))
					check_against(subject, sample, other);
			free(sample);
		}
	}
}
