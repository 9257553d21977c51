// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

static struct weft_aes_xts_key key;

static void any_key(void)
{
	key = any(struct weft_aes_xts_key);
	assume(xts_is_keyed(&key));
}

static const struct weft_aes_schedule *schedule_for(bool decrypting)
{
	return decrypting ? &key.data.inverse : &key.data.forward;
}

static bool xts_is_valid(const struct weft_xts_stream *stream)
{
	return simd_is_valid(&stream->simd) && xts_is_keyed(&key) &&
	       stream->schedule == schedule_for(stream->decrypting);
}

static void resume_xts(struct weft_xts_stream *stream)
{
	any_key();
	any_section();
	stream->schedule = schedule_for(stream->decrypting);
	assume(xts_is_valid(stream));
}

PROOF(weft_xts_expand_key)
{
	size_t len = any_length();

	key = any(struct weft_aes_xts_key);
	assume(weft_aes_key_size_is_valid(len));
	weft_xts_expand_key(any_tier(), &key, any_bytes(2 * len), 2 * len);
	require(xts_is_keyed(&key) && no_section_is_open());
}

PROOF(weft_xts_stream_start)
{
	struct weft_xts_stream stream;

	any_key();
	weft_xts_stream_start(&stream, any_tier(), &key, any(int),
			      any_bytes(BLOCK));
	require(xts_is_valid(&stream));
}

PROOF(weft_xts_stream_finish)
{
	struct weft_xts_stream stream;

	resume_xts(&stream);
	weft_xts_stream_finish(&stream);
	require(no_section_is_open());
}

#define crypt_any_unit(function)                                               \
	({                                                                     \
		size_t len = any_length();                                     \
                                                                               \
		assume(len >= BLOCK);                                          \
		any_key();                                                     \
		any_text(len, 0, 0);                                           \
		function(any_tier(), &key, any_bytes(BLOCK), message.left.dst, \
			 message.left.src, len);                               \
		require(no_section_is_open());                                 \
	})

PROOF(weft_xts_encrypt)
{
	crypt_any_unit(weft_xts_encrypt);
}

PROOF(weft_xts_decrypt)
{
	crypt_any_unit(weft_xts_decrypt);
}

void lemma_weft_xts_stream_update(struct weft_xts_stream *stream, u8 *dst,
				  const u8 *src, size_t len)
{
	require(xts_is_valid(stream) && (!len || len >= BLOCK));
	write_text(dst, src, len);
	*stream = any(struct weft_xts_stream);
	resume_xts(stream);
}

PROOF(weft_xts_stream_update)
{
	size_t len = any_length(), stealing = weft_xts_stealing_bytes(len);
	struct weft_xts_stream stream;

	assume(!len || len >= BLOCK);
	/* The loop's text ends before the stealing bytes. */
	any_text(len - stealing, stealing, stealing);
	require(__CPROVER_OBJECT_SIZE(message.destination) == len);
	resume_xts(&stream);
	weft_xts_stream_update(&stream, message.left.dst, message.left.src,
			       len);
	require(xts_is_valid(&stream));
}
