/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Cores that move or erase secret bytes, at the tier's full width. */
#ifndef WEFT_MEMORY_CORES_H
#define WEFT_MEMORY_CORES_H

#include "stack-depth.h"
#include "tier.h"

#define WEFT_WIPE_UNIT 64
#define WEFT_WIPE_MAX_BYTES 2048

#define WEFT_XOR_MAX_BYTES 1024

/* dst = src ^ pad, for @len <= WEFT_XOR_MAX_BYTES. @dst may be @src. */
DECLARE_CORE(xor, u8 *dst, const u8 *src, const u8 *pad, size_t len)

/*
 * Zeroes @len <= WEFT_WIPE_MAX_BYTES, in whole units, and then
 * WEFT_WIPE_STACK_BYTES below its caller. Those must cover the deepest core
 * together with the mode's frames in between.
 */
DECLARE_CORE(wipe, void *secrets, size_t len)

/* The same for SHA-2, which promises to use no wider register in any tier. */
DECLARE_CORE_IN(WEFT_SHA2_SCHEDULE_TIERS, wipe_256bit, void *secrets,
		size_t len)

#endif /* WEFT_MEMORY_CORES_H */
