// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "modular/secrets.h"

PROOF(weft_reveal)
{
	weft_reveal(any(int));
}

PROOF(weft_wipe_curve_stack)
{
	weft_wipe_curve_stack(any(int));
}
