// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <linux/irqflags.h>
#include <linux/preempt.h>

#include "context.h"

/* Newer kernels refuse SIMD only to a hard interrupt, so this poses as one. */
int call_without_simd(struct subject *subject, struct test_request *req)
{
	int result;

	local_irq_disable();
	__preempt_count_add(HARDIRQ_OFFSET);
	result = subject->call(subject, req);
	__preempt_count_sub(HARDIRQ_OFFSET);
	local_irq_enable();
	return result;
}
