/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* cmocka, and the seeded random numbers that every test draws on. */
#ifndef AFALG_TESTING_H
#define AFALG_TESTING_H

#include <stdbool.h>
#include <stdlib.h>

#include "template/test.h"

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

static inline size_t random_below(size_t bound)
{
	return (size_t)random() % bound;
}

void random_fill(uint8_t *bytes, size_t len);

/* Mostly short, where the special cases are, and now and then several pages. */
size_t random_length(void);

/* How many random messages a test tries: WEFT_ROUNDS times @base. */
unsigned int scaled_rounds(unsigned int base);

/* Makes what follows depend on WEFT_SEED alone, whichever tests ran before. */
void random_restart(void);

#endif
