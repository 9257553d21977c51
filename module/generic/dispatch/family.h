/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Families: algorithms that run on the same cores, and so have the same tiers,
 * and win or lose against the kernel's together.
 */
#ifndef WEFT_FAMILY_H
#define WEFT_FAMILY_H

#include "tier.h"

/* The folders whose cores may need CPU features that their tier's others do not. */
enum weft_folder {
	WEFT_FOLDER_other,
	WEFT_FOLDER_aes,
	WEFT_FOLDER_gcm,
	WEFT_FOLDER_sha1,
	WEFT_FOLDER_sha256,
	WEFT_FOLDER_sha512,
	WEFT_FOLDER_cbc_sha1,
	WEFT_FOLDER_cbc_sha256,
	WEFT_FOLDER_cbc_sha512,
};

#ifdef WEFT_LEGACY_HASHES
#define WEFT_SHA1_TIERS WEFT_SHA1_NATIVE_TIERS
#else
#define WEFT_SHA1_TIERS WEFT_NO_TIERS
#endif

/* clang-format off */
/*
 * A family's row has:
 *
 * - its tiers besides generic;
 * - the folder of its cores, for the CPU features that those need;
 * - the known-answer test that a tier must pass, in glue/policy/known-answers;
 * - when prefer=auto prefers its drivers: UNLESS_SLOWER by the architecture's
 *   rules.c, or only IF_NAMED. The second is right for a family with no driver,
 *   and for AES itself: an instance such as cbc(aes) would inherit its priority,
 *   and outrank the kernel's much faster whole mode.
 *
 * The tier of CBC with HMAC is its cipher's. It takes the best of the hash's family,
 * and of one such as CBC_SHA256, whose cores interleave the two.
 */
#define WEFT_FAMILIES(row) \
	row(CHACHA,          WEFT_VECTOR_TIERS,        other,      salsa,       UNLESS_SLOWER) \
	row(POLY1305,        WEFT_POLY1305_TIERS,      other,      chachapoly,  UNLESS_SLOWER) \
	row(CHACHAPOLY,      WEFT_POLY1305_TIERS,      other,      chachapoly,  UNLESS_SLOWER) \
	row(SHA256,          WEFT_SHA256_TIERS,        sha256,     sha256,      UNLESS_SLOWER) \
	row(SHA512,          WEFT_SHA512_TIERS,        sha512,     sha512,      UNLESS_SLOWER) \
	row(SHA256_MANY,     WEFT_SHA256_MANY_TIERS,   sha256,     sha256_many, IF_NAMED) \
	row(SHA512_MANY,     WEFT_SHA512_MANY_TIERS,   sha512,     sha512_many, IF_NAMED) \
	row(MD5,             WEFT_NO_TIERS,            other,      md5,         IF_NAMED) \
	row(SHA1,            WEFT_SHA1_TIERS,          sha1,       sha1,        IF_NAMED) \
	row(BLAKE2S,         WEFT_HASHING_TIERS,       other,      blake2s,     UNLESS_SLOWER) \
	row(BLAKE2B,         WEFT_WIDE_TIERS,          other,      blake2b,     UNLESS_SLOWER) \
	row(KECCAK,          WEFT_KECCAK_TIERS,        other,      keccak,      UNLESS_SLOWER) \
	row(GIMLI,           WEFT_NARROW_TIERS,        other,      gimli,       IF_NAMED) \
	row(AES,             WEFT_AES_TIERS,           aes,        aes,         IF_NAMED) \
	row(CTR,             WEFT_AES_TIERS,           aes,        aes,         UNLESS_SLOWER) \
	row(XTS,             WEFT_AES_TIERS,           aes,        aes,         UNLESS_SLOWER) \
	row(GCM,             WEFT_AES_TIERS,           gcm,        gcm,         UNLESS_SLOWER) \
	row(CBC,             WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(ESSIV,           WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(CMAC,            WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(CCM,             WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(CBC_HMAC_SHA1,   WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(CBC_HMAC_SHA256, WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(CBC_HMAC_SHA512, WEFT_AES_TIERS,           aes,        cbc,         UNLESS_SLOWER) \
	row(CBC_SHA1,        WEFT_SHA1_TIERS,          cbc_sha1,   cbc_sha1,    IF_NAMED) \
	row(CBC_SHA256,      WEFT_SHA256_NATIVE_TIERS, cbc_sha256, cbc_sha256,  IF_NAMED) \
	row(CBC_SHA512,      WEFT_SHA512_NATIVE_TIERS, cbc_sha512, cbc_sha512,  IF_NAMED) \
	row(CURVE25519,      WEFT_CURVE_TIERS,         other,      curve25519,  UNLESS_SLOWER) \
	row(P256,            WEFT_CURVE_TIERS,         other,      p256,        UNLESS_SLOWER) \
	row(P384,            WEFT_CURVE_TIERS,         other,      p384,        UNLESS_SLOWER)
/* clang-format on */

#define FAMILY_ENUMERATOR(family, ...) WEFT_FAMILY_##family,

enum weft_family {
	WEFT_FAMILIES(FAMILY_ENUMERATOR) WEFT_NR_FAMILIES
};

#define for_each_family(family) \
	for (family = 0; family < WEFT_NR_FAMILIES; family++)

#define FAMILY_TIERS(family, set, ...) WEFT_GENERIC_AND(set),
#define FAMILY_FOLDER(family, set, folder, ...) WEFT_FOLDER_##folder,

static inline unsigned long weft_family_built_tiers(enum weft_family family)
{
	static const unsigned long tiers[] = { WEFT_FAMILIES(FAMILY_TIERS) };

	return tiers[family];
}

static inline enum weft_folder weft_family_folder(enum weft_family family)
{
	static const u8 folders[] = { WEFT_FAMILIES(FAMILY_FOLDER) };

	return folders[family];
}

/* A missing feature strikes out the folders that need it, a bit for each. */
#define ALL_FOLDERS_NEED(feature) &(WEFT_CPU_HAS(feature) ? ~0UL : 0)
#define ONE_FOLDER_NEEDS(folder, feature) \
	&(WEFT_CPU_HAS(feature) ? ~0UL : ~(1UL << WEFT_FOLDER_##folder))
#define TIER_IF_IT_RUNS(tier, name, bytes, base, sets, flags, features, \
			folder)                                         \
	| ((~0UL features) >> (folder)&1) << WEFT_TIER_##tier

/*
 * The tiers of @family that a CPU runs, a bit for each. Whoever uses this
 * defines WEFT_CPU_HAS(feature), for the features that tiers.h names.
 */
#define weft_family_tiers(family)                              \
	(weft_family_built_tiers(family) &                     \
	 (0 WEFT_TIER_TABLE(TIER_IF_IT_RUNS, ALL_FOLDERS_NEED, \
			    ONE_FOLDER_NEEDS, weft_family_folder(family))))

#endif /* WEFT_FAMILY_H */
