// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <ucontext.h>

#include "arena.h"
#include "harness.h"
#include "random.h"
#include "stack.h"
#include "test.h"

static struct arena arena;
static void (*running)(void);

struct stack_start random_stack_start(void)
{
	struct stack_start start;

	start.offset = 16 * random_below(MAX_MISALIGNMENT / 16);
	start.least_aligned = random_below(2);
	return start;
}

static void run_least_aligned(void)
{
	harness_call_least_aligned(running);
}

/*
 * Every run starts from the same registers, since a callee saves its caller's
 * on the stack.
 */
void stack_run(struct stack_start start, void (*function)(void),
	       u8 copy[STACK_SIZE])
{
	static ucontext_t initial, context, caller;

	if (!initial.uc_link) {
		assert_int_equal(getcontext(&initial), 0);
		initial.uc_link = &caller;
	}
	context = initial;
	context.uc_stack = (stack_t){
		.ss_sp = arena_place(&arena, STACK_SIZE, AFTER_GUARD_PAGE, 0),
		.ss_size = STACK_SIZE - start.offset,
	};
	running = function;
	makecontext(&context,
		    start.least_aligned ? run_least_aligned : function, 0);
	assert_int_equal(swapcontext(&caller, &context), 0);
	memcpy(copy, arena.buffer, STACK_SIZE);
}

const u8 *stack_deepest(void)
{
	const u8 *byte = arena.buffer;

	while (all_bytes_are(byte, 64, PAINT))
		byte += 64;
	while (*byte == PAINT)
		byte++;
	return byte;
}

void assert_same(const char *what, const u8 *a, const u8 *b, size_t len,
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

void assert_same_stack(struct stack_start start, const u8 *a, const u8 *b)
{
	assert_same("the stack below the caller", a, b, STACK_SIZE,
		    STACK_SIZE - start.offset);
}
