// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "stream.h"

static enum weft_chacha_variant any_chacha_variant(void)
{
	return any(int) ? WEFT_CHACHA20 :
	       any(int) ? WEFT_XCHACHA20 :
			  WEFT_XCHACHA12;
}

static const u8 *any_iv(enum weft_chacha_variant variant)
{
	return any_bytes(variant == WEFT_CHACHA20 ? WEFT_CHACHA_IV_SIZE :
						    WEFT_XCHACHA_IV_SIZE);
}

static void resume_chacha(struct weft_stream *stream)
{
	use_stream_type(struct weft_stream);
	resume(&stream->keystream, &stream->simd);
	assume(cipher_is_valid(&stream->keystream, &stream->simd));
}

PROOF(weft_chacha_stream_start)
{
	enum weft_chacha_variant variant = any_chacha_variant();
	struct weft_stream stream;

	use_stream_type(struct weft_stream);
	weft_chacha_stream_start(&stream, any_tier(), variant,
				 any_bytes(WEFT_CHACHA_KEY_SIZE),
				 any_iv(variant), any(size_t));
	require(cipher_is_valid(&stream.keystream, &stream.simd));
}

PROOF(weft_chacha_stream_update)
{
	struct weft_stream stream;
	size_t len = any_length();

	any_text(len, 0, 0);
	resume_chacha(&stream);
	assume(len <= stream.remaining && stream.remaining < LENGTH_LIMIT);
	weft_chacha_stream_update(&stream, message.left.dst, message.left.src,
				  len);
	require(cipher_is_valid(&stream.keystream, &stream.simd));
}

PROOF(weft_chacha_stream_finish)
{
	struct weft_stream stream;

	resume_chacha(&stream);
	weft_chacha_stream_finish(&stream);
	require(no_section_is_open());
}

PROOF(weft_chacha_crypt)
{
	enum weft_chacha_variant variant = any_chacha_variant();
	size_t len = any_length();

	any_text(len, 0, 0);
	use_stream_type(struct weft_stream);
	weft_chacha_crypt(any_tier(), variant, any_bytes(WEFT_CHACHA_KEY_SIZE),
			  any_iv(variant), message.left.dst, message.left.src,
			  len);
	require(no_section_is_open());
}
