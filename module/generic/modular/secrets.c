// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "modular/secrets.h"

noinline bool weft_reveal(bool verdict)
{
	return verdict;
}

/* One frame may not be so large, so two are wiped, which overlap. */
#define FRAME_BYTES (WEFT_P384_STACK / 2 + 64)

static noinline void wipe_frame(void)
{
	u8 frame[FRAME_BYTES] __no_auto_init;

	memzero_explicit(frame, sizeof(frame));
}

#define DEFINE_LOWER_WIPE(name, bytes)                        \
	static noinline void name(void)                       \
	{                                                     \
		u8 upper[(bytes)-FRAME_BYTES] __no_auto_init; \
                                                              \
		wipe_frame();                                 \
		barrier_data(upper);                          \
	}

DEFINE_LOWER_WIPE(wipe_end_of_agreement, WEFT_AGREEMENT_STACK)
DEFINE_LOWER_WIPE(wipe_end_of_signing, WEFT_SIGNING_STACK)
DEFINE_LOWER_WIPE(wipe_end_of_p384, WEFT_P384_STACK)

void weft_wipe_curve_stack(enum weft_curve_stack bytes)
{
	if (bytes == WEFT_AGREEMENT_STACK)
		wipe_end_of_agreement();
	else if (bytes == WEFT_SIGNING_STACK)
		wipe_end_of_signing();
	else
		wipe_end_of_p384();
	wipe_frame();
}
