/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Ed25519 (RFC 8032). */
#ifndef _WEFT_ED25519_H
#define _WEFT_ED25519_H

#include <linux/types.h>

#define WEFT_ED25519_KEY_SIZE 32
#define WEFT_ED25519_SIGNATURE_SIZE 64

/**
 * struct weft_ed25519_key - a private key, expanded from its seed
 *
 * It holds its own public key, since signing with a wrong one would give the
 * private key away. It is its owner's to erase.
 */
struct weft_ed25519_key {
	/* private: */
	u8 scalar[32];
	u8 prefix[32];
	u8 public_key[WEFT_ED25519_KEY_SIZE];
};

#endif /* _WEFT_ED25519_H */
