// SPDX-License-Identifier: GPL-2.0 OR MIT
#define _GNU_SOURCE
#include <err.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "settings.h"
#include "suite.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

/* Instrumented frames are not the module's. */
#define OWN_FRAMES (!INSTRUMENTED)

struct test {
	const char *name;
	void (*run)(const struct subject *subject);
	bool applies;
	enum effort effort;
};

struct test_case {
	char name[96];
	struct subject subject;
	void (*run)(const struct subject *subject);
	enum effort effort;
	bool passed;
};

static struct test_case *cases;
static size_t nr_cases, nr_passed;

static void add_case(const struct subject *subject, const struct test *test,
		     const char *pattern)
{
	struct test_case new = { .subject = *subject,
				 .run = test->run,
				 .effort = test->effort };

	snprintf(new.name, sizeof(new.name), "%s/%s/%s", subject->adapter->name,
		 weft_tier_name(subject->tier), test->name);
	if (!test->applies || fnmatch(pattern, new.name, FNM_EXTMATCH))
		return;
	cases = reallocarray(cases, nr_cases + 1, sizeof(*cases));
	if (!cases)
		err(EXIT_FAILURE, "cannot list the cases");
	cases[nr_cases++] = new;
}

/* A normal run leaves a huge message to the family's last tier that runs. */
static bool takes_huge_message(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;

	if (!settings.huge || !adapter->check_huge_message)
		return false;
	return settings.effort == EFFORT_LONG ||
	       harness_tiers(adapter->family) >> subject->tier == 1;
}

#define TEST(name, applies, effort)                 \
	{                                           \
#name, test_##name, applies, effort \
	}

static void add_template_tests(const struct adapter *adapter,
			       enum weft_tier tier, const char *pattern)
{
	const struct subject subject = { adapter, tier };
	bool any_length = !adapter->alg.fixed_len;
	bool simd = weft_tier_is_simd(tier);
	bool has_files = adapter->check_vector_files &&
			 (!adapter->files_are_fetched || settings.fetched);
	/* But for its answers, a derived algorithm has a step less effort. */
	enum effort full = settings.effort;
	enum effort effort = full - (adapter->derived && full != EFFORT_SHORT);
	bool thorough = !adapter->derived || full != EFFORT_SHORT;
	const struct test tests[] = {
		TEST(known_answers, adapter->known_answers, full),
		TEST(vector_files, has_files, full),
		TEST(edge_cases, adapter->check_edge_cases, full),
		TEST(every_length, true, full),
		TEST(long_messages, any_length && thorough, effort),
		TEST(huge_message, takes_huge_message(&subject), effort),
		TEST(associated_data, is_aead(adapter), effort),
		TEST(altered_messages, is_aead(adapter), effort),
		TEST(altered_tags, is_aead(adapter), effort),
		TEST(key_setup, adapter->expand_key, effort),
		TEST(misalignment, thorough, effort),
		TEST(split_updates, adapter->start && thorough, effort),
		TEST(simd_refused, simd && thorough, effort),
		TEST(tier_changes, adapter->separate_calls && thorough, effort),
		TEST(section_size,
		     simd && any_length && !adapter->interleaves && thorough,
		     effort),
		TEST(vector_code_guarded, true, effort),
		TEST(stack_and_state, OWN_FRAMES, effort),
	};

	for (size_t i = 0; i < ARRAY_SIZE(tests); i++)
		add_case(&subject, &tests[i], pattern);
}

void suite_add(const struct adapter *adapter, enum weft_tier tier,
	       const char *pattern)
{
	const struct subject subject = { adapter, tier };
	const struct own_test *own = adapter->own_tests;

	if (!own)
		add_template_tests(adapter, tier, pattern);
	for (; own && own->name; own++) {
		struct test test = { own->name, own->run,
				     OWN_FRAMES || !own->measures_stack,
				     settings.effort };

		add_case(&subject, &test, pattern);
	}
}

/* The stack protector and FORTIFY_SOURCE abort, which cmocka does not catch. */
static void on_abort(int number)
{
	fail_msg("aborted");
}

/* ASan calls this before it reports and ends the program. */
void __asan_on_error(void);

void __asan_on_error(void)
{
	invocation_describe();
}

static void run_case(void **state)
{
	struct test_case *test_case = *state;

	settings.effort = test_case->effort;
	random_seed(settings.seed, test_case->name);
	invocation_forget();
	signal(SIGABRT, on_abort);
	test_case->run(&test_case->subject);
	test_case->passed = true;
	nr_passed++;
}

static int explain_failure(void **state)
{
	const struct test_case *test_case = *state;

	signal(SIGABRT, SIG_DFL);
	if (!test_case->passed)
		invocation_describe();
	return 0;
}

bool suite_run(void)
{
	struct CMUnitTest *tests;
	size_t nr_failed;

	if (!nr_cases)
		errx(EXIT_FAILURE, "no case matches");
	tests = calloc(nr_cases, sizeof(*tests));
	if (!tests)
		err(EXIT_FAILURE, "cannot list the cases");
	for (size_t i = 0; i < nr_cases; i++)
		tests[i] =
			(struct CMUnitTest){ .name = cases[i].name,
					     .test_func = run_case,
					     .teardown_func = explain_failure,
					     .initial_state = &cases[i] };

	nr_failed = run_as_tap("unit tests", tests, nr_cases);
	free(tests);

	printf("%zu passed, %zu failed, %zu skipped\n", nr_passed, nr_failed,
	       nr_cases - nr_passed - nr_failed);
	return nr_passed && !nr_failed;
}
