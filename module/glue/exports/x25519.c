// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/x25519.h> */
#include "curve25519/x25519.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"
#include "random-key.h"

int weft_x25519_generate(u8 *private_key, size_t private_len, u8 *public_key,
			 size_t public_len)
{
	u8 key[WEFT_X25519_KEY_SIZE];
	int err;

	if (private_len != sizeof(key) || public_len != WEFT_X25519_KEY_SIZE ||
	    weft_overlap(private_key, private_len, public_key, public_len))
		return -EINVAL;
	err = weft_random_key(key, sizeof(key));
	if (err)
		return err;

	err = weft_x25519_mul_base(weft_best_tier(CURVE25519), public_key, key);
	if (!err)
		memcpy(private_key, key, sizeof(key));
	memzero_explicit(key, sizeof(key));
	return err;
}
EXPORT_SYMBOL_GPL(weft_x25519_generate);

int weft_x25519_public_key(u8 *public_key, size_t public_len,
			   const u8 *private_key, size_t private_len)
{
	if (public_len != WEFT_X25519_KEY_SIZE ||
	    private_len != WEFT_X25519_KEY_SIZE)
		return -EINVAL;
	return weft_x25519_mul_base(weft_best_tier(CURVE25519), public_key,
				    private_key);
}
EXPORT_SYMBOL_GPL(weft_x25519_public_key);

int weft_x25519_shared_secret(u8 *secret, size_t secret_len,
			      const u8 *private_key, size_t private_len,
			      const u8 *peer_key, size_t peer_len)
{
	if (secret_len != WEFT_X25519_KEY_SIZE ||
	    private_len != WEFT_X25519_KEY_SIZE ||
	    peer_len != WEFT_X25519_KEY_SIZE)
		return -EINVAL;
	return weft_x25519_mul(weft_best_tier(CURVE25519), secret, private_key,
			       peer_key);
}
EXPORT_SYMBOL_GPL(weft_x25519_shared_secret);
