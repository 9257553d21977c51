// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What a request leaves behind, of its key and plaintext: painted-stack.h. */
#include <stdlib.h>

#include "settings.h"
#include "stack.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

#define MAX_STATE_SIZE 4096

struct scenario {
	const struct subject *subject;
	struct plan plan;
	enum direction direction;
	bool altered;
	size_t ad_len, len;
	struct stack_start start;
};

static struct stack_copy stacks[2];
static u8 states[2][MAX_STATE_SIZE];
static struct invocation *running;
static size_t deepest[2]; /* of one call, and of a stream */

static void perform(void)
{
	invocation_perform(running);
}

/* Runs @sample under new secrets. Returns how many bytes of stack that took. */
static size_t run(const struct scenario *scenario, struct sample *sample,
		  struct stack_copy *stack, u8 *state)
{
	const struct adapter *adapter = scenario->subject->adapter;
	size_t depth;

	random_fill(sample->key, sample->key_len);
	random_fill(sample->plaintext, sample->len);
	adapter->oracle(adapter, sample);
	sample->altered = scenario->altered;
	sample->tag[0] ^= scenario->altered;

	running = invocation_prepare(scenario->subject, sample,
				     scenario->direction, &scenario->plan);
	depth = stack_run(scenario->start, perform, stack);
	if (scenario->plan.unfinished)
		invocation_finish(running);
	invocation_verify(running);

	assert_in_range(adapter->state_size, 0, MAX_STATE_SIZE);
	if (scenario->plan.stream)
		memcpy(state, running->request.state, adapter->state_size);
	return depth;
}

static void examine(const struct scenario *scenario)
{
	const struct adapter *adapter = scenario->subject->adapter;
	struct sample *sample =
		sample_new(adapter, scenario->ad_len, scenario->len);
	size_t depth = run(scenario, sample, &stacks[0], states[0]);
	bool stream = scenario->plan.stream;

	run(scenario, sample, &stacks[1], states[1]);
	free(sample);
	assert_no_secret_on_stack("the request", stacks);
	if (stream) {
		assert_no_secret(&(struct residue){
			.name = "the finished stream",
			.memory = { states[0], states[1], adapter->state_size },
		});
		/* A driver keeps its stream on the stack. */
		depth += adapter->state_size;
	}

	assert_depth("the request", depth, STACK_LIMIT);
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
