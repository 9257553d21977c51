// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The ChaCha20-Poly1305 mode.
 *
 * The fused cores do both halves at once, but the ends of a message cannot
 * overlap: Poly1305 has no key until the first ChaCha core returns, and a seal's
 * last ciphertext is not there until the last one does. Much of this file is
 * about keeping those ends short.
 */
#include "chacha/keystream.h"
#include "chachapoly/chachapoly.h"
#include "chachapoly/cores.h"
#include "poly1305/absorb.h"

#define BLOCK WEFT_CHACHA_BLOCK_SIZE

/*
 * How many bytes the first core makes: the block with the Poly1305 key, and some
 * keystream. What that keystream encrypts, a seal can absorb during the next core,
 * so it takes all that it can. An open has to absorb it with nothing to hide
 * behind, so it takes only what the later batches would leave over.
 */
static __always_inline size_t first_core_bytes(enum weft_tier tier, size_t len,
					       bool opening)
{
	if (opening)
		len = round_up(len, BLOCK) & (chacha_batch_bytes(tier) - 1);
	return BLOCK + len;
}

static __always_inline void
chachapoly_start(struct weft_chachapoly_stream *stream,
		 const struct weft_chachapoly_params *params, bool opening)
{
	struct weft_chacha_keystream *ks = &stream->keystream;
	enum weft_tier tier;
	size_t blocks;

	stream->ad_len = params->ad_len;
	stream->ad_remaining = params->ad_len;
	stream->len = params->len;
	stream->opening = opening;

	keystream_init(ks, params->key, CHACHA20_DOUBLE_ROUNDS, params->len);
	ks->state.counter = 0;
	if (params->variant == WEFT_CHACHA20POLY1305) {
		keystream_set_nonce(ks, params->nonce);
	} else {
		keystream_extend_nonce(ks, params->nonce);
		ks->state.nonce[0] = 0;
	}

	weft_simd_init(&stream->simd, params->tier);
	tier = weft_simd_reserve(&stream->simd, BLOCK);
	blocks = keystream_book(ks, tier, first_core_bytes(tier, params->len, opening));
	call_core(tier, chacha_keystream, &ks->state, ks->buffer, blocks);
	poly1305_start(&stream->mac, ks->buffer);
	ks->next = BLOCK;
}

static __always_inline void pad_to_block(struct weft_poly1305_ctx *mac)
{
	if (mac->partial_len)
		poly1305_flush(mac, 1);
}

static __always_inline void chachapoly_ad(struct weft_chachapoly_stream *stream,
					  const u8 *ad, size_t len)
{
	poly1305_absorb(&stream->mac, &stream->simd, ad, len);
	stream->ad_remaining -= len;
	if (!stream->ad_remaining)
		pad_to_block(&stream->mac);
}

/* For ciphertext that no fused core can take: a batch at most. */
static __always_inline void absorb_alone(struct weft_chachapoly_stream *stream,
					 const u8 *text, size_t len)
{
	poly1305_absorb(&stream->mac, NULL, text, len);
}

static __always_inline enum weft_tier reserve(struct weft_simd *simd, size_t len)
{
	return weft_simd_reserve(simd, min(len, chacha_batch_bytes(simd->wanted)));
}

static __always_inline void seal_update(struct weft_chachapoly_stream *stream,
					u8 *dst, const u8 *src, size_t len)
{
	struct weft_chacha_keystream *ks = &stream->keystream;
	struct weft_poly1305_state *mac = &stream->mac.state;
	struct weft_simd *simd = &stream->simd;
	size_t backlog = 0; /* ciphertext just before dst, not yet absorbed */

	while (len) {
		enum weft_tier tier = reserve(simd, len);
		size_t batch = chacha_batch_bytes(tier), done;

		if (ks->next == ks->end && len >= batch) {
			done = weft_simd_take(simd, len, batch);
			call_core(tier, chachapoly_seal, &ks->state, dst, src, done, mac, backlog);
			backlog = batch;
		} else {
			if (ks->next == ks->end) {
				size_t blocks = keystream_book(ks, tier, ks->remaining);

				call_core(tier, chachapoly_keystream, &ks->state, ks->buffer, blocks, mac, dst - backlog, backlog);
			}
			done = keystream_ready(ks, len);
			keystream_xor(ks, simd, dst, src, done);
			backlog = done;
			/* The fused cores start on a block boundary. */
			if (unlikely(stream->mac.partial_len)) {
				size_t head = poly1305_partial_room(&stream->mac, done);

				absorb_alone(stream, dst, head);
				backlog -= head;
			}
		}
		ks->remaining -= done;
		dst += done;
		src += done;
		len -= done;
	}
	absorb_alone(stream, dst - backlog, backlog);
}

static __always_inline void open_update(struct weft_chachapoly_stream *stream,
					u8 *dst, const u8 *src, size_t len)
{
	struct weft_chacha_keystream *ks = &stream->keystream;
	struct weft_poly1305_state *mac = &stream->mac.state;
	struct weft_simd *simd = &stream->simd;

	while (len) {
		enum weft_tier tier = reserve(simd, len);
		size_t batch = chacha_batch_bytes(tier), done;

		if (ks->next == ks->end && len >= batch) {
			done = weft_simd_take(simd, len, batch);
			call_core(tier, chachapoly_open, &ks->state, dst, src, done, mac);
		} else {
			size_t fused = 0;

			if (ks->next == ks->end) {
				size_t blocks = keystream_book(ks, tier, ks->remaining);

				fused = round_down(len, POLY1305_BLOCK);
				call_core(tier, chachapoly_keystream, &ks->state, ks->buffer, blocks, mac, src, fused);
			}
			done = keystream_ready(ks, len);
			absorb_alone(stream, src + fused, done - fused);
			keystream_xor(ks, simd, dst, src, done);
		}
		ks->remaining -= done;
		dst += done;
		src += done;
		len -= done;
	}
}

static __always_inline void compute_tag(struct weft_chachapoly_stream *stream,
					u8 *tag)
{
	struct weft_poly1305_ctx *mac = &stream->mac;

	pad_to_block(mac);
	put_unaligned_le64(stream->ad_len, mac->partial);
	put_unaligned_le64(stream->len, mac->partial + 8);
	poly1305_flush(mac, 1);
	weft_poly1305_tag_generic(&mac->state, tag);
}

static __always_inline void wipe(struct weft_chachapoly_stream *stream)
{
	memzero_explicit(&stream->mac, sizeof(stream->mac));
	keystream_finish(&stream->keystream, &stream->simd);
}

static __always_inline void finish_seal(struct weft_chachapoly_stream *stream,
					u8 *tag)
{
	compute_tag(stream, tag);
	wipe(stream);
}

static __always_inline int finish_open(struct weft_chachapoly_stream *stream,
				       const u8 *tag)
{
	u8 *right = stream->mac.partial;
	u64 difference;

	compute_tag(stream, right);
	difference = (get_unaligned_le64(tag) ^ get_unaligned_le64(right)) |
		     (get_unaligned_le64(tag + 8) ^ get_unaligned_le64(right + 8));
	/* Hidden, so that the compiler cannot test one half at a time. */
	OPTIMIZER_HIDE_VAR(difference);
	difference = !!difference;
	OPTIMIZER_HIDE_VAR(difference);
	wipe(stream);
	return difference ? -EBADMSG : 0;
}

void weft_chachapoly_stream_start(struct weft_chachapoly_stream *stream,
				  const struct weft_chachapoly_params *params,
				  bool opening)
{
	chachapoly_start(stream, params, opening);
}

void weft_chachapoly_stream_ad(struct weft_chachapoly_stream *stream,
			       const u8 *ad, size_t len)
{
	chachapoly_ad(stream, ad, len);
}

void weft_chachapoly_stream_update(struct weft_chachapoly_stream *stream,
				   u8 *dst, const u8 *src, size_t len)
{
	if (stream->opening)
		open_update(stream, dst, src, len);
	else
		seal_update(stream, dst, src, len);
}

void weft_chachapoly_stream_tag(struct weft_chachapoly_stream *stream,
				u8 tag[WEFT_CHACHAPOLY_TAG_SIZE])
{
	finish_seal(stream, tag);
}

int weft_chachapoly_stream_verify(struct weft_chachapoly_stream *stream,
				  const u8 tag[WEFT_CHACHAPOLY_TAG_SIZE])
{
	return finish_open(stream, tag);
}

void weft_chachapoly_seal(const struct weft_chachapoly_params *params, u8 *dst,
			  const u8 *src, const u8 *ad)
{
	struct weft_chachapoly_stream stream __no_auto_init;

	chachapoly_start(&stream, params, false);
	chachapoly_ad(&stream, ad, params->ad_len);
	seal_update(&stream, dst, src, params->len);
	finish_seal(&stream, dst + params->len);
}

int weft_chachapoly_open(const struct weft_chachapoly_params *params, u8 *dst,
			 const u8 *src, const u8 *ad)
{
	struct weft_chachapoly_stream stream __no_auto_init;
	int err;

	chachapoly_start(&stream, params, true);
	chachapoly_ad(&stream, ad, params->ad_len);
	open_update(&stream, dst, src, params->len);
	err = finish_open(&stream, src + params->len);
	if (err)
		memset(dst, 0, params->len);
	return err;
}
