// SPDX-License-Identifier: GPL-2.0 OR MIT
#define MODE(step) weft_sha512_##step
#define takes sha512_takes
#define hash_state struct weft_sha512_state
#define HAS_HMAC

#include "blockwise.h"

PROOF(weft_sha512_width)
{
	size_t width = weft_sha512_width(any_tier_in(WEFT_SHA512_MANY_TIERS));

	require(is_width(width));
}
