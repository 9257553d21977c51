/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What every proof has to work with.
 *
 * A stand-in for a function requires what that function asks of its callers, and
 * then forgets all that it may write, or more. One named lemma_NAME() takes the
 * place of NAME() in every proof of its folder but NAME's own, which shows that
 * it may.
 */
#ifndef WEFT_PROOF_MODEL_H
#define WEFT_PROOF_MODEL_H

/* CBMC's own model of it copies arrays, which is slow. */
#define __builtin_memcpy copy_word
void copy_word(void *to, const void *from, __SIZE_TYPE__ len);

#include "dispatch/tier.h"

#define OR_EQUALS(tier, name, bytes, which) || (which) == WEFT_TIER_##tier
#define generic_or_in(set, tier) \
	((tier) == WEFT_TIER_generic set(OR_EQUALS, tier))

/* One stand-in serves all tiers, which spares the solver a copy for each. */
#undef DECLARE_CORE_IN
#define DECLARE_CORE_IN(set, core, ...) \
	set(TIER_PROTOTYPE, core, __VA_ARGS__) STAND_IN(core, __VA_ARGS__)
#define STAND_IN(core, ...) void core_##core(enum weft_tier tier, __VA_ARGS__);

#undef call_core_in
#define call_core_in(set, tier, otherwise, core, ...)      \
	({                                                 \
		__CPROVER_assert(generic_or_in(set, tier), \
				 #core " has the tier");   \
		core_##core(tier, __VA_ARGS__);            \
	})

/* CBMC skips inline assembly. To forget the value is the careful reading. */
#undef OPTIMIZER_HIDE_VAR
#define OPTIMIZER_HIDE_VAR(variable) ((variable) = any(typeof(variable)))

#include "dispatch/simd.h"

#define assume(condition) __CPROVER_assume(condition)

/* To assume it afterwards keeps a failure from causing others. */
#define require(condition)                            \
	({                                            \
		__CPROVER_bool _holds = (condition);  \
                                                      \
		__CPROVER_assert(_holds, #condition); \
		assume(_holds);                       \
	})

/* To CBMC, a variable that was never written has every value. */
#define any(type)          \
	({                 \
		type _any; \
		_any;      \
	})

#define readable(p, len) __CPROVER_r_ok(p, len)
#define writable(p, len) __CPROVER_w_ok(p, len)
#define offset_of(p) ((size_t)__CPROVER_POINTER_OFFSET(p))

#define apart(a, a_len, b, b_len)                  \
	(!__CPROVER_same_object(a, b) ||           \
	 offset_of(a) + (a_len) <= offset_of(b) || \
	 offset_of(b) + (b_len) <= offset_of(a))

#define may_read(p, len) (!(len) || readable(p, len))

/* The words of loop-contract.h. */
#define writes(...) __CPROVER_assigns(__VA_ARGS__)
#define all_of __CPROVER_object_whole
#define decreases(...) __CPROVER_decreases(__VA_ARGS__)
#define invariant(condition) __CPROVER_loop_invariant(condition)
#define at_entry __CPROVER_loop_entry

/* Messages and associated data are shorter than this. */
#define LENGTH_LIMIT (1ULL << 48)

/* Static variables start with any value. Each folder has one of these. */
void set_up(void);

/*
 * A proof calls @function with all arguments that its header allows, or with
 * some of them if it is one of several named FUNCTION__CASE. The last line must
 * fail, or the assumptions have left nothing to check.
 */
#define PROOF(function) PROOF_NAMED(function)
#define PROOF_NAMED(function)                                    \
	static void call_##function(void);                       \
	void prove_##function(void)                              \
	{                                                        \
		set_up();                                        \
		call_##function();                               \
		__CPROVER_assert(!MUST_RETURN, "never returns"); \
	}                                                        \
	static void call_##function(void)

/* An object of just @len bytes, with any contents. */
u8 *any_bytes(size_t len);
size_t any_length(void);
void forget(void *bytes, size_t len);

#define any_tier_in(set)                                    \
	({                                                  \
		enum weft_tier _tier = any(enum weft_tier); \
                                                            \
		assume(generic_or_in(set, _tier));          \
		_tier;                                      \
	})

#endif /* WEFT_PROOF_MODEL_H */
