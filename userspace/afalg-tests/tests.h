/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The lists of tests. Each ends with an empty row. */
#ifndef AFALG_TESTS_H
#define AFALG_TESTS_H

#include "exchange.h"

/* Sets of enum algorithm_type. */
enum types {
	SKCIPHER = 1 << TYPE_CIPHER | 1 << TYPE_SKCIPHER,
	HASH = 1 << TYPE_HASH,
	AEAD = 1 << TYPE_AEAD,
	CIPHERS = SKCIPHER | AEAD,
	ALL_TYPES = SKCIPHER | HASH | AEAD,
};

struct driver_test {
	const char *name;
	enum types types; /* it runs on each driver of these types */
	CMUnitTestFunction run; /* its state is a struct transform */
	const char *only_for; /* an algorithm, if not for all */
};

extern const struct driver_test syscall_tests[];
extern const struct driver_test uring_tests[];
extern const struct driver_test bad_input_tests[];

#endif
