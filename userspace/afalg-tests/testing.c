// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "testing.h"

static unsigned int setting(const char *name)
{
	const char *text = getenv(name);
	char *end;
	long value;

	if (!text)
		return 1;
	value = strtol(text, &end, 10);
	if (*end || value < 1)
		fail_msg("%s must be a positive number", name);
	return value;
}

void random_fill(uint8_t *bytes, size_t len)
{
	/* A call to random() for each byte is most of an emulated test's time. */
	uint64_t lcg = random();

	for (size_t i = 0; i < len; i++) {
		lcg = lcg * 6364136223846793005 + 1;
		bytes[i] = lcg >> 56;
	}
}

size_t random_length(void)
{
	return random_below(64 << random_below(9));
}

unsigned int scaled_rounds(unsigned int base)
{
	return base * setting("WEFT_ROUNDS");
}

void random_restart(void)
{
	srandom(setting("WEFT_SEED"));
}
