// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "chachapoly/chachapoly.h"
#include "poison.h"
#include "poly1305/absorb.h"

#define TAG_SIZE WEFT_CHACHAPOLY_TAG_SIZE

static void run_chacha(enum weft_chacha_variant variant, size_t len)
{
	struct weft_stream stream;

	watch(weft_chacha_crypt, tier, variant, secret.key, secret.iv,
	      secret.output, secret.plaintext, len);
	watch(weft_chacha_stream_start, &stream, tier, variant, secret.key,
	      secret.iv, len);
	for_each_piece(at, piece, len, 1)
		watch(weft_chacha_stream_update, &stream, secret.output + at,
		      secret.output + at, piece);
	watch(weft_chacha_stream_finish, &stream);
}

static void run_poly1305(size_t len)
{
	struct weft_poly1305_ctx ctx;
	struct weft_simd simd;
	u8 tag[TAG_SIZE] = {};

	watch(weft_poly1305_mac, tier, secret.key, tag, secret.plaintext, len);
	expect_poisoned(tag);

	watch(weft_poly1305_stream_start, &ctx, secret.key);
	for_each_piece(at, piece, len, 1)
		watch(weft_poly1305_stream_update, &ctx, tier,
		      secret.plaintext + at, piece);

	/* These two are for the AEAD. */
	weft_simd_init(&simd, tier);
	watch(weft_poly1305_absorb, &ctx, &simd, secret.plaintext, len);
	if (simd.tier != WEFT_TIER_generic && len <= WEFT_SECTION_BYTES)
		watch(weft_poly1305_absorb_groups, &ctx.state, tier,
		      secret.plaintext, len);
	weft_simd_close(&simd);

	watch(weft_poly1305_stream_finish, &ctx, tag);
}

static void run_aead_stream(struct weft_chachapoly_stream *stream,
			    const struct weft_chachapoly_params *params,
			    bool opening, u8 *dst, const u8 *src)
{
	watch(weft_chachapoly_stream_start, stream, params, opening);
	for_each_piece(at, piece, params->ad_len, 1)
		watch(weft_chachapoly_stream_ad, stream, secret.ad + at, piece);
	for_each_piece(at, piece, params->len, 1)
		watch(weft_chachapoly_stream_update, stream, dst + at, src + at,
		      piece);
}

static void run_opens(const struct weft_chachapoly_params *params, bool forged)
{
	struct weft_chachapoly_stream stream;

	watch_open(forged, params->len, weft_chachapoly_open, params,
		   secret.output, secret.sealed, secret.ad);
	run_aead_stream(&stream, params, true, secret.output, secret.sealed);
	watch_verify(forged, weft_chachapoly_stream_verify, &stream,
		     secret.sealed + params->len);
}

static void run_aead(size_t len)
{
	struct weft_chachapoly_params params = {
		.tier = tier,
		.variant = choose(2) ? WEFT_CHACHA20POLY1305 :
				       WEFT_XCHACHA20POLY1305,
		.key = secret.key,
		.nonce = secret.iv,
		.ad_len = choose_ad_len(),
		.len = len,
	};
	struct weft_chachapoly_stream stream;
	u8 *tag = secret.sealed + len;

	run_aead_stream(&stream, &params, false, secret.sealed,
			secret.plaintext);
	watch(weft_chachapoly_stream_tag, &stream, tag);
	run_opens(&params, false);

	watch(weft_chachapoly_seal, &params, secret.sealed, secret.plaintext,
	      secret.ad);
	expect_poisoned(tag);
	tag[choose(TAG_SIZE)] ^= 1 << choose(8);
	run_opens(&params, true);
}

static void run_chachapoly_modes(size_t len)
{
	run_chacha(WEFT_CHACHA20, len);
	run_chacha(choose(2) ? WEFT_XCHACHA20 : WEFT_XCHACHA12, len);
	run_poly1305(len);
	run_aead(len);
}
GROUP(run_chachapoly_modes, CHACHAPOLY, CIPHER_LENGTHS);
