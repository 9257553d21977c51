// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "curve25519/ed25519.h"

static struct weft_ed25519_tiers any_tiers(void)
{
	return (struct weft_ed25519_tiers){ curve_tier,
					    any_tier_in(WEFT_SHA512_TIERS) };
}

PROOF(weft_ed25519_expand)
{
	struct weft_ed25519_key key;

	weft_ed25519_expand(any_tiers(), &key,
			    either(any_bytes(WEFT_ED25519_KEY_SIZE),
				   (u8 *)&key));
}

PROOF(weft_ed25519_make_signature)
{
	size_t len = any_length();
	u8 *message = any_bytes(len);
	u8 *signature = any_bytes(WEFT_ED25519_SIGNATURE_SIZE);
	struct weft_ed25519_key key;

	if (len >= WEFT_ED25519_SIGNATURE_SIZE)
		signature = either(signature, message);
	weft_ed25519_make_signature(any_tiers(), &key, signature, message, len);
}

PROOF(weft_ed25519_check_signature)
{
	size_t len = any_length();

	weft_ed25519_check_signature(any_tiers(),
				     any_bytes(WEFT_ED25519_KEY_SIZE),
				     any_bytes(WEFT_ED25519_SIGNATURE_SIZE),
				     any_bytes(len), len);
}
