/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * MD5 (RFC 1321) and SHA-1 (FIPS 180-4), in the manner of sha2/sha2.h. Both are
 * broken, and are here for old formats. @digest_len is 16 and 20, and the only
 * tier is generic. A build has them if it defines WEFT_LEGACY_HASHES.
 */
#ifndef WEFT_LEGACY_H
#define WEFT_LEGACY_H

#include "dispatch/tier.h"

#include <weft/hash-states.h>

void weft_md5_start(struct weft_sha256_state *state, size_t digest_len);
void weft_md5_update(struct weft_sha256_state *state, enum weft_tier tier,
		     const u8 *data, size_t len);
void weft_md5_finish(struct weft_sha256_state *state, enum weft_tier tier,
		     u8 *digest, size_t digest_len);
void weft_md5_digest(enum weft_tier tier, u8 *digest, size_t digest_len,
		     const u8 *data, size_t len);

void weft_sha1_start(struct weft_sha256_state *state, size_t digest_len);
void weft_sha1_update(struct weft_sha256_state *state, enum weft_tier tier,
		      const u8 *data, size_t len);
void weft_sha1_finish(struct weft_sha256_state *state, enum weft_tier tier,
		      u8 *digest, size_t digest_len);
void weft_sha1_digest(enum weft_tier tier, u8 *digest, size_t digest_len,
		      const u8 *data, size_t len);

#endif /* WEFT_LEGACY_H */
