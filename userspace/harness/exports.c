// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What the objects of the exported functions expect of the kernel. */
#include <stdlib.h>

#include "exports.h"

bool harness_rng_is_seeded = true;

bool rng_is_initialized(void)
{
	return harness_rng_is_seeded;
}

static unsigned short rng_state[3];

void harness_restart_rng(void)
{
	memset(rng_state, 0, sizeof(rng_state));
}

void get_random_bytes(u8 *bytes, size_t len)
{
	while (len--)
		*bytes++ = nrand48(rng_state) >> 16;
}

int fips_enabled;

/* There is no task: only a request of the crypto API asks whether to yield. */
__weak unsigned long const_pcpu_hot, pcpu_hot;

/* For the objects of a debug kernel. */
void __might_resched(void)
{
}
