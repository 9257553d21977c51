/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The cores of MD5 and SHA-1, and their contracts. The wipe follows each. */
#ifndef WEFT_LEGACY_CORES_H
#define WEFT_LEGACY_CORES_H

#include "dispatch/tier.h"

/* Each compresses one block of 64 bytes into @h. */
DECLARE_CORE_IN(WEFT_GENERIC_TIER, md5_block, u32 h[4], const u8 *block)
DECLARE_CORE_IN(WEFT_GENERIC_TIER, sha1_block, u32 h[5], const u8 *block)

#endif /* WEFT_LEGACY_CORES_H */
