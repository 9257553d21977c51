// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The ChaCha mode: IVs, and messages that are not whole batches. */
#include "chacha/keystream.h"

static __always_inline void chacha_start(struct weft_chacha_stream *stream,
					 enum weft_tier tier,
					 enum weft_chacha_variant variant,
					 const u8 *key, const u8 *iv)
{
	struct weft_chacha_keystream *ks = &stream->keystream;

	weft_simd_init(&stream->simd, tier);
	keystream_init(ks, key,
		       variant == WEFT_XCHACHA12 ? CHACHA12_DOUBLE_ROUNDS :
						   CHACHA20_DOUBLE_ROUNDS);

	if (variant == WEFT_CHACHA20) {
		ks->state.counter = get_unaligned_le32(iv);
		chacha_set_nonce(&ks->state, iv + 4);
	} else {
		keystream_extend_nonce(ks, iv);
		ks->state.counter = get_unaligned_le32(iv + 24);
		ks->state.nonce[0] = get_unaligned_le32(iv + 28);
	}
}

/* @later bytes of the message follow @text, and share its last keystream. */
static __always_inline void chacha_update(struct weft_chacha_stream *stream,
					  struct text text, size_t later)
{
	struct weft_chacha_keystream *ks = &stream->keystream;
	struct weft_simd *simd = &stream->simd;

	while (text.len) {
		enum weft_tier tier = chacha_reserve(simd, &text);
		size_t batch = chacha_batch_bytes(tier), len;

		len = keystream_ready(ks, &text);
		if (len)
			keystream_xor(ks, simd, &text, len);

		len = weft_simd_take(simd, text.len, batch);
		if (len)
			keystream_crypt_batches(ks, tier, &text, len);

		if (chacha_at_tail(simd, &text, batch)) {
			size_t blocks =
				keystream_book(ks, tier, text.len + later);

			call_core(tier, chacha_keystream, &ks->state,
				  ks->buffer, blocks);
			keystream_xor(ks, simd, &text, text.len);
		}
	}
}

static __always_inline void chacha_finish(struct weft_chacha_stream *stream)
{
	weft_simd_finish(&stream->simd, &stream->keystream,
			 keystream_secret_bytes(&stream->keystream));
}

void weft_chacha_stream_start(struct weft_chacha_stream *stream,
			      enum weft_tier tier,
			      enum weft_chacha_variant variant, const u8 *key,
			      const u8 *iv, size_t len)
{
	stream->remaining = len;
	chacha_start(stream, tier, variant, key, iv);
}

void weft_chacha_stream_update(struct weft_chacha_stream *stream, u8 *dst,
			       const u8 *src, size_t len)
{
	stream->remaining -= len;
	chacha_update(stream, (struct text){ dst, src, len },
		      stream->remaining);
}

void weft_chacha_stream_finish(struct weft_chacha_stream *stream)
{
	chacha_finish(stream);
}

/* Returns false if SIMD is refused. */
static __always_inline bool chacha20_short(enum weft_tier tier, const u8 *key,
					   const u8 *iv, u8 *dst, const u8 *src,
					   size_t len)
{
	struct weft_chacha_state state __no_auto_init;
	struct weft_simd_guard guard __no_auto_init;

	if (!weft_simd_begin(&guard, tier))
		return false;
	state.key = key;
	state.counter = get_unaligned_le32(iv);
	chacha_set_nonce(&state, iv + 4);
	state.double_rounds = CHACHA20_DOUBLE_ROUNDS;
	call_simd_core(tier, chacha_short, &state, dst, src, len);
	weft_simd_end(&guard);
	return true;
}

void weft_chacha_crypt(enum weft_tier tier, enum weft_chacha_variant variant,
		       const u8 *key, const u8 *iv, u8 *dst, const u8 *src,
		       size_t len)
{
	struct weft_chacha_stream stream __no_auto_init;

	if (variant == WEFT_CHACHA20 && tier != WEFT_TIER_generic &&
	    len <= chacha_set_bytes(tier)) {
		if (chacha20_short(tier, key, iv, dst, src, len))
			return;
		tier = WEFT_TIER_generic;
	}

	chacha_start(&stream, tier, variant, key, iv);
	chacha_update(&stream, (struct text){ dst, src, len }, 0);
	chacha_finish(&stream);
}
