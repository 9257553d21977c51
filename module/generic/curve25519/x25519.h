/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * X25519 (RFC 7748). An output may be an input, and is written only on success.
 * -EIO is a result that failed its own check.
 */
#ifndef WEFT_X25519_MODE_H
#define WEFT_X25519_MODE_H

#include "dispatch/tier.h"

#include <weft/x25519.h>

/* Returns 0 or -EIO. */
int weft_x25519_mul_base(enum weft_tier tier,
			 u8 public_key[WEFT_X25519_KEY_SIZE],
			 const u8 private_key[WEFT_X25519_KEY_SIZE]);

/* Returns 0, -EIO, or -EKEYREJECTED where the result would be all zeroes. */
int weft_x25519_mul(enum weft_tier tier, u8 shared[WEFT_X25519_KEY_SIZE],
		    const u8 private_key[WEFT_X25519_KEY_SIZE],
		    const u8 peer_key[WEFT_X25519_KEY_SIZE]);

#endif /* WEFT_X25519_MODE_H */
