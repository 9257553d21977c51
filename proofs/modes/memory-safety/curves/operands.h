/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What a stand-in does with its operands and its result. */
#ifndef WEFT_PROOF_OPERANDS_H
#define WEFT_PROOF_OPERANDS_H

#include "invariants.h"

/* The names of stand-ins, from names that may be macros. */
#define PREFIXED(prefix, name) prefix##name
#define STUB(core) PREFIXED(core_, core)
#define LEMMA(function) PREFIXED(lemma_, function)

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

/* @p is at one of the first @count things of its size in @table. */
#define is_one_of(count, table, p, size)                                  \
	(__CPROVER_same_object(p, table) && offset_of(p) % (size) == 0 && \
	 offset_of(p) / (size) < (count))

#define is_row_of(rows, table, p) is_one_of(rows, table, p, sizeof(*(table)))

#define operand(a, bound)                        \
	({                                       \
		require(same_or_separate(r, a)); \
		require_that(a, bound);          \
	})

#define UNARY(core, type, from, to)                                   \
	void STUB(core)(enum weft_tier tier, type * r, const type *a) \
	{                                                             \
		operand(a, from);                                     \
		result(r, to);                                        \
	}

#define BINARY(core, type, from, to)                                  \
	void STUB(core)(enum weft_tier tier, type * r, const type *a, \
			const type *b)                                \
	{                                                             \
		operand(a, from);                                     \
		operand(b, from);                                     \
		result(r, to);                                        \
	}

#endif /* WEFT_PROOF_OPERANDS_H */
