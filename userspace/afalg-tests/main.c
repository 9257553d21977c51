// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Runs each test on each Weft driver in /proc/crypto, and prints TAP.
 *
 * Usage: afalg-tests [PATTERN...], as in afalg-tests 'rfc7539-*io_uring'
 */

#include <err.h>
#include <fnmatch.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "catalogue/catalogue.h"
#include "tests.h"

#define HASH_KEY_SIZE 32

static const struct driver_test *const test_lists[] = {
	syscall_tests,
	uring_tests,
	bad_input_tests,
};

static char **patterns; /* none picks every test */
static struct CMUnitTest *plan;
static size_t plan_len;

static void *checked(void *allocation)
{
	if (!allocation)
		errx(EXIT_FAILURE, "out of memory");
	return allocation;
}

static int open_transform(void **state)
{
	struct transform *transform = *state;

	random_restart();
	random_fill(transform->key.bytes, sizeof(transform->key.bytes));
	random_fill(transform->key.mac_key, sizeof(transform->key.mac_key));
	transform->key.size = transform->alg->max_key_len ?
				      HASH_KEY_SIZE :
				      first_size(transform->alg->key_sizes);
	transform->key.tag_size = first_size(transform->alg->tag_sizes);
	transform->fd =
		alg_bind(transform->alg, transform->driver, &transform->key);
	return 0;
}

static int close_transform(void **state)
{
	const struct transform *transform = *state;

	return close(transform->fd);
}

static bool is_picked(const char *name)
{
	for (char **pattern = patterns; *pattern; pattern++)
		if (!fnmatch(*pattern, name, 0))
			return true;
	return !*patterns;
}

static void plan_test(const struct driver_test *test,
		      struct transform *transform)
{
	char name[256];

	snprintf(name, sizeof(name), "%s: %s", transform->driver, test->name);
	if (!(test->types & 1 << transform->alg->type) || !is_picked(name))
		return;
	if (test->only_for && strcmp(test->only_for, transform->alg->name))
		return;

	plan = checked(reallocarray(plan, plan_len + 1, sizeof(*plan)));
	plan[plan_len++] = (struct CMUnitTest){
		.name = checked(strdup(name)),
		.test_func = test->run,
		.setup_func = open_transform,
		.teardown_func = close_transform,
		.initial_state = transform,
	};
}

static void plan_driver(const char *driver)
{
	struct transform *transform = checked(malloc(sizeof(*transform)));

	transform->driver = checked(strdup(driver));
	transform->alg = algorithm_of_driver(driver);
	if (!transform->alg)
		errx(EXIT_FAILURE, "the catalogue has no row for %s", driver);

	for (size_t i = 0; i < ARRAY_SIZE(test_lists); i++)
		for (const struct driver_test *test = test_lists[i]; test->name;
		     test++)
			plan_test(test, transform);
}

static void plan_weft_drivers(void)
{
	char line[256], driver[128] = "", module[128] = "";
	char type[128];
	FILE *file = fopen("/proc/crypto", "r");

	if (!file)
		err(EXIT_FAILURE, "/proc/crypto");

	/* An entry's type comes after the rest. AF_ALG has none for kpp. */
	while (fgets(line, sizeof(line), file)) {
		if (sscanf(line, "driver : %127s", driver) == 1 ||
		    sscanf(line, "module : %127s", module) == 1)
			continue;
		if (sscanf(line, "type : %127s", type) == 1 &&
		    !strcmp(module, "weft") && strcmp(type, "kpp"))
			plan_driver(driver);
	}
	fclose(file);
}

int main(int argc, char **argv)
{
	patterns = argv + (argc > 0);
	if (sodium_init() < 0)
		errx(EXIT_FAILURE, "libsodium does not start");

	plan_weft_drivers();
	if (!plan_len)
		errx(EXIT_FAILURE, "no Weft driver has a test that matches");

	return !!run_as_tap("afalg", plan, plan_len);
}
