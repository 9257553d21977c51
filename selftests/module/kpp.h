/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_TEST_KPP_H
#define WEFT_TEST_KPP_H

#include "context.h"

bool is_kpp_driver(const char *driver);

/* Its requests come from @context, and those to the kernel's from the task. */
int test_kpp_driver(const char *driver, const struct context *context,
		    unsigned int rounds);

#endif
