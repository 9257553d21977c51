// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Lengths that wrap the address space, and keys and contexts that are not set. */
#include "scene.h"
#include "tests.h"

static struct scene bad, before;

static void start_from(const struct scene *good)
{
	copy_scene(&bad, good);
	link_scene(&bad);
}

static void expect_nothing_written(const char *fault)
{
	enum slot wrong = first_difference(&bad, &before, OUT);

	if (wrong < NR_SLOTS)
		fail_scene(&bad, "%s, but %s was written", fault,
			   slot_names[wrong]);
}

static void expect_wrap_refused(const struct scene *good, enum slot slot,
				unsigned long address, size_t len)
{
	struct buffer real;
	int result;

	start_from(good);
	copy_scene(&before, &bad);
	real = bad.call.args[slot];
	bad.call.args[slot] =
		(struct buffer){ address ? (void *)address : real.bytes, len };
	if (bad.row->link)
		bad.row->link(&bad.call);

	result = run_scene(&bad);
	if (result != -EINVAL)
		fail_scene(good, "%s wraps with %#zx bytes, and gives %d",
			   slot_names[slot], len, result);
	bad.call.args[slot] = real;
	expect_nothing_written("a length wraps");
}

static bool is_in_a_list(const struct scene *scene, enum slot slot)
{
	return (slot == DST && flags_of(scene, DST_LIST)) ||
	       (slot == SRC && flags_of(scene, SRC_LIST));
}

static void try_wrapping_lengths(const struct scene *good)
{
	for (enum slot slot = 0; slot < NR_SLOTS; slot++) {
		unsigned long address = (unsigned long)bad.memory[slot];
		unsigned int flags = flags_of(good, slot);
		size_t len = good->call.args[slot].len;

		if (flags & SIZED) {
			expect_wrap_refused(good, slot, 0, SIZE_MAX);
			expect_wrap_refused(good, slot, 0, 1 - address);
		}
		/* A kernel's addresses are high, so a length within limits can too. */
		if (flags & (SIZED | GROWS) && len > 1 &&
		    !is_in_a_list(good, slot))
			expect_wrap_refused(good, slot, 1 - len, len);
	}
}

void test_wrapping_lengths(const struct row *row)
{
	try_each_scene(row, try_wrapping_lengths);
}

static void expect_state_refused(const char *fault)
{
	int result;

	copy_scene(&before, &bad);
	result = run_scene(&bad);
	if (result != -EINVAL && result != -ENOKEY)
		fail_scene(&bad, "%s, and gives %d", fault, result);
	expect_nothing_written(fault);
}

static void try_unset_states(const struct scene *good)
{
	/* Zeroes, and what the kernel puts in memory that is not in use. */
	static const u8 fillings[] = { 0, 0x5a, 0x6b, 0xaa, 0xcc, 0xfe, 0xff };
	struct call *c = &bad.call;

	for (size_t i = 0; i < ARRAY_SIZE(fillings); i++) {
		start_from(good);
		memset(PTR(STATE), fillings[i], LEN(STATE));
		expect_state_refused("STATE was never set");
	}
	if (good->row->finish) {
		start_from(good);
		good->row->finish(c);
		expect_state_refused("STATE is finished");
	}
}

/* A set-up that fails writes nothing, so what was not set stays so. */
static void try_failed_set_ups(const struct scene *good)
{
	for (enum slot slot = 0; slot < NR_SLOTS; slot++)
		if (flags_of(good, slot) == IN)
			expect_wrap_refused(good, slot, 0, SIZE_MAX);
}

void test_unset_states(const struct row *row)
{
	if (row->args[STATE].flags & IN)
		try_each_scene(row, try_unset_states);
	else if (row->args[STATE].flags)
		try_each_scene(row, try_failed_set_ups);
}
