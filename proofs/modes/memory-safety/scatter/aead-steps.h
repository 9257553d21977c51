/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Stand-ins for the five steps that aead-walk.h has been given. */

void aead_start(struct aead_stream *stream, const struct aead_params *params,
		bool opening)
{
	start_aead(&stream->simd, params, opening);
}

void aead_ad(struct aead_stream *stream, const u8 *ad, size_t len)
{
	take_ad(&stream->simd, ad, len);
}

void aead_update(struct aead_stream *stream, u8 *dst, const u8 *src, size_t len)
{
	update_stream(&stream->simd, dst, src, len);
}

void aead_tag(struct aead_stream *stream, u8 *tag)
{
	give_tag(&stream->simd, tag);
}

int aead_verify(struct aead_stream *stream, const u8 *tag)
{
	return take_tag(&stream->simd, tag);
}
