// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <asm/fpu/api.h>

#include "context.h"

/* Sections do not nest. A softirq that interrupts one finds the same state. */
int call_without_simd(struct subject *subject, struct test_request *req)
{
	int result;

	kernel_fpu_begin();
	result = subject->call(subject, req);
	kernel_fpu_end();
	return result;
}
