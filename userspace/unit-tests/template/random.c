// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "random.h"

static u64 sequence;

void random_seed(u64 seed, const char *test_name)
{
	sequence = seed;
	while (*test_name)
		sequence = random_u64() ^ (u8)*test_name++;
}

u64 random_u64(void)
{
	return random_step(&sequence);
}

size_t random_below(size_t bound)
{
	return random_u64() % bound;
}

void random_fill(u8 *bytes, size_t len)
{
	for (; len >= sizeof(u64); len -= sizeof(u64), bytes += sizeof(u64))
		put_unaligned_le64(random_u64(), bytes);
	while (len--)
		*bytes++ = random_u64();
}
