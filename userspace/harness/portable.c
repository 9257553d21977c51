// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Any other machine. Its objects are not Kbuild's, and expect nothing. */
#include "harness.h"

void harness_call_least_aligned(void (*function)(void))
{
	function();
}
