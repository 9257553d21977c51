// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/gimli.h> */
#include "gimli/gimli.h"

#include "policy/selection.h"
#include "protocol-platform.h"

int weft_gimli(u32 *state, size_t nr_words)
{
	if (nr_words != WEFT_GIMLI_WORDS)
		return -EINVAL;
	weft_gimli_permute(weft_best_tier(GIMLI), state);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_gimli);
