/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * MD5 (RFC 1321), in the manner of sha2/sha2.h. It is broken, and is here for old
 * formats. @digest_len is 16, and the only tier is generic. A build has it if it
 * defines WEFT_LEGACY_HASHES.
 */
#ifndef WEFT_MD5_H
#define WEFT_MD5_H

#include "dispatch/tier.h"

#include <weft/hash-states.h>

void weft_md5_start(struct weft_sha256_state *state, size_t digest_len);
void weft_md5_update(struct weft_sha256_state *state, enum weft_tier tier,
		     const u8 *data, size_t len);
void weft_md5_finish(struct weft_sha256_state *state, enum weft_tier tier,
		     u8 *digest, size_t digest_len);
void weft_md5_digest(enum weft_tier tier, u8 *digest, size_t digest_len,
		     const u8 *data, size_t len);

#endif /* WEFT_MD5_H */
