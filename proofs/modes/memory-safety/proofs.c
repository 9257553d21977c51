// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * One proof for each external function of the modes. It calls the function with
 * all arguments that the mode's header allows.
 *
 * Streams go by induction: starting one makes it valid, and each later call takes
 * any valid stream and leaves it valid.
 */
#include "invariants.h"

#define no_section_is_open() (ghost.section == WEFT_TIER_generic)

/* A stream's key is the caller's, or its own subkey. */
static void resume(struct weft_chacha_keystream *ks, struct weft_simd *simd)
{
	ks->state.key = any(int) ? ks->subkey : any_bytes(WEFT_CHACHA_KEY_SIZE);
	ghost.section = simd->tier;
}

static bool cipher_is_valid(const struct weft_chacha_keystream *ks,
			    const struct weft_simd *simd)
{
	return simd_is_valid(simd) && keystream_is_valid(ks, simd) &&
	       cipher_is_keyed(&ks->state) &&
	       (ks->state.key == ks->subkey ||
		!__CPROVER_same_object(ks->state.key, ks));
}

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

static void resume_chacha(struct weft_chacha_stream *stream)
{
	use_stream_type(struct weft_chacha_stream);
	resume(&stream->keystream, &stream->simd);
	assume(cipher_is_valid(&stream->keystream, &stream->simd));
}

PROOF(weft_chacha_stream_start)
{
	enum weft_chacha_variant variant = any_chacha_variant();
	struct weft_chacha_stream stream;

	use_stream_type(struct weft_chacha_stream);
	weft_chacha_stream_start(&stream, any_tier(), variant,
				 any_bytes(WEFT_CHACHA_KEY_SIZE),
				 any_iv(variant), any(size_t));
	require(cipher_is_valid(&stream.keystream, &stream.simd));
}

PROOF(weft_chacha_stream_update)
{
	struct weft_chacha_stream stream;
	size_t len = any_length();

	any_text(len, 0, 0);
	resume_chacha(&stream);
	assume(len <= stream.remaining && stream.remaining < LENGTH_LIMIT);
	weft_chacha_stream_update(&stream, ghost.text.dst, ghost.text.src, len);
	require(cipher_is_valid(&stream.keystream, &stream.simd));
}

PROOF(weft_chacha_stream_finish)
{
	struct weft_chacha_stream stream;

	resume_chacha(&stream);
	weft_chacha_stream_finish(&stream);
	require(no_section_is_open());
}

PROOF(weft_chacha_crypt)
{
	enum weft_chacha_variant variant = any_chacha_variant();
	size_t len = any_length();

	any_text(len, 0, 0);
	use_stream_type(struct weft_chacha_stream);
	weft_chacha_crypt(any_tier(), variant, any_bytes(WEFT_CHACHA_KEY_SIZE),
			  any_iv(variant), ghost.text.dst, ghost.text.src, len);
	require(no_section_is_open());
}

PROOF(weft_poly1305_stream_start)
{
	struct weft_poly1305_ctx ctx;

	weft_poly1305_stream_start(&ctx, any_bytes(WEFT_POLY1305_KEY_SIZE));
	require(poly1305_ctx_is_valid(&ctx));
}

PROOF(weft_poly1305_stream_update)
{
	struct weft_poly1305_ctx ctx;
	size_t len = any_length();

	assume(poly1305_ctx_is_valid(&ctx));
	weft_poly1305_stream_update(&ctx, any_tier(), any_bytes(len), len);
	require(poly1305_ctx_is_valid(&ctx));
	require(no_section_is_open());
}

PROOF(weft_poly1305_stream_finish)
{
	struct weft_poly1305_ctx ctx;

	assume(poly1305_ctx_is_valid(&ctx));
	weft_poly1305_stream_finish(&ctx, any_bytes(WEFT_POLY1305_TAG_SIZE));
}

PROOF(weft_poly1305_mac)
{
	size_t len = any_length();

	weft_poly1305_mac(any_tier(), any_bytes(WEFT_POLY1305_KEY_SIZE),
			  any_bytes(WEFT_POLY1305_TAG_SIZE), any_bytes(len),
			  len);
	require(no_section_is_open());
}

PROOF(weft_poly1305_absorb_groups)
{
	enum weft_tier tier = any_tier();
	struct weft_poly1305_state state;
	size_t len = any_length();

	ghost.section = tier;
	assume(tier != WEFT_TIER_generic && mac_is_keyed(&state));
	assume(len >= WEFT_POLY1305_GROUP_BYTES(weft_vec_bytes(tier)) &&
	       len <= WEFT_SECTION_BYTES);
	weft_poly1305_absorb_groups(&state, tier, any_bytes(len), len);
}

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

/* Once the payload begins, the cipher and the MAC are at one place in a block. */
static bool aead_is_valid(const struct weft_chachapoly_stream *stream)
{
	const struct weft_chacha_keystream *ks = &stream->keystream;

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

static void update_aead(bool opening)
{
	struct weft_chachapoly_stream stream;
	size_t len = any_length();

	any_text(len, 0, 0);
	stream.opening = opening;
	resume_aead(&stream);
	assume(!stream.ad_remaining);
	assume(len <= stream.remaining && stream.remaining < LENGTH_LIMIT);
	weft_chachapoly_stream_update(&stream, ghost.text.dst, ghost.text.src,
				      len);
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
	weft_chachapoly_seal(&params, ghost.text.dst, ghost.text.src,
			     any_bytes(params.ad_len));
	require(no_section_is_open());
}

PROOF(weft_chachapoly_open)
{
	struct weft_chachapoly_params params = any_params();

	any_text(params.len, WEFT_CHACHAPOLY_TAG_SIZE, 0);
	weft_chachapoly_open(&params, ghost.text.dst, ghost.text.src,
			     any_bytes(params.ad_len));
	require(no_section_is_open());
}
