/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * HMAC (RFC 2104) and HKDF (RFC 5869). The hasher is any but SHAKE, with its
 * whole digest. Sizes are the caller's to check.
 */
#ifndef WEFT_HMAC_MODE_H
#define WEFT_HMAC_MODE_H

#include "hash/hasher.h"

#define WEFT_HKDF_MAX_BLOCKS 255

/* Starts both hashes. weft_hasher_update() gives the message to @inner. */
void weft_hasher_hmac_start(const struct weft_hasher *hasher, void *inner,
			    void *outer, const u8 *key, size_t key_len);

/* Wipes @inner, and leaves @outer for the next message. */
void weft_hasher_hmac_finish(const struct weft_hasher *hasher, void *inner,
			     const void *outer, u8 *mac);

/* All in one. With the salt as its key, this is HKDF-Extract. */
void weft_hasher_hmac(const struct weft_hasher *hasher, u8 *mac, const u8 *data,
		      size_t len, const u8 *key, size_t key_len);

/* Of up to WEFT_HKDF_MAX_BLOCKS digests. @out does not overlap @info. */
void weft_hasher_hkdf_expand(const struct weft_hasher *hasher, u8 *out,
			     size_t len, const u8 *prk, size_t prk_len,
			     const u8 *info, size_t info_len);

#endif /* WEFT_HMAC_MODE_H */
