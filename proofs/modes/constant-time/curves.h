/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the curves' files share, in the width of number that each has. Messages,
 * digests and X25519's peer are poisoned too, and results stay so.
 */
#ifndef WEFT_POISON_CURVES_H
#define WEFT_POISON_CURVES_H

#include <err.h>
#include <stdlib.h>

#include "modular/modular.h"
#include "modular/secrets.h"
#include "poison.h"

/* Of the call being watched: those so far, and the one to reverse, from 1. */
extern unsigned int verdicts, reversed;

void miscounted(const char *function, unsigned int allowed);

/*
 * Watches @call, which may reveal just @allowed verdicts: one more is a leak.
 * Each is first reversed in turn, to reach the paths that few inputs do.
 */
#define watch_call(allowed, function, call)               \
	do {                                              \
		for (reversed = (allowed);; reversed--) { \
			verdicts = 0;                     \
			watch_for(0, function, call);     \
			if (!reversed)                    \
				break;                    \
		}                                         \
		if (verdicts != (allowed))                \
			miscounted(#function, (allowed)); \
	} while (0)

#define watch_void(function, ...) watch_call(0, function, function(__VA_ARGS__))

/* The call must return @success, and leave a secret at @out. */
#define watch_result(success, allowed, out, function, ...)                     \
	do {                                                                   \
		int result;                                                    \
                                                                               \
		watch_call(allowed, function, result = function(__VA_ARGS__)); \
		if (result != (success))                                       \
			errx(EXIT_FAILURE, #function " gave %d", result);      \
		expect_poisoned((const u8 *)(out));                            \
	} while (0)

#define watch_step(...) watch_result(true, __VA_ARGS__)
#define watch_operation(...) watch_result(0, __VA_ARGS__)

/* Memcheck follows secrets whatever their values, so these need few. */
static inline const u8 *any_secret(void)
{
	return secret.ad + choose(MAX_LEN - 2 * NUMBER_BYTES);
}

static inline u8 *fresh_output(void)
{
	return memset(secret.output, 0, 2 * NUMBER_BYTES);
}

/* One that valgrind runs. */
static inline enum weft_tier choose_tier(enum weft_family family)
{
	enum weft_tier chosen;

	do
		chosen = choose(WEFT_NR_TIERS);
	while (!harness_runs(family, chosen));
	return chosen;
}

/* Leaves a secret under @order in @k. */
static inline void run_modular(number *k, const struct weft_modulus *order)
{
	number a;

	number_from_le(&a, any_secret());
	watch_void(weft_mod_reduce, tier, &a, &a, order);
#if NUMBER_BITS == 256
	watch_void(weft_mod_reduce_wide, tier, k, any_secret(), order);
#else
	number_from_le(k, any_secret());
#endif
	watch_void(weft_mod_mul, tier, k, k, &a, order);
	watch_void(weft_mod_add, tier, &a, k, &a, order);
	watch_step(1, k, weft_mod_invert, tier, k, &a, order);
	watch_void(weft_wipe_curve_stack, WEFT_AGREEMENT_STACK);
	watch_void(weft_wipe_curve_stack, WEFT_SIGNING_STACK);
	watch_void(weft_wipe_curve_stack, WEFT_P384_STACK);
	watch_call(1, weft_reveal, weft_reveal(k->limb[0] & 1));
}

#endif /* WEFT_POISON_CURVES_H */
