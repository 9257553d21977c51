/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What surrounds a mode in a proof: its caller's memory, the guard and the
 * cores.
 *
 * Modes that share cores have a folder, which is compiled by itself. It holds
 * MODE.c with the proofs of each, invariants.h, and cores.c. A stand-in there
 * requires the contract within which the real core is verified, and then
 * forgets all that the core may write, or more.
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

/*
 * The nth loop with braces in MODE.c gets the contract LOOP_MODE_n, between
 * its condition and its body, which sees the local variables there. CBMC checks
 * that each invariant holds, and that a loop writes only what it lists.
 */
#define invariant __CPROVER_loop_invariant
#define at_entry __CPROVER_loop_entry

/* Messages and associated data are shorter than this. */
#define LENGTH_LIMIT (1ULL << 48)

/* What a proof knows, and the mode does not. */
extern struct ghost {
	enum weft_tier section; /* that is open: generic if none */
	struct allowance {
		u16 to_cipher, to_hash, extra_blocks;
	} allowance; /* what that section may still do */
} ghost;

/* Static variables start with any value. A folder overrides this. */
void clear_own_ghosts(void);

#define no_section_is_open() (ghost.section == WEFT_TIER_generic)
#define in_section(tier)                \
	((tier) != WEFT_TIER_generic && \
	 ((tier) == ghost.section || (tier) == WEFT_BASE_TIER(ghost.section)))
#define may_run(tier) ((tier) == WEFT_TIER_generic || in_section(tier))

#define simd_is_valid_in(set, simd)            \
	(generic_or_in(set, (simd)->wanted) && \
	 ((simd)->tier == WEFT_TIER_generic || \
	  (simd)->tier == (simd)->wanted) &&   \
	 (simd)->tier == ghost.section && (simd)->room <= WEFT_SECTION_BYTES)

/* From one @unit, a power of two, up to @most bytes. */
#define whole_units(len, unit, most) \
	((len) && (len) <= (most) && !((len) & ((unit)-1)))

/*
 * Each external function has a proof, which calls it with all arguments that
 * the mode's header allows. Streams go by induction: starting one makes it
 * valid, and each later call takes any valid stream and leaves it valid.
 *
 * The last line must fail, or the assumptions have left no case to check.
 */
#define PROOF(function)                                   \
	static void call_##function(void);                \
	void prove_##function(void)                       \
	{                                                 \
		ghost = (struct ghost){};                 \
		clear_own_ghosts();                       \
		call_##function();                        \
		__CPROVER_assert(false, "never returns"); \
	}                                                 \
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
