/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* cmocka, which writes the TAP of every test program in C. */
#ifndef UNIT_TEST_H
#define UNIT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* After the headers that it expects its user to include. */
#include <cmocka.h>

/* Returns how many failed. Each line goes out at once, in case of a crash. */
static inline int run_as_tap(const char *name, const struct CMUnitTest *tests,
			     size_t count)
{
	setlinebuf(stdout);
	cmocka_set_message_output(CM_OUTPUT_TAP);
	/* The public macro takes only an array whose size the compiler knows. */
	return _cmocka_run_group_tests(name, tests, count, NULL, NULL);
}

#endif
