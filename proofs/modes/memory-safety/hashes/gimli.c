// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(weft_gimli_permute)
{
	u32 state[WEFT_GIMLI_WORDS];

	weft_gimli_permute(any_tier_in(WEFT_NARROW_TIERS), state);
	require(no_section_is_open());
}
