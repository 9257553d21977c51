// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The guard and the wipe around the Gimli core. */
#include "gimli/gimli.h"

#include "dispatch/simd.h"

static __always_inline void permute_generic(u32 state[WEFT_GIMLI_WORDS])
{
	weft_gimli_rounds_generic(state);
	weft_wipe_generic(NULL, 0);
}

void weft_gimli_permute(enum weft_tier tier, u32 state[WEFT_GIMLI_WORDS])
{
	struct weft_simd simd __no_auto_init;

	weft_simd_init(&simd, tier);
	call_core_in(WEFT_NARROW_TIERS,
		     weft_simd_reserve(&simd, WEFT_GIMLI_WORDS * sizeof(u32)),
		     permute_generic(state), gimli_rounds, state);
	weft_simd_close(&simd);
}
