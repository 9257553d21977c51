// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-GCM: the hash key, the tag, and what is not whole groups. */
#include "gcm/gcm.h"

#include "gcm/steps.h"

void weft_gcm_expand_key(enum weft_tier tier, struct weft_aes_gcm_key *key,
			 const u8 *bytes, size_t len)
{
	struct weft_simd simd __no_auto_init;
	u8 h[BLOCK] __no_auto_init;

	weft_aes_clear_long_keys(&key->cipher);
	weft_simd_init(&simd, tier);
	tier = weft_simd_reserve(&simd, len);
	call_aes_core(tier, aes_expand, &key->cipher, bytes, len);
	call_aes_core(tier, aes_cipher, &key->cipher, h, zero_block);
	call_aes_core(tier, ghash_powers, &key->hash, h);
	weft_simd_close(&simd);
	memzero_explicit(h, sizeof(h));
}

void weft_gcm_stream_ad(struct weft_gcm_stream *stream, const u8 *ad,
			size_t ad_len)
{
	while (ad_len) {
		size_t len = aes_take_short(&stream->simd, ad_len);

		hash_short(stream, ad, len);
		ad += len;
		ad_len -= len;
	}
}

static __always_inline void gcm_tag(struct weft_gcm_stream *stream,
				    struct text last, u8 *tag)
{
	gcm_finish(stream, last, false);
	if (likely(stream->params->tag_len == BLOCK))
		memcpy(tag, stream->state.tag, BLOCK);
	else
		memcpy(tag, stream->state.tag,
		       min_t(size_t, stream->params->tag_len, BLOCK));
	gcm_wipe(stream);
}

void weft_gcm_stream_start(struct weft_gcm_stream *stream,
			   const struct weft_gcm_params *params, bool opening)
{
	stream->opening = opening;
	gcm_start(stream, params, NULL, 0);
}

void weft_gcm_stream_update(struct weft_gcm_stream *stream, u8 *dst,
			    const u8 *src, size_t len)
{
	struct text text = { dst, src, len };

	gcm_update(stream, &text, 0, stream->opening);
}

void weft_gcm_stream_tag(struct weft_gcm_stream *stream, u8 *tag)
{
	gcm_tag(stream, (struct text){}, tag);
}

int weft_gcm_stream_verify(struct weft_gcm_stream *stream, const u8 *tag)
{
	return gcm_verify(stream, (struct text){}, tag);
}

void weft_gcm_seal(const struct weft_gcm_params *params, u8 *dst, const u8 *src,
		   const u8 *ad)
{
	struct weft_gcm_stream stream __no_auto_init;
	struct text text = { dst, src, params->len };

	gcm_start(&stream, params, ad, params->ad_len);
	gcm_update(&stream, &text, WEFT_GHASH_LAST_BYTES, false);
	gcm_tag(&stream, text, dst + params->len);
}

int weft_gcm_open(const struct weft_gcm_params *params, u8 *dst, const u8 *src,
		  const u8 *ad)
{
	struct weft_gcm_stream stream __no_auto_init;
	struct text text = { dst, src, params->len };
	int err;

	gcm_start(&stream, params, ad, params->ad_len);
	gcm_update(&stream, &text, WEFT_GHASH_LAST_BYTES, true);
	err = gcm_verify(&stream, text, src + params->len);
	if (err && !params->keep_unverified)
		memset(dst, 0, params->len);
	return err;
}
