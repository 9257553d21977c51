/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The Salsa20 cores and their contracts. */
#ifndef WEFT_SALSA_CORES_H
#define WEFT_SALSA_CORES_H

#include "stream/state.h"

#include <weft/salsa.h>

#define SALSA20_DOUBLE_ROUNDS 10

static_assert(WEFT_SALSA_KEY_SIZE == WEFT_STREAM_KEY_SIZE);
static_assert(WEFT_SALSA_BLOCK_SIZE == WEFT_STREAM_BLOCK_SIZE);

/*
 * As stream/state.h says, but only for 20 rounds. The state's first word of
 * nonce is the upper half of the counter, and no core carries into it.
 */
DECLARE_CORE(salsa_keystream, struct weft_stream_state *state, u8 *out,
	     size_t blocks)
DECLARE_CORE(salsa_batches, struct weft_stream_state *state, u8 *dst,
	     const u8 *src, size_t len, void *scratch)

/* Derives XSalsa20's subkey. */
void weft_hsalsa_generic(u8 subkey[WEFT_SALSA_KEY_SIZE],
			 const u8 key[WEFT_SALSA_KEY_SIZE],
			 const u8 nonce[WEFT_HSALSA20_NONCE_SIZE]);

#endif /* WEFT_SALSA_CORES_H */
