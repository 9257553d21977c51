/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ECDSA's deterministic nonces (RFC 6979, section 3.2), for 256-bit orders. */
#ifndef WEFT_P256_NONCE_H
#define WEFT_P256_NONCE_H

#include "hash/hasher.h"
#include "modular/u256.h"

/* It is as secret as the key, and is left to the caller's wipe. */
struct weft_nonces {
	const struct weft_hasher *hasher;
	union weft_hash_state inner, outer; /* HMAC, keyed with K */
	u8 v[WEFT_HASH_MAX_DIGEST_SIZE];
	bool drawn;
};

/* @hasher is as for HMAC, and @h is the message's hash reduced by the order. */
void weft_nonces_start(struct weft_nonces *nonces,
		       const struct weft_hasher *hasher,
		       const struct weft_u256 *key, const struct weft_u256 *h);

/* The next candidate, which may be out of range. */
void weft_nonces_draw(struct weft_nonces *nonces, struct weft_u256 *k);

#endif /* WEFT_P256_NONCE_H */
