// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * What a request leaves behind. It runs twice on a painted stack of its own,
 * with another key and plaintext but all else the same, addresses included. A
 * byte that then differs depends on a secret, in whatever form. The paint
 * also shows how deep the request went.
 */
#include <stdlib.h>
#include <ucontext.h>

#include "settings.h"
#include "test.h"
#include "tests.h"
#include "trial.h"

#define STACK_SIZE 8192
#define STACK_LIMIT 3072
#define MAX_STATE_SIZE 4096

struct scenario {
	const struct subject *subject;
	struct plan plan;
	enum direction direction;
	bool altered;
	size_t ad_len, len;
	/*
	 * Cores realign the stack, so how deep they reach depends on where it
	 * starts.
	 */
	size_t stack_offset;
	bool least_aligned;
};

struct residue {
	u8 stack[STACK_SIZE];
	u8 state[MAX_STATE_SIZE];
};

static struct residue residues[2];
static struct trial *running;
static u8 *entry_frame;
static size_t deepest[2]; /* of one call, and of a stream */

static void perform(void)
{
	entry_frame = __builtin_frame_address(0);
	trial_perform(running);
}

static void perform_least_aligned(void)
{
	harness_call_least_aligned(perform);
}

/*
 * Every run starts from the same registers, since a callee saves its caller's
 * on the stack.
 */
static void run_on_stack(u8 *stack, size_t size, void (*function)(void))
{
	static ucontext_t initial, context, caller;

	if (!initial.uc_link) {
		assert_int_equal(getcontext(&initial), 0);
		initial.uc_link = &caller;
	}
	context = initial;
	context.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = size };
	makecontext(&context, function, 0);
	assert_int_equal(swapcontext(&caller, &context), 0);
}

/* Runs @sample under new secrets. Returns how many bytes of stack that took. */
static size_t run(const struct scenario *scenario, struct sample *sample,
		  struct residue *residue)
{
	const struct algorithm *algorithm = scenario->subject->algorithm;
	static struct arena arena;
	u8 *stack = arena_place(&arena, STACK_SIZE, AFTER_GUARD_PAGE, 0);
	size_t untouched = 0;

	random_fill(sample->key, sample->key_len);
	random_fill(sample->plaintext, sample->len);
	algorithm->oracle(algorithm, sample);
	sample->altered = scenario->altered;
	sample->tag[0] ^= scenario->altered;

	running = trial_prepare(scenario->subject, sample, scenario->direction,
				&scenario->plan);
	run_on_stack(stack, STACK_SIZE - scenario->stack_offset,
		     scenario->least_aligned ? perform_least_aligned : perform);
	if (scenario->plan.unfinished)
		trial_finish(running);
	trial_verify(running);

	memcpy(residue->stack, stack, STACK_SIZE);
	assert_in_range(algorithm->state_size, 0, MAX_STATE_SIZE);
	if (scenario->plan.stream)
		memcpy(residue->state, running->request.state,
		       algorithm->state_size);

	while (all_bytes_are(stack + untouched, 64, PAINT))
		untouched += 64;
	while (stack[untouched] == PAINT)
		untouched++;
	return entry_frame - (stack + untouched);
}

/* Offsets in the message count from @origin. */
static void assert_same(const char *what, const u8 *a, const u8 *b, size_t len,
			ptrdiff_t origin)
{
	ptrdiff_t first = 0, last = len - 1;

	if (!memcmp(a, b, len))
		return;
	while (a[first] == b[first])
		first++;
	while (a[last] == b[last])
		last--;
	fail_msg("%s depends on a secret, at offsets %td to %td", what,
		 first - origin, last - origin);
}

static void examine(const struct scenario *scenario)
{
	const struct algorithm *algorithm = scenario->subject->algorithm;
	struct sample *sample =
		sample_new(algorithm, scenario->ad_len, scenario->len);
	size_t depth = run(scenario, sample, &residues[0]);
	bool stream = scenario->plan.stream;

	run(scenario, sample, &residues[1]);
	free(sample);
	assert_same("the stack below the caller", residues[0].stack,
		    residues[1].stack, STACK_SIZE,
		    STACK_SIZE - scenario->stack_offset);
	if (stream) {
		assert_same("the finished state", residues[0].state,
			    residues[1].state, algorithm->state_size, 0);
		/* A driver keeps its stream on the stack. */
		depth += algorithm->state_size;
	}

	if (depth > STACK_LIMIT)
		fail_msg("the request took %zu bytes of stack", depth);
	deepest[stream] = max(deepest[stream], depth);
}

static void examine_plan(const struct subject *subject, size_t len,
			 struct plan plan)
{
	const struct algorithm *algorithm = subject->algorithm;
	struct scenario scenario = { .subject = subject,
				     .plan = plan,
				     .len = len };

	if (algorithm->takes_ad)
		scenario.ad_len = random_below(random_below(8) ? 40 : 5000);
	scenario.plan.refusals = random_below(3) ? 0 : random_u64();
	scenario.stack_offset = 16 * random_below(MAX_MISALIGNMENT / 16);
	scenario.least_aligned = random_below(2);

	for_each_direction(scenario.direction, algorithm) {
		if (scenario.direction == INVERSE && is_aead(algorithm))
			scenario.altered = !random_below(3);
		examine(&scenario);
	}
}

static void examine_length(const struct subject *subject, size_t len)
{
	struct plan stream = random_stream(len);

	/* A finish would hide what an update left. */
	stream.unfinished = subject->algorithm->separate_calls &&
			    random_below(2);

	examine_plan(subject, len, random_layout());
	if (subject->algorithm->start)
		examine_plan(subject, len, stream);
}

void test_stack_and_state(const struct subject *subject)
{
	size_t step = by_effort(128, 8, 1);

	memset(deepest, 0, sizeof(deepest));
	for (size_t len = 0; len < 3 * WEFT_SECTION_BYTES; len += step) {
		if (len > dense_lengths_to(subject->algorithm) &&
		    random_below(8))
			continue;
		examine_length(subject, len);
		examine_length(subject, len + random_below(step));
	}

	/* On its own, since a request's frames would hide what it left. */
	for (size_t i = repeats(200); subject->algorithm->expand_key && i;
	     i--) {
		struct plan plan = random_layout();

		plan.key_setup = true;
		examine_plan(subject, 0, plan);
	}

	print_message("# %s/%s: %zu bytes of stack in one call",
		      subject->algorithm->name, weft_tier_name(subject->tier),
		      deepest[false]);
	if (deepest[true])
		print_message(", %zu as a stream", deepest[true]);
	print_message("\n");
}
