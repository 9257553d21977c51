// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Usage: PROTOCOL-tests [--effort=long] [PATTERN] */
#include <stdlib.h>

#include "examples.h"
#include "test.h"

extern const struct listed_test __start_tests[], __stop_tests[];

unsigned int effort = 1;

void report_unmet(const char *file, int line, const char *condition)
{
	print_error("%s:%d: expected %s\n", file, line, condition);
}

TEST(examples)
{
	assert_int_equal(EXAMPLES(), 0);
}

static int set_up(void **state)
{
	const struct listed_test *test = *state;

	random_seed(1, test->name);
	harness_rng_is_seeded = true;
	harness_allocations_until_failure = -1;
	harness_live_allocations = 0;
	return 0;
}

static int tear_down(void **state)
{
	assert_int_equal(harness_live_allocations, 0);
	return 0;
}

int main(int argc, char **argv)
{
	size_t count = __stop_tests - __start_tests;
	struct CMUnitTest plan[count];
	int failed;

	for (int i = 1; i < argc; i++)
		if (!strcmp(argv[i], "--effort=long"))
			effort = 10;
		else if (strcmp(argv[i], "--effort=normal"))
			cmocka_set_test_filter(argv[i]);

	for (size_t i = 0; i < count; i++)
		plan[i] = (struct CMUnitTest){ __start_tests[i].name,
					       __start_tests[i].run, set_up,
					       tear_down,
					       (void *)&__start_tests[i] };

	failed = run_as_tap("best", plan, count);
	harness_use_tiers("generic");
	failed += run_as_tap("generic", plan, count);
	return !!failed;
}
