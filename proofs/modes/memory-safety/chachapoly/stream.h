/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The cipher's part of a stream, between two calls. */
#ifndef WEFT_PROOF_STREAM_H
#define WEFT_PROOF_STREAM_H

#include "invariants.h"

/* A stream's key is the caller's, or its own subkey. */
static inline void resume(struct weft_keystream *ks, struct weft_simd *simd)
{
	ks->state.key = any(int) ? ks->subkey : any_bytes(WEFT_CHACHA_KEY_SIZE);
	ghost.section = simd->tier;
}

static inline bool cipher_is_valid(const struct weft_keystream *ks,
				   const struct weft_simd *simd)
{
	return simd_is_valid(simd) && keystream_is_valid(ks, simd) &&
	       cipher_is_keyed(&ks->state) &&
	       (ks->state.key == ks->subkey ||
		!__CPROVER_same_object(ks->state.key, ks));
}

#endif /* WEFT_PROOF_STREAM_H */
