/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The template: turns algorithms and tiers into cmocka cases, and runs them. */
#ifndef UNIT_SUITE_H
#define UNIT_SUITE_H

#include "adapter.h"

/*
 * Adds each test that applies and whose "algorithm/tier/test" matches the shell
 * @pattern.
 */
void suite_add(const struct adapter *adapter, enum weft_tier tier,
	       const char *pattern);
/* Returns true if some case passed and none failed. */
bool suite_run(void);

#endif
