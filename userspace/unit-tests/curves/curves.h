/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the curves' adapters share. Each lists its own tests. */
#ifndef UNIT_CURVES_H
#define UNIT_CURVES_H

#include "template/adapter.h"
#include "template/settings.h"

#define OWN_TEST(test, ...)                                    \
	{                                                      \
		.name = #test, .run = test_##test, __VA_ARGS__ \
	}

/* The curves are this much slower under an emulator or a sanitizer. */
#define SLOWDOWN (EMULATED || INSTRUMENTED ? 8 : 1)

/* How often to repeat what a normal, native run does @normal times. */
static inline size_t rounds(size_t normal)
{
	return DIV_ROUND_UP(repeats(normal), SLOWDOWN);
}

/* Whether to take a case of a range that such a run covers completely. */
static inline bool sampled(void)
{
	return random_below(16 * SLOWDOWN) < by_effort(1, 16, 16 * SLOWDOWN);
}

#endif
