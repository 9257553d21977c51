/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What a stand-in does with its operands and its result. */
#ifndef WEFT_PROOF_OPERANDS_H
#define WEFT_PROOF_OPERANDS_H

#include "invariants.h"

#define separate(a, b) apart(a, sizeof(*(a)), b, sizeof(*(b)))
#define same_or_separate(a, b) ((a) == (b) || separate(a, b))

#define is_input(a, r) (readable(a, sizeof(*(a))) && separate(a, r))

#define any_value(a) true

/*
 * These are macros, so that a failure names the core. To copy an operand first
 * spares a check of the pointer for each limb.
 */
#define require_that(a, bound)                                   \
	({                                                       \
		typeof(*(a)) _operand = *(a);                    \
		__CPROVER_bool _in_bounds = bound(&_operand);    \
                                                                 \
		__CPROVER_assert(_in_bounds, #bound "(" #a ")"); \
		assume(_in_bounds);                              \
	})

#define result(r, bound)                                 \
	({                                               \
		require(tier == curve_tier);             \
		*(r) = any_that_is(bound, typeof(*(r))); \
	})

#endif /* WEFT_PROOF_OPERANDS_H */
