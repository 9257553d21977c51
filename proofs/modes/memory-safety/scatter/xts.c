// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "blocks.h"

#include "scatter/xts.c"

static bool is_decrypting;

void weft_xts_stream_start(struct weft_xts_stream *stream, enum weft_tier tier,
			   const struct weft_aes_xts_key *key, bool decrypting,
			   const u8 *iv)
{
	require(are_given(tier, key, iv) && decrypting == is_decrypting);
	start_stream(&stream->simd);
}

void weft_xts_stream_update(struct weft_xts_stream *stream, u8 *dst,
			    const u8 *src, size_t len)
{
	update_stream(&stream->simd, dst, src, len);
}

void weft_xts_stream_finish(struct weft_xts_stream *stream)
{
	finish_stream(&stream->simd);
}

void weft_xts_encrypt(enum weft_tier tier, const struct weft_aes_xts_key *key,
		      const u8 *iv, u8 *dst, const u8 *src, size_t len)
{
	require(are_given(tier, key, iv) && !is_decrypting);
	crypt_whole(dst, src, len);
}

void weft_xts_decrypt(enum weft_tier tier, const struct weft_aes_xts_key *key,
		      const u8 *iv, u8 *dst, const u8 *src, size_t len)
{
	require(are_given(tier, key, iv) && is_decrypting);
	crypt_whole(dst, src, len);
}

PROOF(weft_xts_crypt_sg)
{
	size_t len = any_length();

	assume(len >= BLOCK);
	is_decrypting = !!any(int);
	request.end = len;
	request.unit = BLOCK;
	request.tail = len % BLOCK ? BLOCK + len % BLOCK : 0;
	require_crypted(weft_xts_crypt_sg(given.tier, given.key, is_decrypting,
					  given.iv, dst_list, src_list, len,
					  request.yields));
}
