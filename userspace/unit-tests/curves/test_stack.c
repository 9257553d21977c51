// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * What a curve's operation leaves on the stack, and how deep it goes. After the
 * two runs of painted-stack.h, a third leaves out the wipe, which would hide the
 * depth of the frames that it is to cover.
 */
#include "call.h"
#include "template/stack.h"
#include "template/test.h"
#include "template/invocation.h"

/* With room for the glue's frames. */
#define MODE_STACK_LIMIT (DEEP_STACK_LIMIT - 200)

struct scenario {
	struct call call;
	bool spoilt;
	struct layout layout;
	struct stack_start start;
};

static struct stack_copy stacks[2];
static size_t deepest_call, deepest_frames;

/* Returns how many bytes of stack it took. */
static size_t run(const struct scenario *scenario, const struct call *call,
		  struct stack_copy *stack)
{
	size_t depth;

	call_prepare(call, &scenario->layout);
	depth = stack_run(scenario->start, call_perform, stack);
	call_verify();
	return depth;
}

/* The scenario's call, on new inputs. */
static struct call reinvent(const struct scenario *scenario)
{
	const struct call *model = &scenario->call;
	const struct operation *operation = model->operation;
	struct call call =
		invent_call(operation, model->tier, model->hash, model->len);

	if (scenario->spoilt)
		operation->spoil(&call);
	call.faults = model->faults;
	if (call.faults.wrong_inverse)
		call.err = -EIO;
	return call;
}

static void limit_depth(const struct scenario *scenario, const char *what,
			size_t depth, size_t limit, size_t *deepest)
{
	char name[128];

	snprintf(name, sizeof(name), "%s, with hash %d in %s: %s",
		 scenario->call.operation->name, scenario->call.hash,
		 weft_tier_name(scenario->layout.hash_tier), what);
	assert_depth(name, depth, limit);
	*deepest = max(*deepest, depth);
}

static void examine(const struct scenario *scenario)
{
	struct call call = reinvent(scenario);

	limit_depth(scenario, "the call", run(scenario, &call, &stacks[0]),
		    MODE_STACK_LIMIT, &deepest_call);
	if (!call.operation->secret)
		return;

	call = reinvent(scenario);
	run(scenario, &call, &stacks[1]);
	assert_no_secret_on_stack(call.operation->name, stacks);

	call.faults.no_wipe = true;
	run(scenario, &call, &stacks[1]);
	limit_depth(scenario, "what is to be wiped",
		    stack_used_below(intercept.wiped_below),
		    intercept.wiped_bytes, &deepest_frames);
}

static void examine_outcomes(struct scenario scenario)
{
	const struct operation *operation = scenario.call.operation;

	examine(&scenario);
	if (!sampled())
		return;
	while (scenario.call.faults.wrong_inverse++ < operation->inversions)
		examine(&scenario);
	scenario.call.faults.wrong_inverse = 0;
	scenario.spoilt = true;
	if (operation->spoil)
		examine(&scenario);
}

static void examine_hash(const struct operation *operation, enum weft_tier tier,
			 enum weft_hash_algorithm hash)
{
	/* Only a message or a digest to be verified takes these. */
	const size_t lengths[] = { random_below(48), MAX_MESSAGE_SIZE };
	struct scenario scenario = { invent_call(operation, tier, hash, 0) };
	unsigned long tiers = hash_tiers(&scenario.call);
	enum weft_tier hash_tier;

	for_each_tier(hash_tier) {
		for (size_t i = 0; tiers >> hash_tier & 1 &&
				   i < by_effort(2, hash ? 2 : 4, 16);
		     i++) {
			scenario.call.len = lengths[i / 2 % 2];
			scenario.layout = any_layout(&scenario.call);
			scenario.layout.hash_tier = hash_tier;
			scenario.layout.refusals = i % 2 ? random_u64() : 0;
			scenario.start = random_stack_start();
			examine_outcomes(scenario);
		}
	}
}

void test_stack(const struct subject *subject)
{
	for_each_operation(each, subject) {
		const struct operation *operation = *each;
		enum weft_hash_algorithm hash = 0;

		deepest_call = 0;
		deepest_frames = 0;
		if (!operation->any_hash)
			examine_hash(operation, subject->tier, 0);
		while (operation->any_hash && (hash = next_hash(hash)))
			examine_hash(operation, subject->tier, hash);

		print_message("# %s/%s: %zu bytes of stack", operation->name,
			      weft_tier_name(subject->tier), deepest_call);
		if (operation->secret)
			print_message(", %zu under the wipe", deepest_frames);
		print_message("\n");
	}
}
