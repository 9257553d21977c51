// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <ucontext.h>

#include "arena.h"
#include "harness.h"
#include "random.h"
#include "stack.h"
#include "test.h"

static unsigned long *stack;
static void (*running)(void);
static const void *entry_frame;

struct stack_start random_stack_start(void)
{
	struct stack_start start;

	start.offset = 16 * random_below(MAX_MISALIGNMENT / 16);
	start.least_aligned = random_below(2);
	return start;
}

static void enter(void)
{
	entry_frame = __builtin_frame_address(0);
	running();
}

static void enter_least_aligned(void)
{
	harness_call_least_aligned(enter);
}

/*
 * Every run starts from the same registers, since a callee saves its caller's
 * on the stack.
 */
size_t stack_run(struct stack_start start, void (*function)(void),
		 struct stack_copy *copy)
{
	static ucontext_t initial, context, caller;
	static struct arena arena;

	if (!stack) {
		assert_int_equal(getcontext(&initial), 0);
		initial.uc_link = &caller;
		stack = (unsigned long *)arena_place(&arena, STACK_SIZE,
						     AFTER_GUARD_PAGE, 0);
	}
	paint_stack(stack, STACK_SIZE);
	copy->len = STACK_SIZE - start.offset;
	context = initial;
	context.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = copy->len };
	running = function;
	makecontext(&context, start.least_aligned ? enter_least_aligned : enter,
		    0);
	assert_int_equal(swapcontext(&caller, &context), 0);
	memcpy(copy->words, stack, copy->len);
	return stack_used_below(entry_frame);
}

size_t stack_used_below(const void *top)
{
	assert_in_range((uintptr_t)top - (uintptr_t)stack, 0, STACK_SIZE);
	return stack_depth(stack, top - (void *)stack);
}

static void assert_no_fault(const char *fault)
{
	if (fault)
		fail_msg("%s", fault);
}

void assert_depth(const char *name, size_t depth, size_t limit)
{
	assert_no_fault(depth_fault(name, depth, limit));
}

void assert_no_secret(const struct residue *residue)
{
	assert_no_fault(residue_fault(residue));
}

void assert_no_secret_on_stack(const char *name,
			       const struct stack_copy copies[2])
{
	assert_no_secret(&(struct residue){
		.name = name,
		.memory = { copies[0].words, copies[1].words, copies[0].len },
		.is_stack = true,
	});
}
