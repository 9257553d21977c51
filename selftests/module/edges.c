// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A subject with each of its buffers against an unmapped page, on a stack of
 * each alignment, and at each stage of its key's life.
 */

#include <linux/bitops.h>
#include <linux/preempt.h>

#include "machine.h"
#include "random.h"
#include "message.h"

#define STACK_OFFSETS (WIDEST_VECTOR / STACK_ALIGNMENT)

static unsigned long stack_offsets_seen;

static noinline int call_from_here(struct subject *subject,
				   struct test_request *req)
{
	stack_offsets_seen |=
		BIT(current_stack_pointer / STACK_ALIGNMENT % STACK_OFFSETS);
	return subject->call(subject, req);
}

/* KASAN would round the gap up. */
static __no_sanitize_address int call_below_gap(struct subject *subject,
						struct test_request *req)
{
	static unsigned int calls;
	u8 *gap = __builtin_alloca(calls++ % STACK_OFFSETS * STACK_ALIGNMENT);
	int result = call_from_here(subject, req);

	barrier_data(gap);
	return result;
}

static const struct context shifting_stack = { "shifting stack",
					       call_below_gap };

static int run_against_fences(struct rig *rig, unsigned int text_len)
{
	static const enum cut_style styles[] = { CUT_NOWHERE, CUT_SHORT,
						 CUT_NOWHERE, CUT_RANDOM };
	struct message message = random_message(
		rig, styles[random_below(ARRAY_SIZE(styles))], text_len);

	message.slack = 0;
	return message_run(rig, message);
}

/* Every length to a vector's, and then up to two sections. */
static int fenced_buffers(struct rig *rig)
{
	bool few = rig->subject.alg->fixed_len || rig->subject.alg->is_slow;
	int err = 0;

	for (unsigned int len = 0; !few && !err && len <= WIDEST_VECTOR; len++)
		err = run_against_fences(rig, len);
	for (unsigned int i = 0; !err && i < 16; i++)
		err = run_against_fences(rig, random_below(SZ_64 << i % 8));
	return err;
}

static struct message short_message(struct rig *rig, bool decrypt)
{
	struct message message = random_message(rig, CUT_NOWHERE, 50);

	message.operation = ENCRYPT;
	if (decrypt && operation_count(rig->subject.alg) > DECRYPT)
		message.operation = DECRYPT;
	return message;
}

static int without_key(struct rig *rig, bool decrypt)
{
	struct message message = short_message(rig, decrypt);

	message.without_key = true;
	return message_run(rig, message);
}

/* It must leave the old key whole, or else the transform with none. */
static int refused_key(struct rig *rig, unsigned int key_len, bool decrypt)
{
	struct script script;
	struct test_request req;
	int err = message_prepare(&script, rig, short_message(rig, decrypt));

	if (err)
		return err;

	random_fill(rig->image, key_len);
	req = script.req;
	req.key = rig->image;
	req.key_len = key_len;
	req.mac_key = script.mac_key;
	if (subject_set_key(&rig->subject, &req) != -EINVAL) {
		pr_err("a key of %u bytes is not refused\n", key_len);
		return -EIO;
	}
	return subject_needs_key(&rig->subject) ? without_key(rig, decrypt) :
						  message_perform(&script, rig);
}

/* Each other message sets a key, over one of any size. These keep theirs. */
static int one_key_for_many(struct rig *rig)
{
	struct script first;
	int err = message_prepare(&first, rig,
				  random_message(rig, CUT_NOWHERE, 0));

	for (unsigned int i = 0; !err && i < 4; i++) {
		struct message message =
			random_message(rig, CUT_RANDOM, random_length(10));

		message.same_key_as = &first;
		err = message_run(rig, message);
	}
	return err;
}

/* Of a transform that is new. export-errors has the exported functions' keys. */
static int life_of_a_key(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	unsigned int valid_len = alg->key_is_optional ?
					 alg->max_key_len :
					 first_size(alg->key_sizes);
	int err = 0;

	if (!rig->subject.ops || !(alg->key_sizes || alg->max_key_len))
		return 0;
	if (!alg->key_is_optional)
		err = without_key(rig, false) ?: without_key(rig, true);

	/* XTS checks for an odd size first. HMAC refuses none. */
	for (unsigned int i = 0; valid_len && !err && i < 4; i++)
		err = refused_key(rig, valid_len + 1 + i / 2, i % 2);
	return err ?: one_key_for_many(rig);
}

int run_edges(struct rig *rig)
{
	int err;

	rig->context = &shifting_stack;
	stack_offsets_seen = 0;

	migrate_disable();
	err = subject_fence(&rig->subject);
	err = err ?: layout_fence(rig->src);
	err = err ?: layout_fence(rig->dst);
	err = err ?: life_of_a_key(rig);
	for (unsigned int round = 0; !err && round < rig->rounds; round++)
		err = fenced_buffers(rig);
	migrate_enable();

	if (err || hweight_long(stack_offsets_seen) == STACK_OFFSETS)
		return err;
	pr_err("the stack took only the offsets %#lx\n", stack_offsets_seen);
	return -EIO;
}
