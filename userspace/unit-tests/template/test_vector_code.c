// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Vector code runs where it should and nowhere else. Outside a section it would
 * compute the right answer, and corrupt some process's registers. To see it
 * run, its pages are made to fault.
 */
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "guard.h"
#include "dispatch/memory-cores.h"
#include "settings.h"
#include "test.h"
#include "tests.h"
#include "invocation.h"

#define DECLARE_TEXT(tier, ...) extern u8 tier##_text[], tier##_text_end[];
#define TEXT_ROW(tier, ...) \
	[WEFT_TIER_##tier] = { tier##_text, tier##_text_end },

WEFT_TIERS(DECLARE_TEXT)

static const struct {
	u8 *start, *end;
} text[WEFT_NR_TIERS] = { WEFT_TIERS(TEXT_ROW) };

static struct sigaction former_action;

/* Bit masks of tiers. */
static volatile unsigned int ran_guarded, ran_unguarded;

static const struct subject *volatile watched;

/* A core that does not count as its tier's code running. */
static bool is_borrowed(const void *core)
{
	if (watched->tier == WEFT_TIER_generic)
		return false;
	return (watched->adapter->borrows_wipe && core == weft_wipe_generic) ||
	       (watched->adapter->borrows_xor && core == weft_xor_generic);
}

static void protect(enum weft_tier tier, int protection)
{
	if (mprotect(text[tier].start, text[tier].end - text[tier].start,
		     protection))
		abort();
}

static void protect_all(int protection)
{
	enum weft_tier tier;

	for_each_tier(tier)
		protect(tier, protection);
}

static void arm_traps(void)
{
	protect_all(PROT_NONE);
}

static void remove_traps(void)
{
	protect_all(PROT_READ | PROT_EXEC);
	sigaction(SIGSEGV, &former_action, NULL);
}

static void on_fault(int signal, siginfo_t *info, void *context)
{
	volatile unsigned int *ran = guard.open ? &ran_guarded : &ran_unguarded;
	const u8 *address = info->si_addr;
	enum weft_tier tier;

	for_each_tier(tier) {
		if (address < text[tier].start || address >= text[tier].end)
			continue;
		if (!is_borrowed(address))
			*ran |= 1 << tier;
		protect(tier, PROT_READ | PROT_EXEC);
		return;
	}
	/* A real fault, which comes again for cmocka to report. */
	remove_traps();
}

/* Some algorithms leave short messages and small pieces to scalar code. */
static bool needs_own_code(const struct invocation *invocation)
{
	if (invocation->request.adapter->always_simd)
		return invocation->request.len || invocation->plan.key_setup;
	return invocation->request.len >= WEFT_SECTION_BYTES &&
	       !invocation->plan.stream;
}

static unsigned int simd_tiers(void)
{
	unsigned int tiers = 0;
	enum weft_tier tier;

	for_each_tier(tier)
		tiers |= weft_tier_is_simd(tier) << tier;
	return tiers;
}

static void judge_what_ran(const struct invocation *invocation)
{
	const struct adapter *adapter = invocation->request.adapter;
	unsigned int own = 1 << invocation->request.tier;
	unsigned int ran = ran_guarded | ran_unguarded;

	if (ran_unguarded & simd_tiers())
		fail_msg("vector code ran outside a SIMD section");
	if (ran >= 2 * own)
		fail_msg("code of a higher tier ran");
	if (ran & ~harness_built_tiers(adapter->family))
		fail_msg("code of another family's tier ran");
	if (invocation->plan.refusals)
		return;

	if (adapter->scalar_key_setup && invocation->plan.key_setup)
		ran &= own | ~(1 << WEFT_TIER_generic);
	/* A scalar tier shares the generic one's wipe. */
	if (adapter->always_simd && own & simd_tiers() && ran & ~own)
		fail_msg("code of a lower tier ran");
	if (needs_own_code(invocation) && !(ran & own))
		fail_msg("none of the tier's own code ran");
}

static void check_trapped(const struct subject *subject,
			  const struct sample *sample, const struct plan *plan)
{
	struct sigaction action = { .sa_sigaction = on_fault,
				    .sa_flags = SA_SIGINFO };
	enum direction direction;

	watched = subject;
	for_each_direction(direction, subject->adapter) {
		struct invocation *invocation =
			invocation_prepare(subject, sample, direction, plan);

		ran_guarded = 0;
		ran_unguarded = 0;
		guard.observer = arm_traps;
		assert_int_equal(sigaction(SIGSEGV, &action, &former_action),
				 0);
		arm_traps();
		invocation_perform(invocation);
		remove_traps();

		invocation_verify(invocation);
		judge_what_ran(invocation);
	}
}

void test_vector_code_guarded(const struct subject *subject)
{
	for (size_t len = 0; len < 3 * WEFT_SECTION_BYTES;
	     len += 1 + len / by_effort(1, 2, 32)) {
		struct sample *sample = sample_random(
			subject->adapter, random_below(len + 20), len);
		struct plan plan = random_stream(len);

		check_trapped(subject, sample, &(struct plan){});
		check_trapped(subject, sample,
			      &(struct plan){ .refusals = REFUSE_ALWAYS });
		check_trapped(subject, sample, &plan);
		plan.refusals = REFUSE_IN_TURN << random_below(2);
		check_trapped(subject, sample, &plan);
		if (subject->adapter->expand_key) {
			plan = (struct plan){ .key_setup = true };
			plan.refusals = random_below(4);
			check_trapped(subject, sample, &plan);
		}
		free(sample);
	}
}
