// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The ChaCha mode: IVs, and messages that are not whole batches. */
#include "chacha/keystream.h"

static __always_inline void chacha_start(struct weft_chacha_stream *stream,
					 enum weft_tier tier,
					 enum weft_chacha_variant variant,
					 const u8 *key, const u8 *iv, size_t len)
{
	struct weft_chacha_keystream *ks = &stream->keystream;

	weft_simd_init(&stream->simd, tier);
	keystream_init(ks, key,
		       variant == WEFT_XCHACHA12 ? CHACHA12_DOUBLE_ROUNDS :
						   CHACHA20_DOUBLE_ROUNDS,
		       len);

	if (variant == WEFT_CHACHA20) {
		ks->state.counter = get_unaligned_le32(iv);
		keystream_set_nonce(ks, iv + 4);
	} else {
		keystream_extend_nonce(ks, iv);
		ks->state.counter = get_unaligned_le32(iv + 24);
		ks->state.nonce[0] = get_unaligned_le32(iv + 28);
	}
}

/* Encrypts as much of @len as one kind of core can, and returns how much. */
static __always_inline size_t chacha_step(struct weft_chacha_stream *stream,
					  u8 *dst, const u8 *src, size_t len)
{
	struct weft_chacha_keystream *ks = &stream->keystream;
	struct weft_simd *simd = &stream->simd;
	size_t need = min(len, chacha_batch_bytes(simd->wanted));
	enum weft_tier tier = weft_simd_reserve(simd, need);

	if (ks->next == ks->end) {
		size_t blocks;

		if (len >= chacha_batch_bytes(tier)) {
			len = weft_simd_take(simd, len, chacha_batch_bytes(tier));
			call_core(tier, chacha_batches, &ks->state, dst, src, len);
			return len;
		}
		blocks = keystream_book(ks, tier, ks->remaining);
		call_core(tier, chacha_keystream, &ks->state, ks->buffer, blocks);
	}
	len = keystream_ready(ks, len);
	keystream_xor(ks, simd, dst, src, len);
	return len;
}

static __always_inline void chacha_update(struct weft_chacha_stream *stream,
					  u8 *dst, const u8 *src, size_t len)
{
	while (len) {
		size_t done = chacha_step(stream, dst, src, len);

		stream->keystream.remaining -= done;
		dst += done;
		src += done;
		len -= done;
	}
}

void weft_chacha_stream_start(struct weft_chacha_stream *stream,
			      enum weft_tier tier,
			      enum weft_chacha_variant variant, const u8 *key,
			      const u8 *iv, size_t len)
{
	chacha_start(stream, tier, variant, key, iv, len);
}

void weft_chacha_stream_update(struct weft_chacha_stream *stream, u8 *dst,
			       const u8 *src, size_t len)
{
	chacha_update(stream, dst, src, len);
}

void weft_chacha_stream_finish(struct weft_chacha_stream *stream)
{
	keystream_finish(&stream->keystream, &stream->simd);
}

void weft_chacha_crypt(enum weft_tier tier, enum weft_chacha_variant variant,
		       const u8 *key, const u8 *iv, u8 *dst, const u8 *src,
		       size_t len)
{
	struct weft_chacha_stream stream __no_auto_init;

	chacha_start(&stream, tier, variant, key, iv, len);
	chacha_update(&stream, dst, src, len);
	keystream_finish(&stream.keystream, &stream.simd);
}
