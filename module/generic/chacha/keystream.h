/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ChaCha's nonces and cores, for its own mode and for the AEAD. */
#ifndef WEFT_CHACHA_KEYSTREAM_H
#define WEFT_CHACHA_KEYSTREAM_H

#include "chacha/cores.h"
#include "stream/keystream.h"

#define CHACHA20_DOUBLE_ROUNDS 10
#define CHACHA12_DOUBLE_ROUNDS 6

static __always_inline void cipher_keystream(enum weft_tier tier,
					     struct weft_stream_state *state,
					     u8 *out, size_t blocks)
{
	call_core(tier, chacha_keystream, state, out, blocks);
}

static __always_inline void cipher_batches(enum weft_tier tier,
					   struct weft_stream_state *state,
					   struct text *text, size_t len,
					   void *scratch)
{
	call_core(tier, chacha_batches, state, text->dst, text->src, len,
		  scratch);
}

static __always_inline void chacha_set_nonce(struct weft_stream_state *state,
					     const u8 *nonce)
{
	state->nonce[0] = get_unaligned_le32(nonce);
	state->nonce[1] = get_unaligned_le32(nonce + 4);
	state->nonce[2] = get_unaligned_le32(nonce + 8);
}

/*
 * Turns ChaCha into XChaCha, with a 24-byte nonce. The caller sets the counter
 * and the first word of the nonce.
 */
static __always_inline void chacha_extend_nonce(struct weft_keystream *ks,
						const u8 *nonce)
{
	weft_hchacha_generic(ks->subkey, ks->state.key, nonce,
			     ks->state.double_rounds);
	ks->state.key = ks->subkey;
	ks->state.nonce[1] = get_unaligned_le32(nonce + 16);
	ks->state.nonce[2] = get_unaligned_le32(nonce + 20);
}

#endif /* WEFT_CHACHA_KEYSTREAM_H */
