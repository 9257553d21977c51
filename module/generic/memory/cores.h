/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Cores that move or erase secret bytes, at the tier's full width. */
#ifndef WEFT_MEMORY_CORES_H
#define WEFT_MEMORY_CORES_H

#include "tier.h"

#define WEFT_WIPE_UNIT 64
#define WEFT_WIPE_MAX_BYTES 2048

/*
 * How far below its caller weft_wipe() clears the stack. It must cover the
 * deepest core together with the mode's frames in between.
 */
#define WEFT_WIPE_STACK_BYTES 512

#define WEFT_XOR_MAX_BYTES 1024

/* dst = src ^ pad, for @len <= WEFT_XOR_MAX_BYTES. @dst may be @src. */
DECLARE_CORE(xor, u8 *dst, const u8 *src, const u8 *pad, size_t len)

/* Zeroes @len <= WEFT_WIPE_MAX_BYTES, in whole units, and then the stack. */
DECLARE_CORE(wipe, void *secrets, size_t len)

#endif /* WEFT_MEMORY_CORES_H */
