// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * What a request leaves behind. It runs twice on a painted stack of its own,
 * with another key and plaintext but all else the same, addresses included. A
 * byte that then differs depends on a secret, in whatever form. The paint
 * also shows how deep the request went.
 */
#include <stdlib.h>

#include "settings.h"
#include "stack.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

#define STACK_LIMIT 3072
#define MAX_STATE_SIZE 4096

struct scenario {
	const struct subject *subject;
	struct plan plan;
	enum direction direction;
	bool altered;
	size_t ad_len, len;
	struct stack_start start;
};

struct residue {
	u8 stack[STACK_SIZE];
	u8 state[MAX_STATE_SIZE];
};

static struct residue residues[2];
static struct invocation *running;
static u8 *entry_frame;
static size_t deepest[2]; /* of one call, and of a stream */

static void perform(void)
{
	entry_frame = __builtin_frame_address(0);
	invocation_perform(running);
}

/* Runs @sample under new secrets. Returns how many bytes of stack that took. */
static size_t run(const struct scenario *scenario, struct sample *sample,
		  struct residue *residue)
{
	const struct adapter *adapter = scenario->subject->adapter;

	random_fill(sample->key, sample->key_len);
	random_fill(sample->plaintext, sample->len);
	adapter->oracle(adapter, sample);
	sample->altered = scenario->altered;
	sample->tag[0] ^= scenario->altered;

	running = invocation_prepare(scenario->subject, sample,
				     scenario->direction, &scenario->plan);
	stack_run(scenario->start, perform, residue->stack);
	if (scenario->plan.unfinished)
		invocation_finish(running);
	invocation_verify(running);

	assert_in_range(adapter->state_size, 0, MAX_STATE_SIZE);
	if (scenario->plan.stream)
		memcpy(residue->state, running->request.state,
		       adapter->state_size);
	return entry_frame - stack_deepest();
}

static void examine(const struct scenario *scenario)
{
	const struct adapter *adapter = scenario->subject->adapter;
	struct sample *sample =
		sample_new(adapter, scenario->ad_len, scenario->len);
	size_t depth = run(scenario, sample, &residues[0]);
	bool stream = scenario->plan.stream;

	run(scenario, sample, &residues[1]);
	free(sample);
	assert_same_stack(scenario->start, residues[0].stack,
			  residues[1].stack);
	if (stream) {
		assert_same("the finished state", residues[0].state,
			    residues[1].state, adapter->state_size, 0);
		/* A driver keeps its stream on the stack. */
		depth += adapter->state_size;
	}

	if (depth > STACK_LIMIT)
		fail_msg("the request took %zu bytes of stack", depth);
	deepest[stream] = max(deepest[stream], depth);
}

static void examine_plan(const struct subject *subject, size_t len,
			 struct plan plan)
{
	const struct adapter *adapter = subject->adapter;
	struct scenario scenario = { .subject = subject,
				     .plan = plan,
				     .len = len };

	if (is_aead(adapter))
		scenario.ad_len = random_below(random_below(8) ? 40 : 5000);
	scenario.plan.refusals = random_below(3) ? 0 : random_u64();
	scenario.start = random_stack_start();

	for_each_direction(scenario.direction, adapter) {
		if (scenario.direction == INVERSE && is_aead(adapter))
			scenario.altered = !random_below(3);
		examine(&scenario);
	}
}

static void examine_length(const struct subject *subject, size_t len)
{
	struct plan stream = random_stream(len);

	/* A finish would hide what an update left. */
	stream.unfinished = subject->adapter->separate_calls && random_below(2);

	examine_plan(subject, len, random_layout());
	if (subject->adapter->start)
		examine_plan(subject, len, stream);
}

void test_stack_and_state(const struct subject *subject)
{
	size_t step = by_effort(128, 8, 1);

	memset(deepest, 0, sizeof(deepest));
	for (size_t len = 0; len < 3 * WEFT_SECTION_BYTES; len += step) {
		if (len > dense_lengths_to(subject->adapter) && random_below(8))
			continue;
		examine_length(subject, len);
		examine_length(subject, len + random_below(step));
	}

	/* On its own, since a request's frames would hide what it left. */
	for (size_t i = repeats(200); subject->adapter->expand_key && i; i--) {
		struct plan plan = random_layout();

		plan.key_setup = true;
		examine_plan(subject, 0, plan);
	}

	print_message("# %s/%s: %zu bytes of stack in one call",
		      subject->adapter->name, weft_tier_name(subject->tier),
		      deepest[false]);
	if (deepest[true])
		print_message(", %zu as a stream", deepest[true]);
	print_message("\n");
}
