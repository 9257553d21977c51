/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Families: algorithms that run on the same cores, and so have the same tiers,
 * and win or lose against the kernel's together.
 */
#ifndef WEFT_FAMILY_H
#define WEFT_FAMILY_H

#include "tier.h"

#define WEFT_NO_TIERS(row, ...)

/* clang-format off */
/*
 * A family's row has:
 *
 * - its tiers besides generic;
 * - the prefix of the CPU features that those need, in tiers.h;
 * - the known-answer test that a tier must pass, in glue/policy/known-answers;
 * - when prefer=auto prefers its drivers: UNLESS_SLOWER by the architecture's
 *   rules.c, or only IF_NAMED. The second is right for a family with no driver,
 *   and for AES itself: an instance such as cbc(aes) would inherit its priority,
 *   and outrank the kernel's much faster whole mode.
 */
#define WEFT_FAMILIES(row) \
	row(CHACHA,      WEFT_VECTOR_TIERS,      WEFT_NEEDS,        salsa,       UNLESS_SLOWER) \
	row(POLY1305,    WEFT_POLY1305_TIERS,    WEFT_NEEDS,        chachapoly,  UNLESS_SLOWER) \
	row(CHACHAPOLY,  WEFT_POLY1305_TIERS,    WEFT_NEEDS,        chachapoly,  UNLESS_SLOWER) \
	row(SHA256,      WEFT_SHA256_TIERS,      WEFT_SHA256_NEEDS, sha256,      UNLESS_SLOWER) \
	row(SHA512,      WEFT_SHA512_TIERS,      WEFT_SHA512_NEEDS, sha512,      UNLESS_SLOWER) \
	row(SHA256_MANY, WEFT_SHA256_MANY_TIERS, WEFT_SHA256_NEEDS, sha256_many, IF_NAMED) \
	row(SHA512_MANY, WEFT_SHA512_MANY_TIERS, WEFT_SHA512_NEEDS, sha512_many, IF_NAMED) \
	row(LEGACY,      WEFT_NO_TIERS,          WEFT_NEEDS,        legacy,      IF_NAMED) \
	row(BLAKE2S,     WEFT_VECTOR_TIERS,      WEFT_NEEDS,        blake2s,     UNLESS_SLOWER) \
	row(BLAKE2B,     WEFT_WIDE_TIERS,        WEFT_NEEDS,        blake2b,     UNLESS_SLOWER) \
	row(KECCAK,      WEFT_BITWISE_TIERS,     WEFT_NEEDS,        keccak,      UNLESS_SLOWER) \
	row(GIMLI,       WEFT_NARROW_TIERS,      WEFT_NEEDS,        gimli,       IF_NAMED) \
	row(AES,         WEFT_AES_TIERS,         WEFT_NEEDS,        aes,         IF_NAMED) \
	row(CTR,         WEFT_AES_TIERS,         WEFT_NEEDS,        aes,         UNLESS_SLOWER) \
	row(XTS,         WEFT_AES_TIERS,         WEFT_NEEDS,        aes,         UNLESS_SLOWER) \
	row(GCM,         WEFT_AES_TIERS,         WEFT_GCM_NEEDS,    gcm,         UNLESS_SLOWER) \
	row(CURVE25519,  WEFT_CURVE_TIERS,       WEFT_NEEDS,        curve25519,  UNLESS_SLOWER) \
	row(P256,        WEFT_CURVE_TIERS,       WEFT_NEEDS,        p256,        UNLESS_SLOWER)
/* clang-format on */

#define FAMILY_ENUMERATOR(family, ...) WEFT_FAMILY_##family,

enum weft_family {
	WEFT_FAMILIES(FAMILY_ENUMERATOR) WEFT_NR_FAMILIES
};

#define for_each_family(family) \
	for (family = 0; family < WEFT_NR_FAMILIES; family++)

#define AND_CPU_HAS(feature) &&WEFT_CPU_HAS(feature)
#define TIER_IF_IT_RUNS(tier, name, bytes, needs) \
	| (unsigned long)(true needs##_##tier(AND_CPU_HAS)) << WEFT_TIER_##tier
#define FAMILY_TIERS(family, set, needs, answer, preference) \
	1UL << WEFT_TIER_generic set(TIER_IF_IT_RUNS, needs),

/*
 * The tiers of @family that a CPU runs, a bit for each. Whoever uses this
 * defines WEFT_CPU_HAS(feature), for the features that tiers.h names.
 */
#define weft_family_tiers(family) \
	((const unsigned long[]){ WEFT_FAMILIES(FAMILY_TIERS) }[family])

#endif /* WEFT_FAMILY_H */
