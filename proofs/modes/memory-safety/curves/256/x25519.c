// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "curve25519/x25519.h"

#define any_key() any_bytes(WEFT_X25519_KEY_SIZE)

PROOF(weft_x25519_mul_base)
{
	u8 *key = any_key();

	weft_x25519_mul_base(curve_tier, either(any_key(), key), key);
}

PROOF(weft_x25519_mul)
{
	u8 *key = any_key(), *peer = any_key();

	weft_x25519_mul(curve_tier, either(any_key(), either(key, peer)), key,
			peer);
}
