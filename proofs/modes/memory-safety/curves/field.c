// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(FIELD(invert))
{
	number a = any_under(&CURVE(prime)), r;

	FIELD(invert)(curve_tier, either(&r, &a), &a);
}

PROOF(FIELD(root))
{
	number a = any_under(&CURVE(prime)), r;

	FIELD(root)(curve_tier, either(&r, &a), &a);
}
