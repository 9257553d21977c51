// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Usage: der-tests [--effort=long] [--seed=NUMBER] */
#include "fuzz.h"
#include "judge.h"

static unsigned long long seed = 1;
static unsigned long rounds = 30000;

/* Each side of the sign bit. */
static const u8 first_bytes[] = { 0, 1, 0x7f, 0x80, 0xff };

static void every_width_of_each_number(void **state)
{
	u8 signature[MAX_SIGNATURE_SIZE];

	for_each_signature_len(len) {
		size_t size = len / 2;

		for (size_t at = 0; at < len; at++) {
			for (size_t i = 0; i < ARRAY_SIZE(first_bytes); i++) {
				random_fill(signature, len);
				memset(signature + at - at % size, 0,
				       at % size);
				signature[at] = first_bytes[i];
				judge_signature(signature, len);
			}
		}
	}
}

static void the_least_and_the_greatest(void **state)
{
	u8 signature[MAX_SIGNATURE_SIZE] = {};

	for_each_signature_len(len)
		assert_int_equal(judge_signature(signature, len).len, 8);
	memset(signature, 0xff, sizeof(signature));
	assert_int_equal(judge_signature(signature, 64).len, 72);
	assert_int_equal(judge_signature(signature, 96).len,
			 WEFT_ECDSA_MAX_DER_SIZE);
}

#define ENCODING(...)                                          \
	{                                                      \
		{ __VA_ARGS__ }, sizeof((u8[]){ __VA_ARGS__ }) \
	}

static void what_x690_forbids(void **state)
{
	static const struct encoding good = ENCODING(0x30, 6, 2, 1, 1, 2, 1, 1);
	static const struct encoding bad[] = {
		{},
		/* Lengths in the long form, and an indefinite one. */
		ENCODING(0x30, 0x81, 6, 2, 1, 1, 2, 1, 1),
		ENCODING(0x30, 7, 2, 0x81, 1, 1, 2, 1, 1),
		ENCODING(0x30, 0x80, 2, 1, 1, 2, 1, 1, 0, 0),
		/* Integers that are padded, negative or empty. */
		ENCODING(0x30, 7, 2, 2, 0, 0x7f, 2, 1, 1),
		ENCODING(0x30, 7, 2, 1, 1, 2, 2, 0, 0),
		ENCODING(0x30, 6, 2, 1, 0x80, 2, 1, 1),
		ENCODING(0x30, 7, 2, 1, 1, 2, 2, 0xff, 0x80),
		ENCODING(0x30, 5, 2, 0, 2, 1, 1),
		ENCODING(0x30, 5, 2, 1, 1, 2, 0),
		/* A byte after the sequence, or in it. One integer, or three. */
		ENCODING(0x30, 6, 2, 1, 1, 2, 1, 1, 0),
		ENCODING(0x30, 7, 2, 1, 1, 2, 1, 1, 0),
		ENCODING(0x30, 3, 2, 1, 1),
		ENCODING(0x30, 9, 2, 1, 1, 2, 1, 1, 2, 1, 1),
		/* A tag in the long form. */
		ENCODING(0x3f, 0x10, 6, 2, 1, 1, 2, 1, 1),
	};

	for_each_signature_len(len) {
		assert_true(judge_encoding(&good, len));
		for (size_t i = 0; i < ARRAY_SIZE(bad); i++)
			assert_false(judge_encoding(&bad[i], len));
	}
}

static void a_number_too_wide_for_p256(void **state)
{
	for (size_t start = 0; start < 96; start += 48) {
		u8 signature[96] = {};
		struct encoding der;

		signature[start + 48 - 33] = 1;
		der = judge_signature(signature, 96);
		assert_false(judge_encoding(&der, 64));
	}
}

static void every_change_of_one_byte(void **state)
{
	u8 signature[MAX_SIGNATURE_SIZE];

	for_each_signature_len(len) {
		struct encoding der, changed;

		random_fill(signature, len);
		signature[0] = 0x80;
		signature[len / 2] = 0x7f;
		der = judge_signature(signature, len);
		for (size_t at = 0; at < der.len; at++) {
			changed = der;
			while (++changed.bytes[at] != der.bytes[at])
				judge_encoding(&changed, len);
			changed.len = at;
			assert_false(judge_encoding(&changed, len));
			changed.bytes[1] = at - 2;
			assert_false(judge_encoding(&changed, len));
		}
	}
}

static void fuzzing(void **state)
{
	fuzz(rounds);
}

static int set_up(void **state)
{
	random_seed(seed, "der");
	return 0;
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup(every_width_of_each_number, set_up),
		cmocka_unit_test_setup(the_least_and_the_greatest, set_up),
		cmocka_unit_test_setup(what_x690_forbids, set_up),
		cmocka_unit_test_setup(a_number_too_wide_for_p256, set_up),
		cmocka_unit_test_setup(every_change_of_one_byte, set_up),
		cmocka_unit_test_setup(fuzzing, set_up),
	};

	for (int i = 1; i < argc; i++) {
		if (!strcmp(argv[i], "--effort=long")) {
			rounds *= 100;
		} else if (strcmp(argv[i], "--effort=normal") &&
			   sscanf(argv[i], "--seed=%llu", &seed) != 1) {
			fprintf(stderr, "unknown option %s\n", argv[i]);
			return 2;
		}
	}
	return !!run_as_tap("der", tests, ARRAY_SIZE(tests));
}
