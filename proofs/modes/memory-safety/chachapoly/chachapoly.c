// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "stream.h"

static struct weft_chachapoly_params any_params(void)
{
	bool extended = any(int);

	use_stream_type(struct weft_chachapoly_stream);
	return (struct weft_chachapoly_params){
		.tier = any_tier(),
		.variant = extended ? WEFT_XCHACHA20POLY1305 :
				      WEFT_CHACHA20POLY1305,
		.key = any_bytes(WEFT_CHACHA20POLY1305_KEY_SIZE),
		.nonce = any_bytes(extended ?
					   WEFT_XCHACHA20POLY1305_NONCE_SIZE :
					   WEFT_CHACHA20POLY1305_NONCE_SIZE),
		.ad_len = any_length(),
		.len = any_length(),
	};
}

/* In the payload, the cipher and the MAC are at one place in a block. */
static bool aead_is_valid(const struct weft_chachapoly_stream *stream)
{
	const struct weft_keystream *ks = &stream->keystream;

	return cipher_is_valid(ks, &stream->simd) &&
	       ks->state.double_rounds == 10 &&
	       poly1305_ctx_is_valid(&stream->mac) &&
	       in_block(ks->next) ==
		       in_block(stream->len - stream->remaining) &&
	       (stream->ad_remaining ?
			stream->remaining == stream->len :
			stream->mac.partial_len == in_block(ks->next));
}

static void resume_aead(struct weft_chachapoly_stream *stream)
{
	use_stream_type(struct weft_chachapoly_stream);
	resume(&stream->keystream, &stream->simd);
	assume(aead_is_valid(stream));
}

PROOF(weft_chachapoly_stream_start)
{
	struct weft_chachapoly_params params = any_params();
	struct weft_chachapoly_stream stream;

	weft_chachapoly_stream_start(&stream, &params, any(int));
	require(aead_is_valid(&stream));
}

PROOF(weft_chachapoly_stream_ad)
{
	struct weft_chachapoly_stream stream;
	size_t len = any_length();

	resume_aead(&stream);
	assume(len <= stream.ad_remaining && stream.remaining == stream.len);
	weft_chachapoly_stream_ad(&stream, any_bytes(len), len);
	require(aead_is_valid(&stream));
}

void lemma_weft_chachapoly_stream_update(struct weft_chachapoly_stream *stream,
					 u8 *dst, const u8 *src, size_t len)
{
	require(aead_is_valid(stream) && !stream->ad_remaining);
	require(len <= stream->remaining && stream->remaining < LENGTH_LIMIT);
	write_text(dst, src, len);
	*stream = any(struct weft_chachapoly_stream);
	resume_aead(stream);
}

static void update_aead(bool opening)
{
	struct weft_chachapoly_stream stream;
	size_t len = any_length();

	any_text(len, 0, 0);
	stream.opening = opening;
	resume_aead(&stream);
	assume(!stream.ad_remaining);
	assume(len <= stream.remaining && stream.remaining < LENGTH_LIMIT);
	weft_chachapoly_stream_update(&stream, message.left.dst,
				      message.left.src, len);
	require(aead_is_valid(&stream));
}

/* Two cases take less time apart than together. */
PROOF(weft_chachapoly_stream_update__sealing)
{
	update_aead(false);
}

PROOF(weft_chachapoly_stream_update__opening)
{
	update_aead(true);
}

PROOF(weft_chachapoly_stream_tag)
{
	struct weft_chachapoly_stream stream;

	resume_aead(&stream);
	weft_chachapoly_stream_tag(&stream,
				   any_bytes(WEFT_CHACHAPOLY_TAG_SIZE));
	require(no_section_is_open());
}

PROOF(weft_chachapoly_stream_verify)
{
	struct weft_chachapoly_stream stream;

	resume_aead(&stream);
	weft_chachapoly_stream_verify(&stream,
				      any_bytes(WEFT_CHACHAPOLY_TAG_SIZE));
	require(no_section_is_open());
}

PROOF(weft_chachapoly_seal)
{
	struct weft_chachapoly_params params = any_params();

	any_text(params.len, 0, WEFT_CHACHAPOLY_TAG_SIZE);
	weft_chachapoly_seal(&params, message.left.dst, message.left.src,
			     any_bytes(params.ad_len));
	require(no_section_is_open());
}

PROOF(weft_chachapoly_open)
{
	struct weft_chachapoly_params params = any_params();

	any_text(params.len, WEFT_CHACHAPOLY_TAG_SIZE, 0);
	weft_chachapoly_open(&params, message.left.dst, message.left.src,
			     any_bytes(params.ad_len));
	require(no_section_is_open());
}

PROOF(weft_chachapoly_open_hidden)
{
	struct weft_chachapoly_params params = any_params();
	struct weft_hidden_message msg = any_hidden_message(
		params.ad_len, params.len, WEFT_CHACHAPOLY_TAG_SIZE);

	weft_chachapoly_open_hidden(&params, &msg);
	require(no_section_is_open());
}
