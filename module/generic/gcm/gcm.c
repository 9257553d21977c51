// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-GCM: the hash key, the tag, and what is not whole groups. */
#include "gcm/gcm.h"

#include "aes/pieces.h"
#include "tag.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

static const u8 zero_block[BLOCK];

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

static __always_inline int gcm_verify(struct weft_gcm_stream *stream,
				      struct text last, const u8 *tag)
{
	int err;

	gcm_finish(stream, last, true);
	err = tag_verdict(stream->state.tag, tag, stream->params->tag_len);
	gcm_wipe(stream);
	return err;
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

/* Uses room that the caller has taken. */
static noinline void hash_doubtful(struct weft_gcm_stream *stream,
				   const u8 *data, size_t len, size_t excess)
{
	u8 *hash = stream->state.hash, before[BLOCK] __no_auto_init;
	u64 absent;

	memcpy(before, hash, BLOCK);
	hash_short(stream, data, len);
	absent = hidden_is_absent(len, excess);
	for (size_t at = 0; at < BLOCK; at += sizeof(u64))
		put_unaligned_le64(hidden_undo(absent,
					       get_unaligned_le64(before + at),
					       get_unaligned_le64(hash + at)),
				   hash + at);
	memzero_explicit(before, sizeof(before));
}

int weft_gcm_open_hidden(const struct weft_gcm_params *params,
			 const struct weft_hidden_message *msg)
{
	struct text text = { msg->text, msg->text, params->len };
	size_t doubtful = hidden_doubtful_len(params->ad_len);
	size_t sure = params->ad_len - doubtful;
	u32 saved = hidden_pad_ad(msg, params->ad_len);
	struct weft_gcm_stream stream __no_auto_init;
	struct weft_gcm_params actual = *params;
	int err;

	gcm_start(&stream, params, msg->ad, sure);
	if (doubtful) {
		aes_take_short(&stream.simd, doubtful);
		hash_doubtful(&stream, msg->ad + sure, doubtful,
			      msg->ad_excess);
	}
	hidden_restore_ad(msg, params->ad_len, saved);

	gcm_update(&stream, &text,
		   WEFT_GHASH_LAST_BYTES + WEFT_HIDDEN_MAX_EXCESS, true);
	doubtful = hidden_doubtful_len(text.len);
	if (doubtful) {
		sure = aes_take_short(&stream.simd, text.len) - doubtful;
		if (sure)
			hash_short(&stream, text.src, sure);
		hash_doubtful(&stream, text.src + sure, doubtful,
			      msg->text_excess);
		crypt_short(&stream, text.dst, text.src, text.len);
		text.len = 0;
	}

	/* The last step takes these two only as data. */
	actual.ad_len -= msg->ad_excess;
	actual.len -= msg->text_excess;
	stream.params = &actual;
	err = gcm_verify(&stream, text, msg->tag);
	memzero_explicit(&actual.ad_len, sizeof(actual.ad_len));
	memzero_explicit(&actual.len, sizeof(actual.len));
	return err;
}
