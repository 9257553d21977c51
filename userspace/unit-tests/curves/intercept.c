// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "intercept.h"
#include "modular/secrets.h"

INTERCEPTED(weft_wipe_curve_stack);

struct intercept intercept;

void WRAPPED(weft_wipe_curve_stack)(enum weft_curve_stack bytes)
{
	intercept.wipes++;
	intercept.wiped_bytes = bytes;
	intercept.wiped_below = __builtin_dwarf_cfa();
	if (!intercept.faults.no_wipe)
		REAL(weft_wipe_curve_stack)(bytes);
}
