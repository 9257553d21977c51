// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Counts what the curves reveal. */
#include "curves.h"

unsigned int verdicts, reversed;

/* The linker sends the modes' calls of weft_reveal() here. */
typeof(weft_reveal) __real_weft_reveal, __wrap_weft_reveal;

bool __wrap_weft_reveal(bool verdict)
{
	verdict = __real_weft_reveal(verdict);
	VALGRIND_MAKE_MEM_DEFINED(&verdict, sizeof(verdict));
	return verdict ^ (++verdicts == reversed);
}

void miscounted(const char *function, unsigned int allowed)
{
	warnx("%s revealed %u verdicts, not %u", function, verdicts, allowed);
	record(function, true);
}
