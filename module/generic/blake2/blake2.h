/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The BLAKE2s and BLAKE2b modes (RFC 7693). Sizes are the caller's to check:
 * @digest_len is from 1 and @key_len from 0, both up to the size of state->h.
 * A finish takes the @digest_len that its start did, and wipes the state.
 */
#ifndef WEFT_BLAKE2_MODE_H
#define WEFT_BLAKE2_MODE_H

#include "blake2/cores.h"

#include <weft/hash-states.h>

void weft_blake2s_start(struct weft_blake2s_state *state, size_t digest_len,
			const u8 *key, size_t key_len);
void weft_blake2s_update(struct weft_blake2s_state *state, enum weft_tier tier,
			 const u8 *data, size_t len);
void weft_blake2s_finish(struct weft_blake2s_state *state, enum weft_tier tier,
			 u8 *digest, size_t digest_len);

void weft_blake2b_start(struct weft_blake2b_state *state, size_t digest_len,
			const u8 *key, size_t key_len);
void weft_blake2b_update(struct weft_blake2b_state *state, enum weft_tier tier,
			 const u8 *data, size_t len);
void weft_blake2b_finish(struct weft_blake2b_state *state, enum weft_tier tier,
			 u8 *digest, size_t digest_len);

/* All three in one, with no key. */
void weft_blake2s_digest(enum weft_tier tier, u8 *digest, size_t digest_len,
			 const u8 *data, size_t len);
void weft_blake2b_digest(enum weft_tier tier, u8 *digest, size_t digest_len,
			 const u8 *data, size_t len);

#endif /* WEFT_BLAKE2_MODE_H */
