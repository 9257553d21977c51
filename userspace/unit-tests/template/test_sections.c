// SPDX-License-Identifier: GPL-2.0 OR MIT
/* SIMD sections: refused, in changing tiers, and how much data one covers. */
#include <stdlib.h>

#include "guard.h"
#include "settings.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

void test_simd_refused(const struct subject *subject)
{
	for (size_t i = repeats(150); i; i--) {
		size_t len = random_below(
			random_below(2) ? 1500 : 5 * MAX_SECTION_BYTES);
		size_t ad_len = random_below(
			random_below(8) ? 40 : 2 * MAX_SECTION_BYTES);
		struct sample *sample =
			sample_random(subject->adapter, ad_len, len);
		const u64 patterns[] = { REFUSE_ALWAYS, REFUSE_IN_TURN,
					 REFUSE_IN_TURN << 1, random_u64() };

		for (size_t j = 0; j < ARRAY_SIZE(patterns); j++) {
			struct plan plan = random_below(2) ? random_layout() :
							     random_stream(len);

			plan.refusals = patterns[j];
			check(subject, sample, &plan);
			/*
			 * A refusal must not cost a long request its SIMD for
			 * good.
			 */
			if (!plan.stream && plan.refusals == REFUSE_IN_TURN &&
			    sample->len >= 3 * MAX_SECTION_BYTES)
				assert_int_not_equal(guard.granted, 0);
		}
		free(sample);
	}
}

void test_tier_changes(const struct subject *subject)
{
	for (size_t i = repeats(150); i; i--) {
		size_t len = random_below(
			random_below(8) ? 1500 : 3 * MAX_SECTION_BYTES);
		struct sample *sample = sample_random(subject->adapter, 0, len);
		struct plan plan = random_stream(len);

		plan.changes_tier = true;
		plan.refusals = random_below(2) ? 0 : random_u64();
		check(subject, sample, &plan);
		free(sample);
	}
}

/*
 * What a section covers is measured from outside. Part of an input is inverted
 * for just as long as that section is open: the outcome is wrong if and only if
 * the section reads some of that part. Bisection finds the first and last byte.
 * Blocks that a mode adds of its own, such as XTS's first tweak and GCM's J0
 * and lengths, are no input and so do not count.
 */
static struct {
	const struct subject *subject;
	const struct sample *sample;
	const struct plan *plan;
	enum direction direction;
	unsigned int section; /* counted from 1 */
	u8 *start, *end;
} probe;

enum input {
	ASSOCIATED_DATA,
	PAYLOAD
};

static struct invocation *prepare_probe(void)
{
	return invocation_prepare(probe.subject, probe.sample, probe.direction,
				  probe.plan);
}

static void invert_part(void)
{
	u8 *byte = probe.start, *end = probe.end;

	if (guard.granted != probe.section)
		return;
	for (; end - byte >= 8; byte += 8)
		put_unaligned_le64(~get_unaligned_le64(byte), byte);
	for (; byte < end; byte++)
		*byte = ~*byte;
}

static bool section_reads(enum input input, size_t from, size_t to)
{
	struct invocation *invocation = prepare_probe();
	u8 *bytes = (u8 *)(input == PAYLOAD ? invocation->request.src :
					      invocation->request.ad);

	probe.start = bytes + from;
	probe.end = bytes + to;
	guard.observer = invert_part;
	invocation_perform(invocation);
	return invocation_fault(invocation);
}

static size_t section_span(enum input input, size_t len)
{
	size_t first = 0, end = len;

	if (!len || !section_reads(input, 0, len))
		return 0;
	for (size_t step = 1UL << (63 - __builtin_clzl(len)); step; step /= 2) {
		if (first + step < len &&
		    !section_reads(input, 0, first + step))
			first += step;
		if (step < end && !section_reads(input, end - step, len))
			end -= step;
	}
	return end - first;
}

/* Returns the sum of all sections' spans. */
static size_t check_sections(void)
{
	struct invocation *invocation = prepare_probe();
	unsigned int sections;
	size_t limit = MAX_SECTION_BYTES + probe.subject->adapter->max_tail;
	size_t total = 0;

	invocation_perform(invocation);
	invocation_verify(invocation);
	sections = guard.granted;

	for (probe.section = 1; probe.section <= sections; probe.section++) {
		size_t span =
			section_span(ASSOCIATED_DATA, probe.sample->ad_len) +
			section_span(PAYLOAD, probe.sample->len);

		if (span > limit)
			fail_msg("section %u of %u covers %zu bytes",
				 probe.section, sections, span);
		total += span;
	}
	return total;
}

static void check_section_sizes(const struct subject *subject, size_t ad_len,
				size_t len, struct plan plan)
{
	struct sample *sample = sample_random(subject->adapter, ad_len, len);

	/* A shorter tag is too often right for a wrong input. */
	while (sample->tag_len && sample->tag_len < 4) {
		free(sample);
		sample = sample_random(subject->adapter, ad_len, len);
	}
	plan.in_place = false;
	probe.subject = subject;
	probe.sample = sample;
	probe.plan = &plan;
	for_each_direction(probe.direction, subject->adapter) {
		size_t covered = check_sections();

		/*
		 * Small pieces may go to scalar code; one long message may not.
		 */
		if (!plan.stream && covered < len * 3 / 4)
			fail_msg("sections cover only %zu bytes", covered);
	}
	free(sample);
}

void test_section_size(const struct subject *subject)
{
	check_section_sizes(subject, 0, MAX_SECTION_BYTES + 1, random_layout());
	check_section_sizes(subject, 13, MAX_SECTION_BYTES, random_layout());
	for (size_t i = by_effort(1, 6, 200); i; i--) {
		size_t len =
			MAX_SECTION_BYTES + random_below(2 * MAX_SECTION_BYTES);
		size_t ad_len =
			random_below(i % 2 ? 200 : 3 * MAX_SECTION_BYTES);

		check_section_sizes(subject, ad_len, len, random_layout());
		if (subject->adapter->start)
			check_section_sizes(subject, ad_len, len,
					    random_stream(len));
	}
}
