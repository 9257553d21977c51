/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Keys that are set up ahead of the invocations which use them. */
#ifndef UNIT_EXPANDED_KEY_H
#define UNIT_EXPANDED_KEY_H

#include "adapter.h"

/*
 * Returns what @tier makes of the sample's key, with PAINT where it writes
 * nothing. That lasts until the next call. Resets the guard.
 */
const u8 *expanded_key(const struct adapter *adapter, enum weft_tier tier,
		       const struct sample *sample);

#endif
