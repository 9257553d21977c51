/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Encrypting a piece of any length, with ChaCha or with Salsa. */
#ifndef WEFT_STREAM_COUNTER_MODE_H
#define WEFT_STREAM_COUNTER_MODE_H

#include "stream/keystream.h"

/* @later bytes of the message follow @text, and share its last keystream. */
static __always_inline void counter_mode(struct weft_stream *stream,

					 struct text text, size_t later)
{
	struct weft_keystream *ks = &stream->keystream;
	struct weft_simd *simd = &stream->simd;

	while (text.len) {
		enum weft_tier tier = keystream_reserve(simd, &text);
		size_t batch = stream_batch_bytes(tier), len;

		len = keystream_available(ks, &text);
		if (len)
			keystream_xor(ks, simd, &text, len);

		len = weft_simd_take(simd, text.len, batch);
		if (len)
			keystream_crypt_batches(ks, tier, &text, len);

		if (keystream_at_tail(simd, &text, batch)) {
			size_t blocks = keystream_prepare_refill(
				ks, tier, text.len + later);

			cipher_keystream(tier, &ks->state, ks->buffer, blocks);
			keystream_xor(ks, simd, &text, text.len);
		}
	}
}

static __always_inline void counter_mode_finish(struct weft_stream *stream)
{
	/* In QUIC, a nonce comes from the key. */
	memzero_explicit(&stream->keystream.state,
			 sizeof(stream->keystream.state));
	weft_simd_finish(&stream->simd, &stream->keystream,
			 keystream_secret_bytes(&stream->keystream));
}

#endif /* WEFT_STREAM_COUNTER_MODE_H */
