// SPDX-License-Identifier: GPL-2.0 OR MIT
#define MODE(step) weft_sha256_##step
#define takes sha256_takes
#define hash_state struct weft_sha256_state
#define HAS_HMAC

#include "blockwise.h"

PROOF(weft_sha256_width)
{
	size_t width = weft_sha256_width(any_tier_in(WEFT_SHA256_MANY_TIERS));

	require(is_width(width));
}
