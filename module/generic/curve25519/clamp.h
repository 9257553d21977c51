/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_CURVE25519_CLAMP_H
#define WEFT_CURVE25519_CLAMP_H

#include "modular/number.h"

/* A private key's scalar: a multiple of 8, whose top bit is bit 254. */
static inline void clamped_scalar(struct weft_u256 *k,
				  const u8 bytes[U256_BYTES])
{
	number_from_le(k, bytes);
	k->limb[0] &= ~7ULL;
	k->limb[3] &= ~0ULL >> 1;
	k->limb[3] |= 1ULL << 62;
}

#endif /* WEFT_CURVE25519_CLAMP_H */
