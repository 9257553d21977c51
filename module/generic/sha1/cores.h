/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The core of SHA-1, and its contract. The wipe follows the generic one, and the
 * others leave no secret on the stack.
 */
#ifndef WEFT_SHA1_CORES_H
#define WEFT_SHA1_CORES_H

#include "dispatch/tier.h"

/*
 * @h becomes @from with whole blocks compressed into it, from one up to a
 * section. @from is @h or apart from it.
 */
#define SHA1_PARAMETERS \
	u32 h[5], const u32 from[5], const u8 *blocks, size_t len

DECLARE_CORE_IN(WEFT_GENERIC_TIER, sha1_blocks, SHA1_PARAMETERS)
DECLARE_CORE_IN(WEFT_SHA1_NATIVE_TIERS, sha1_blocks, SHA1_PARAMETERS)

#endif /* WEFT_SHA1_CORES_H */
