// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <linux/interrupt.h>
#include <linux/string.h>

#include "context.h"

struct softirq_call {
	struct tasklet_struct tasklet;
	struct subject *subject;
	struct test_request *req;
	int result;
};

static int call_in_task(struct subject *subject, struct test_request *req)
{
	return subject->call(subject, req);
}

static void serve_softirq_call(struct tasklet_struct *tasklet)
{
	struct softirq_call *call = from_tasklet(call, tasklet, tasklet);

	if (in_serving_softirq())
		call->result = call->subject->call(call->subject, call->req);
}

static int call_in_softirq(struct subject *subject, struct test_request *req)
{
	struct softirq_call call = {
		.subject = subject,
		.req = req,
		.result = -ECANCELED,
	};

	tasklet_setup(&call.tasklet, serve_softirq_call);

	/* This way it usually runs at once, with no switch to ksoftirqd. */
	local_bh_disable();
	tasklet_schedule(&call.tasklet);
	local_bh_enable();

	/* Waits for a scheduled tasklet to run; it does not cancel it. */
	tasklet_kill(&call.tasklet);
	return call.result;
}

static int call_with_irqs_off(struct subject *subject, struct test_request *req)
{
	int result;

	local_irq_disable();
	result = subject->call(subject, req);
	local_irq_enable();
	return result;
}

static const struct context contexts[] = {
	{ "task", call_in_task },
	{ "softirq", call_in_softirq },
	{ "irqs-off", call_with_irqs_off },
	{ "no-simd", call_without_simd },
};

const struct context *context_find(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(contexts); i++)
		if (!strcmp(contexts[i].name, name))
			return &contexts[i];
	return NULL;
}
