/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* CBC's encryption with a hash of its ciphertext, in the cores that do both. */
#ifndef WEFT_CBC_HMAC_INTERLEAVED_H
#define WEFT_CBC_HMAC_INTERLEAVED_H

#include "cbc-hmac/cores.h"

#include <weft/hash-states.h>

/* The hash stays a block behind, so less has nothing to interleave. */
#define WEFT_CBC_HASH_MIN_BYTES 128

struct weft_cbc_hash_job {
	enum weft_tier tier; /* not generic */
	const struct weft_aes_schedule *forward;
	u8 *chain;
};

/*
 * Each encrypts whole blocks, up to a section, and gives the start of the ciphertext
 * to @state. It returns the length of that. Or it returns 0 with nothing done, for
 * less than two of the hash's blocks, or if the section is refused.
 */
size_t weft_cbc_sha1_interleave(struct weft_sha256_state *state,
				const struct weft_cbc_hash_job *job, u8 *dst,
				const u8 *src, size_t len);
size_t weft_cbc_sha256_interleave(struct weft_sha256_state *state,
				  const struct weft_cbc_hash_job *job, u8 *dst,
				  const u8 *src, size_t len);
size_t weft_cbc_sha512_interleave(struct weft_sha512_state *state,
				  const struct weft_cbc_hash_job *job, u8 *dst,
				  const u8 *src, size_t len);

#endif /* WEFT_CBC_HMAC_INTERLEAVED_H */
