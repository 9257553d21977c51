/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * SHA-1 (FIPS 180-4), in the manner of sha2/sha2.h. Collisions are known, and it is
 * here for old formats and for HMAC. @digest_len is 20. A build has it if it
 * defines WEFT_LEGACY_HASHES.
 */
#ifndef WEFT_SHA1_H
#define WEFT_SHA1_H

#include "dispatch/tier.h"

#include <weft/hash-states.h>

void weft_sha1_start(struct weft_sha256_state *state, size_t digest_len);
void weft_sha1_update(struct weft_sha256_state *state, enum weft_tier tier,
		      const u8 *data, size_t len);
void weft_sha1_finish(struct weft_sha256_state *state, enum weft_tier tier,
		      u8 *digest, size_t digest_len);
void weft_sha1_digest(enum weft_tier tier, u8 *digest, size_t digest_len,
		      const u8 *data, size_t len);

void weft_sha1_hmac_finish(struct weft_sha256_state *inner,
			   const struct weft_sha256_state *outer,
			   enum weft_tier tier, u8 *mac, size_t mac_len,
			   const u8 *data, size_t len);

#endif /* WEFT_SHA1_H */
