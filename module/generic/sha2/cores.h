/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The cores of SHA-2, and their contracts. @h is the standard's H, in every
 * tier, and @len is a whole number of blocks, at least one.
 *
 * A native tier has instructions for SHA-2. Its cores ignore @scratch, and
 * leave no secret on the stack. The wipe follows any other.
 */
#ifndef WEFT_SHA2_CORES_H
#define WEFT_SHA2_CORES_H

#include "dispatch/tier.h"

#include <weft/hash-states.h>

#define WEFT_SHA2_SCRATCH_ALIGNMENT 32

/* Each is the scratch of *_blocks(): a word for each round of two blocks. */
#define WEFT_SHA256_SCHEDULE_BYTES 512
#define WEFT_SHA512_SCHEDULE_BYTES 1280

/*
 * @h becomes @from with up to a section compressed into it. @from is @h or
 * apart from it. No secret stays in @scratch, which the generic tier ignores.
 */
#define BLOCKS_PARAMETERS(word)                                      \
	word h[8], const word from[8], const u8 *blocks, size_t len, \
		void *scratch

DECLARE_CORE_IN(WEFT_GENERIC_TIER, sha256_blocks, BLOCKS_PARAMETERS(u32))
DECLARE_CORE_IN(WEFT_SHA256_TIERS, sha256_blocks, BLOCKS_PARAMETERS(u32))
DECLARE_CORE_IN(WEFT_GENERIC_TIER, sha512_blocks, BLOCKS_PARAMETERS(u64))
DECLARE_CORE_IN(WEFT_SHA512_TIERS, sha512_blocks, BLOCKS_PARAMETERS(u64))

/* A native tier has this many lanes, and any other one per word of a vector. */
#define WEFT_SHA2_NATIVE_LANES 2

/* Tiers with wider vectors than 32 bytes ignore it. */
#define WEFT_SHA2_LANES_SCRATCH_BYTES 512

/*
 * Compresses @len bytes from blocks[i] into h[i] for each lane i, and up to a
 * section in all. The lanes' blocks may overlap. The mode wipes @scratch.
 */
#define LANES_PARAMETERS(word) \
	word h[][8], const u8 *const blocks[], size_t len, void *scratch

DECLARE_CORE_IN(WEFT_SHA256_MANY_TIERS, sha256_lanes, LANES_PARAMETERS(u32))
DECLARE_CORE_IN(WEFT_SHA512_MANY_TIERS, sha512_lanes, LANES_PARAMETERS(u64))

#endif /* WEFT_SHA2_CORES_H */
