// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "context.h"

/* may_use_simd() is false while interrupts are masked. */
int call_without_simd(struct subject *subject, struct test_request *req)
{
	return call_with_irqs_off(subject, req);
}
