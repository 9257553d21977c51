/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The steps of a message, which gcm.c and gcm-hidden.c put together. */
#ifndef WEFT_GCM_STEPS_H
#define WEFT_GCM_STEPS_H

#include "aes/pieces.h"
#include "gcm/gcm.h"
#include "tag.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

static const u8 zero_block[BLOCK];

/* The next two use room that the caller has taken. */
static __always_inline void hash_short(struct weft_gcm_stream *stream,
				       const u8 *data, size_t len)
{
	call_aes_core(stream->simd.tier, ghash_short, &stream->state.key->hash,
		      stream->state.hash, data, len);
}

static __always_inline void crypt_short(struct weft_gcm_stream *stream, u8 *dst,
					const u8 *src, size_t len)
{
	const struct weft_gcm_state *state = &stream->state;

	call_aes_core(stream->simd.tier, ctr_short, &state->key->cipher, dst,
		      src, len, state->nonce, state->count);
}

/* With the first @ad_len bytes of the associated data. */
static __always_inline void gcm_start(struct weft_gcm_stream *stream,
				      const struct weft_gcm_params *params,
				      const u8 *ad, size_t ad_len)
{
	struct weft_gcm_state *state = &stream->state;
	struct weft_simd *simd = &stream->simd;
	size_t len = 0;

	stream->params = params;
	state->key = params->key;
	state->nonce = params->nonce;

	weft_simd_init(simd, params->tier);
	if (likely(weft_simd_reserve(simd, BLOCK) != WEFT_TIER_generic)) {
		len = weft_simd_take(
			simd, min_t(size_t, ad_len, WEFT_AES_GROUP_BYTES), 1);
		call_aes_simd_core(simd->tier, gcm_start, state, ad, len);
	} else {
		state->count = WEFT_GCM_TAG_COUNT;
		crypt_short(stream, state->tag, zero_block, BLOCK);
		memset(state->hash, 0, BLOCK);
	}
	state->count = WEFT_GCM_TAG_COUNT + 1;

	if (unlikely(len < ad_len))
		weft_gcm_stream_ad(stream, ad + len, ad_len - len);
}

/* Takes pieces off @text until no more than @rest bytes are left. */
static __always_inline void gcm_update(struct weft_gcm_stream *stream,
				       struct text *text, size_t rest,
				       bool opening)
{
	struct weft_gcm_state *state = &stream->state;
	struct weft_simd *simd = &stream->simd;

	/* After associated data, each page would take two runs of the core. */
	if (text->len >= WEFT_SECTION_BYTES)
		weft_simd_reserve(simd, WEFT_SECTION_BYTES);

	while (text->len > rest) {
		size_t len = aes_take_groups(simd, text->len);

		if (!len) {
			len = aes_take_short(simd, text->len);
			if (opening)
				hash_short(stream, text->src, len);
			crypt_short(stream, text->dst, text->src, len);
			if (!opening)
				hash_short(stream, text->dst, len);
		} else {
			if (opening)
				call_aes_simd_core(simd->tier, gcm_open_groups,
						   state, text->dst, text->src,
						   len);
			else
				call_aes_simd_core(simd->tier, gcm_seal_groups,
						   state, text->dst, text->src,
						   len);
			if (gcm_groups_spill(simd->tier))
				weft_wipe_generic(NULL, 0);
		}
		state->count += len / BLOCK;
		text_advance(text, len);
	}
}

/* The last text, up to WEFT_GHASH_LAST_BYTES, shares the lengths' reduction. */
static __always_inline void gcm_finish(struct weft_gcm_stream *stream,
				       struct text last, bool opening)
{
	const struct weft_gcm_params *params = stream->params;
	enum weft_tier tier = weft_simd_reserve(&stream->simd, last.len);

	if (last.len && !opening)
		crypt_short(stream, last.dst, last.src, last.len);
	call_aes_core(tier, ghash_last, &stream->state,
		      opening ? last.src : last.dst, last.len, params->ad_len,
		      params->len);
	if (last.len && opening)
		crypt_short(stream, last.dst, last.src, last.len);
	weft_simd_close(&stream->simd);
}

static __always_inline void gcm_wipe(struct weft_gcm_stream *stream)
{
	memzero_explicit(&stream->state, offsetof(struct weft_gcm_state, key));
}

static __always_inline int gcm_verify(struct weft_gcm_stream *stream,
				      struct text last, const u8 *tag)
{
	int err;

	gcm_finish(stream, last, true);
	err = tag_verdict(stream->state.tag, tag, stream->params->tag_len);
	gcm_wipe(stream);
	return err;
}

#endif /* WEFT_GCM_STEPS_H */
