// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What every operation of a curve must do, on random inputs. */
#include "call.h"
#include "template/test.h"

static struct call random_call(const struct operation *operation,
			       enum weft_tier tier)
{
	size_t most = random_below(16) ? 300 : MAX_MESSAGE_SIZE;

	return invent_call(operation, tier, 0, random_below(most + 1));
}

void test_random_inputs(const struct subject *subject)
{
	for_each_operation(operation, subject) {
		for (size_t i = rounds(200); i; i--) {
			struct call call =
				random_call(*operation, subject->tier);

			check_call(&call);
			if (!(*operation)->spoil)
				continue;
			(*operation)->spoil(&call);
			check_call(&call);
		}
	}
}

static void check_every_layout(const struct call *call)
{
	struct layout layout = any_layout(call);

	for (size_t i = 0; i <= MAX_INPUTS; i++) {
		layout.alias = i ? 1 << (i - 1) : 0;
		if (layout.alias & ~call->operation->aliases)
			continue;
		for (layout.placement = 0; layout.placement < PLACEMENTS;
		     layout.placement++)
			check_call_in(call, &layout);
	}
}

void test_buffers(const struct subject *subject)
{
	/* Shorter and longer than an output that shares its buffer. */
	static const size_t lengths[] = { 0, 31, 200 };

	for_each_operation(operation, subject) {
		for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
			struct call call = invent_call(
				*operation, subject->tier, 0, lengths[i]);

			check_every_layout(&call);
			if (!(*operation)->spoil)
				continue;
			(*operation)->spoil(&call);
			check_every_layout(&call);
		}
	}
}

/* The inversion is not proved, so no result of it may be taken on trust. */
void test_wrong_inverses(const struct subject *subject)
{
	for_each_operation(operation, subject) {
		struct call call = random_call(*operation, subject->tier);

		check_call(&call);
		assert_int_equal(intercept.inversions,
				 (*operation)->inversions);
		call.err = -EIO;
		while (call.faults.wrong_inverse++ < (*operation)->inversions)
			check_every_layout(&call);
	}
}
