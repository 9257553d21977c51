// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/ed25519.h> */
#include "curve25519/ed25519.h"

#include "overlap.h"
#include "policy/selection.h"
#include "protocol-platform.h"
#include "random-key.h"

static struct weft_ed25519_tiers best_tiers(void)
{
	return (struct weft_ed25519_tiers){ weft_best_tier(CURVE25519),
					    weft_best_tier(SHA512) };
}

/*
 * Zeroes encode a point of order 4, which no seed gives. The top three bits of a
 * reduced scalar are 0 in every key, so they are no secret, and are not all 0 in
 * any of the kernel's poisons.
 */
static bool is_set(const struct weft_ed25519_key *key)
{
	return !(key->scalar[sizeof(key->scalar) - 1] & 0xe0) &&
	       memchr_inv(key->public_key, 0, sizeof(key->public_key));
}

int weft_ed25519_generate(struct weft_ed25519_key *key, u8 *seed,
			  size_t seed_len)
{
	u8 fresh[WEFT_ED25519_KEY_SIZE];
	int err;

	if (seed_len != sizeof(fresh) ||
	    weft_overlap(key, sizeof(*key), seed, seed_len))
		return -EINVAL;
	err = weft_random_key(fresh, sizeof(fresh));
	if (err)
		return err;

	err = weft_ed25519_expand(best_tiers(), key, fresh);
	if (!err)
		memcpy(seed, fresh, sizeof(fresh));
	memzero_explicit(fresh, sizeof(fresh));
	return err;
}
EXPORT_SYMBOL_GPL(weft_ed25519_generate);

int weft_ed25519_setkey(struct weft_ed25519_key *key, const u8 *seed,
			size_t seed_len)
{
	if (seed_len != WEFT_ED25519_KEY_SIZE)
		return -EINVAL;
	return weft_ed25519_expand(best_tiers(), key, seed);
}
EXPORT_SYMBOL_GPL(weft_ed25519_setkey);

int weft_ed25519_public_key(const struct weft_ed25519_key *key, u8 *public_key,
			    size_t public_len)
{
	if (public_len != sizeof(key->public_key))
		return -EINVAL;
	if (!is_set(key))
		return -ENOKEY;
	memmove(public_key, key->public_key, sizeof(key->public_key));
	return 0;
}
EXPORT_SYMBOL_GPL(weft_ed25519_public_key);

int weft_ed25519_sign(const struct weft_ed25519_key *key, u8 *signature,
		      size_t signature_len, const u8 *message, size_t len)
{
	if (signature_len != WEFT_ED25519_SIGNATURE_SIZE ||
	    weft_wraps(message, len))
		return -EINVAL;
	if (!is_set(key))
		return -ENOKEY;
	return weft_ed25519_make_signature(best_tiers(), key, signature,
					   message, len);
}
EXPORT_SYMBOL_GPL(weft_ed25519_sign);

int weft_ed25519_verify(const u8 *public_key, size_t public_len,
			const u8 *signature, size_t signature_len,
			const u8 *message, size_t len)
{
	if (public_len != WEFT_ED25519_KEY_SIZE ||
	    signature_len != WEFT_ED25519_SIGNATURE_SIZE ||
	    weft_wraps(message, len))
		return -EINVAL;
	return weft_ed25519_check_signature(best_tiers(), public_key, signature,
					    message, len);
}
EXPORT_SYMBOL_GPL(weft_ed25519_verify);
