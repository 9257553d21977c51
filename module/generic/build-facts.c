// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The tiers and the limits of the cores' contracts, as the compiler evaluates
 * them for the modes. The verifier reads this object, and no module links it.
 */
#include "aes/cores.h"
#include "dispatch/simd.h"
#include "gcm/cores.h"
#include "poly1305/cores.h"
#include "sha2/cores.h"

#define LIMIT(name) static const u64 limit_##name __used = WEFT_##name

LIMIT(MAX_VEC_BYTES);
LIMIT(SECTION_BYTES);
LIMIT(WIPE_MAX_BYTES);
LIMIT(WIPE_STACK_BYTES);
LIMIT(XOR_MAX_BYTES);
LIMIT(POLY1305_SHORT_BYTES);
LIMIT(POLY1305_MAX_STRIDE);
LIMIT(AES_GROUP_BYTES);
LIMIT(GHASH_POWERS);
LIMIT(SHA256_SCHEDULE_BYTES);
LIMIT(SHA512_SCHEDULE_BYTES);
LIMIT(SHA2_LANES_SCRATCH_BYTES);
LIMIT(SHA2_SCRATCH_ALIGNMENT);
LIMIT(SHA2_NATIVE_LANES);

/* A line for each, such as "ce 16 ASIMD gcm:PMULL". */
#define FEATURE_WORD(feature) " " #feature
#define FOLDER_FEATURE_WORD(folder, feature) " " #folder ":" #feature
#define TIER_LINE(tier, name, bytes, base, sets, flags, features, ...) \
	name " " #bytes features "\n"

static const char tier_table[] __used =
	WEFT_TIER_TABLE(TIER_LINE, FEATURE_WORD, FOLDER_FEATURE_WORD);
