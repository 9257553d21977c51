// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * SIMD refused and granted in turn within one request. A probe answers for
 * Weft's guard, since no context changes its mind as often.
 */

#include <linux/kprobes.h>
#include <linux/sched.h>

#include "random.h"
#include "message.h"

/* In each direction, and in each round. */
#define CHANGES_WANTED 8
#define MAX_MESSAGES 200

static struct {
	struct task_struct *task; /* while it is in a request */
	unsigned int asked; /* in this request */
	bool refused; /* the last time */
	unsigned int to_scalar, to_simd;
} guard;

static bool refuse(void)
{
	return false;
}

static int before_guard(struct kprobe *probe, struct pt_regs *regs)
{
	bool refused;

	if (current != guard.task)
		return 0;

	/* Mostly the opposite of last time. */
	refused = guard.refused ^ !!random_below(4);
	if (guard.asked++) {
		guard.to_scalar += refused && !guard.refused;
		guard.to_simd += !refused && guard.refused;
	}
	guard.refused = refused;
	if (refused)
		instruction_pointer_set(regs, (unsigned long)refuse);
	return refused;
}

/* Without this the probe may be optimised, and then cannot redirect. */
static void after_guard(struct kprobe *probe, struct pt_regs *regs,
			unsigned long flags)
{
}

static struct kprobe probe = {
	.symbol_name = "weft:weft_simd_begin",
	.pre_handler = before_guard,
	.post_handler = after_guard,
};

static bool is_probing;

static int call_alternating(struct subject *subject, struct test_request *req)
{
	int result;

	guard.asked = 0;
	guard.task = current;
	result = subject->call(subject, req);
	guard.task = NULL;
	return result;
}

static const struct context alternating = { "alternating", call_alternating };

static int alternate(struct rig *rig)
{
	guard.to_scalar = 0;
	guard.to_simd = 0;
	for (unsigned int i = 0; i < MAX_MESSAGES; i++) {
		struct message message =
			random_message(rig, i % 2 ? CUT_RANDOM : CUT_NOWHERE,
				       SZ_4K + random_length(13));
		int err;

		/* A section may end in the associated data too. */
		if (i % 3 == 2)
			message.assoc_len = valid_assoc_len(
				rig->subject.alg, SZ_2K + random_below(SZ_4K));
		err = message_run(rig, message);
		if (err)
			return err;
		if (min(guard.to_scalar, guard.to_simd) >= CHANGES_WANTED)
			return 0;
	}
	pr_err("within a request, SIMD was taken away %u times and given back %u times\n",
	       guard.to_scalar, guard.to_simd);
	return -EIO;
}

int run_alternating(struct rig *rig)
{
	/* It stays in place, since removing it takes a grace period. */
	int err = is_probing ? 0 : register_kprobe(&probe);

	if (err) {
		pr_err("cannot probe %s (%d)\n", probe.symbol_name, err);
		return err;
	}
	is_probing = true;

	rig->context = &alternating;
	for (unsigned int round = 0; !err && round < rig->rounds; round++)
		err = alternate(rig);
	return err;
}

void stop_alternating(void)
{
	if (is_probing)
		unregister_kprobe(&probe);
}
