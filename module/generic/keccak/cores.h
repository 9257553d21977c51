/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The Keccak core and its contract. */
#ifndef WEFT_KECCAK_CORES_H
#define WEFT_KECCAK_CORES_H

#include "tier.h"

#define WEFT_KECCAK_LANES 25
#define WEFT_KECCAK_STATE_SIZE (8 * WEFT_KECCAK_LANES)

/*
 * Keccak-f[1600]. The lanes are little-endian on any machine, so that they are
 * also the standard's string of bytes. It may leave secrets on the stack.
 */
DECLARE_CORE_IN(WEFT_GENERIC_TIER, keccak_permute, u64 lanes[WEFT_KECCAK_LANES])
DECLARE_CORE_IN(WEFT_BITWISE_TIERS, keccak_permute,
		u64 lanes[WEFT_KECCAK_LANES])

#endif /* WEFT_KECCAK_CORES_H */
