// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Runs the protocols' examples on libweft.a, for scripts/tests/library. */
#include <stdio.h>

#include "examples.h"

void report_unmet(const char *file, int line, const char *condition)
{
	printf("%s:%d: expected %s\n", file, line, condition);
}

int main(void)
{
	if (nacl_examples() || hpke_examples() || quic_examples() ||
	    merkle_examples())
		return 1;
	puts("all are right");
	return 0;
}
