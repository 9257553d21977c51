/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Ed25519 (RFC 8032). An output may overlap the message or the seed, and is
 * written only on success. -EIO is a result that failed its own check.
 */
#ifndef WEFT_ED25519_MODE_H
#define WEFT_ED25519_MODE_H

#include "dispatch/tier.h"

#include <weft/ed25519.h>

struct weft_ed25519_tiers {
	enum weft_tier curve, sha512;
};

/* These two return 0 or -EIO. */
int weft_ed25519_expand(struct weft_ed25519_tiers tiers,
			struct weft_ed25519_key *key,
			const u8 seed[WEFT_ED25519_KEY_SIZE]);
int weft_ed25519_make_signature(struct weft_ed25519_tiers tiers,
				const struct weft_ed25519_key *key,
				u8 signature[WEFT_ED25519_SIGNATURE_SIZE],
				const u8 *message, size_t len);

/* Returns 0, -EKEYREJECTED for the key, -EBADMSG for the signature, or -EIO. */
int weft_ed25519_check_signature(struct weft_ed25519_tiers tiers,
				 const u8 public_key[WEFT_ED25519_KEY_SIZE],
				 const u8 signature[WEFT_ED25519_SIGNATURE_SIZE],
				 const u8 *message, size_t len);

#endif /* WEFT_ED25519_MODE_H */
