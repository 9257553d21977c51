/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Seeded pseudo-random numbers, the same on every machine. */
#ifndef UNIT_RANDOM_H
#define UNIT_RANDOM_H

#include "platform.h"

/* SplitMix64, on a state of the caller's own. */
static inline u64 random_step(u64 *state)
{
	u64 x = *state += 0x9e3779b97f4a7c15;

	x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
	x = (x ^ x >> 27) * 0x94d049bb133111eb;
	return x ^ x >> 31;
}

/*
 * Each test has its own sequence, so that it fails the same way when run alone.
 */
void random_seed(u64 seed, const char *test_name);
u64 random_u64(void);
size_t random_below(size_t bound);
void random_fill(u8 *bytes, size_t len);

#endif
