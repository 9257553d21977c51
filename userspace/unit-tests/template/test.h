/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* cmocka, after the headers that it expects its user to include. */
#ifndef UNIT_TEST_H
#define UNIT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
