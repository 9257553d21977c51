/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ECDSA's deterministic nonces (RFC 6979, section 3.2). */
#ifndef WEFT_NIST_NONCE_H
#define WEFT_NIST_NONCE_H

#include "hash/hasher.h"
#include "modular/number.h"

/* It is as secret as the key, and is left to the caller's wipe. */
struct weft_nonces {
	const struct weft_hasher *hasher;
	union weft_hash_state inner, outer; /* HMAC, keyed with K */
	u8 v[WEFT_HASH_MAX_DIGEST_SIZE];
	bool drawn;
};

/* @hasher is as for HMAC, and @h is the message's hash reduced by the order. */
void CURVE(nonces_start)(struct weft_nonces *nonces,
			 const struct weft_hasher *hasher, const number *key,
			 const number *h);

/* The next candidate, which may be out of range. */
void CURVE(nonces_draw)(struct weft_nonces *nonces, number *k);

#endif /* WEFT_NIST_NONCE_H */
