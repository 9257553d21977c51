/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Who is preferred where. Each architecture has four tables of rules, in its
 * rules.c, and its cpu.c says which of their conditions hold on this machine.
 * docs/speed.md has the figures behind them.
 */
#ifndef WEFT_RULES_H
#define WEFT_RULES_H

#include "dispatch/family.h"

/* Conditions on the kernel. Those on the CPU follow, in the arch's traits.h. */
enum {
	/* Its driver only wraps its library, with one priority on every CPU. */
	WEFT_ON_WRAPPED_CHACHA = 1 << 0,
	WEFT_ON_WRAPPED_SHA256 = 1 << 1,
	WEFT_ON_WRAPPED_SHA512 = 1 << 2,
	WEFT_ON_WRAPPED_BLAKE2B = 1 << 3,
	WEFT_ON_WRAPPED_CMAC = 1 << 4,
	/* It has x86 drivers for AVX and VAES. */
	WEFT_ON_AVX_XTS = 1 << 5,
	WEFT_ON_AVX_GCM = 1 << 6,
	WEFT_ON_AVX_CTR = 1 << 7,
	/* Its 256-bit VAES drivers need only AVX2, where they needed AVX-512. */
	WEFT_ON_VAES_AVX2_GCM = 1 << 8,
	WEFT_ON_FIRST_CPU_TRAIT = 1 << 9,
};

#define FAMILY(name) (1U << WEFT_FAMILY_##name)
#define TIER(name) (1U << WEFT_TIER_##name)
#define ANY (~0U)

/* On each architecture, the kernel's drivers for these come and rank together. */
#define AES_MODES (FAMILY(CTR) | FAMILY(XTS) | FAMILY(GCM))

#define CBC_HMAC                                           \
	(FAMILY(CBC_HMAC_SHA1) | FAMILY(CBC_HMAC_SHA256) | \
	 FAMILY(CBC_HMAC_SHA512))
#define CHAINED_MODES \
	(FAMILY(CBC) | FAMILY(ESSIV) | FAMILY(CMAC) | FAMILY(CCM) | CBC_HMAC)

/*
 * An instance of authenc has ten times its cipher's priority, plus its hash's. That
 * is at most 400 for the kernel's hashes, and for those of prefer=auto.
 */
#define WEFT_AUTHENC_PRIORITY(cipher) (10 * (cipher) + 400)

struct weft_rule {
	u32 families, tiers;
	u32 with, without; /* all of these conditions, and none of those */
	int value;
};

/* The first rule that applies decides. An empty one ends a table. */
extern const struct weft_rule weft_kernel_is_faster[];
extern const struct weft_rule weft_unusual_ranks[];
extern const struct weft_rule weft_kernel_priorities[];
extern const struct weft_rule weft_kernel_has_only_template[];

static inline const struct weft_rule *
weft_find_rule(const struct weft_rule *rule, enum weft_family family,
	       enum weft_tier tier, u32 conditions)
{
	for (; rule->families; rule++)
		if (rule->families & 1U << family && rule->tiers & 1U << tier &&
		    (conditions & (rule->with | rule->without)) == rule->with)
			return rule;
	return NULL;
}

/* Later tiers rank higher, with room to put two others between. */
#define WEFT_USUAL_RANK(tier) (3 * (tier) + 1)
#define WEFT_BELOW_GENERIC 0

/* Higher for a tier that is better on this CPU, and always under 50. */
static inline int weft_rank_under(u32 conditions, enum weft_family family,
				  enum weft_tier tier)
{
	const struct weft_rule *rule =
		weft_find_rule(weft_unusual_ranks, family, tier, conditions);

	return rule ? rule->value : WEFT_USUAL_RANK(tier);
}

static_assert(WEFT_USUAL_RANK(WEFT_NR_TIERS) <= 50);
static_assert(WEFT_NR_FAMILIES <= 32);

#endif /* WEFT_RULES_H */
