/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The ChaCha cores and their contracts. */
#ifndef WEFT_CHACHA_CORES_H
#define WEFT_CHACHA_CORES_H

#include "stream/state.h"

#include <weft/chacha.h>

#define WEFT_HCHACHA_NONCE_SIZE 16

static_assert(WEFT_CHACHA_KEY_SIZE == WEFT_STREAM_KEY_SIZE);
static_assert(WEFT_CHACHA_BLOCK_SIZE == WEFT_STREAM_BLOCK_SIZE);

/* stream/state.h has the contracts of these two. */
DECLARE_CORE(chacha_keystream, struct weft_stream_state *state, u8 *out,
	     size_t blocks)
DECLARE_CORE(chacha_batches, struct weft_stream_state *state, u8 *dst,
	     const u8 *src, size_t len, void *scratch)

/*
 * Encrypts a whole message of up to a set, and leaves no secret on the stack.
 */
DECLARE_SIMD_CORE(chacha_short, const struct weft_stream_state *state, u8 *dst,
		  const u8 *src, size_t len)

/* Derives XChaCha's subkey. With one block to make, vectors gain nothing. */
void weft_hchacha_generic(u8 subkey[WEFT_CHACHA_KEY_SIZE],
			  const u8 key[WEFT_CHACHA_KEY_SIZE],
			  const u8 nonce[WEFT_HCHACHA_NONCE_SIZE],
			  u32 double_rounds);

#endif /* WEFT_CHACHA_CORES_H */
