// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Usage: argument-tests MODULE.SYMVERS [PATTERN] */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests.h"

extern const struct row *const __start_exports[], *const __stop_exports[];

static const char *symvers;

static bool has_row(const char *name)
{
	for (size_t i = 0; i < __stop_exports - __start_exports; i++)
		if (!strcmp(__start_exports[i]->name, name))
			return true;
	return false;
}

static void every_export_has_a_row(void **state)
{
	FILE *file = fopen(symvers, "r");
	size_t count = 0;
	char name[128];

	assert_non_null(file);
	while (fscanf(file, "%*s %127s %*[^\n]", name) == 1) {
		/* These are weft_bench.ko's alone, and only register drivers. */
		if (!strncmp(name, "weft_bench_", strlen("weft_bench_")))
			continue;
		if (!has_row(name))
			fail_msg("%s has no row", name);
		count++;
	}
	fclose(file);
	assert_int_equal(count, __stop_exports - __start_exports);
}

static void test_export(void **state)
{
	const struct row *row = *state;

	random_seed(1, row->name);
	harness_use_tiers(getenv("WEFT_TIERS"));
	test_unset_states(row);
	test_wrapping_lengths(row);
	test_overlaps(row);

	/* Its cores read and write in another order. */
	harness_use_tiers("generic");
	test_overlaps(row);
}

static const struct CMUnitTest other_tests[] = {
	cmocka_unit_test(every_export_has_a_row),
	cmocka_unit_test(short_lists_are_checked_exactly),
	cmocka_unit_test(ascending_lists_are_checked_exactly),
	cmocka_unit_test(long_lists_are_refused_only_for_an_overlap),
	cmocka_unit_test(the_check_of_lists_is_linear),
	cmocka_unit_test(a_link_between_arrays_is_not_overwritten),
	cmocka_unit_test(a_null_tree_is_refused),
	cmocka_unit_test(a_buffer_in_the_tree_is_refused),
	cmocka_unit_test(gmac_is_gcm_of_the_joined_pieces),
	cmocka_unit_test(ccm_takes_no_hidden_header),
};

int main(int argc, char **argv)
{
	size_t rows = __stop_exports - __start_exports;
	size_t count = ARRAY_SIZE(other_tests);
	struct CMUnitTest plan[count + rows];

	if (argc < 2)
		errx(EXIT_FAILURE, "which Module.symvers?");
	symvers = argv[1];
	if (argc > 2)
		cmocka_set_test_filter(argv[2]);

	memcpy(plan, other_tests, sizeof(other_tests));
	for (size_t i = 0; i < rows; i++)
		if (__start_exports[i]->call)
			plan[count++] = (struct CMUnitTest){
				.name = __start_exports[i]->name,
				.test_func = test_export,
				.initial_state = (void *)__start_exports[i],
			};

	return !!run_as_tap("arguments", plan, count);
}
