// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "modular/secrets.h"

noinline bool weft_reveal(bool verdict)
{
	return verdict;
}

/* One frame may not be so large, so two are wiped, with no seam between. */
#define OVERLAP_BYTES 128
#define UPPER_BYTES (WEFT_CURVE_STACK_BYTES / 2 - OVERLAP_BYTES / 2)

static noinline void wipe_frame(void)
{
	u8 frame[UPPER_BYTES + OVERLAP_BYTES] __no_auto_init;

	memzero_explicit(frame, sizeof(frame));
}

static noinline void wipe_lower_frame(void)
{
	u8 upper[UPPER_BYTES] __no_auto_init;

	wipe_frame();
	barrier_data(upper);
}

void weft_wipe_curve_stack(void)
{
	wipe_lower_frame();
	wipe_frame();
}
