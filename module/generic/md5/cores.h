/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The core of MD5, and its contract. The wipe follows it. */
#ifndef WEFT_MD5_CORES_H
#define WEFT_MD5_CORES_H

#include "dispatch/tier.h"

/* Compresses one block of 64 bytes into @h. */
DECLARE_CORE_IN(WEFT_GENERIC_TIER, md5_block, u32 h[4], const u8 *block)

#endif /* WEFT_MD5_CORES_H */
