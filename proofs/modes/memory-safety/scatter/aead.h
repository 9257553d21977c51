/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the stand-ins and the proofs of the AEADs of one pass share. */
#ifndef WEFT_PROOF_AEAD_H
#define WEFT_PROOF_AEAD_H

#include "blocks.h"

#include "scatter/aead-message.h"

static struct weft_aead_message message;
static const void *given_params;
static bool keeps_unverified;
/* What the mode will make of the tag. */
static int verdict;

/* As the drivers and the exported functions make one, or more freely. */
static void any_message(const void *params, bool opening, size_t tag_len,
			bool keep)
{
	message = (struct weft_aead_message){
		.dst = dst_list,
		.src = src_list,
		.offset = any_length(),
		.len = any_length(),
		.tag_len = tag_len,
		.ad_len = any_length(),
		.ad = any(u8 *),
		.ad_in_src = !!any(int),
		.yields = request.yields,
	};
	message.opening = opening;
	assume(!message.ad_in_src || message.ad_len <= message.offset);
	request.ad_len = message.ad_len;
	request.start = message.offset;
	request.end = message.offset + message.len;
	taken = request.start;
	written = request.start;
	given_params = params;
	keeps_unverified = keep;
	verdict = any(int) ? -EBADMSG : 0;
}

static void start_aead(struct weft_simd *simd, const void *params, bool opening)
{
	require(params == given_params && opening == message.opening);
	start_stream(simd);
}

static void take_ad(struct weft_simd *simd, const u8 *ad, size_t len)
{
	use_stream(simd);
	require(taken == request.start);
	if (message.ad_in_src) {
		ad_taken = take_piece(ad, ad_taken, len, request.ad_len);
	} else {
		require(!ad_taken && ad == message.ad && len == message.ad_len);
		ad_taken = len;
	}
}

static void give_tag(struct weft_simd *simd, u8 *tag)
{
	require(!message.opening);
	finish_stream(simd);
	give_output(tag, request.end, message.tag_len);
}

static int take_tag(struct weft_simd *simd, const u8 *tag)
{
	require(message.opening);
	finish_stream(simd);
	require_input(tag, request.end, message.tag_len);
	return verdict;
}

/* The start of a mode's call for a message whose parts are contiguous. */
static void take_whole(const void *params, bool opening, u8 *dst, const u8 *src,
		       const u8 *ad)
{
	start_aead(NULL, params, opening);
	take_ad(NULL, ad, message.ad_len);
	if (message.len)
		update_stream(NULL, dst, src, message.len);
}

#define must_zero() (verdict && !keeps_unverified && message.len)

static int open_whole(const void *params, u8 *dst, const u8 *src, const u8 *ad,
		      const u8 *tag)
{
	take_whole(params, true, dst, src, ad);
	zeroed = must_zero();
	return take_tag(NULL, tag);
}

static bool lists_hold_message(void)
{
	size_t sealed = request.end + message.tag_len;

	return holds(src_list, message.opening ? sealed : request.end) &&
	       holds(dst_list, message.opening ? request.end : sealed);
}

static bool is_done(int err)
{
	if (message.opening)
		return stage == FINISHED && err == verdict &&
		       written == request.end && zeroed == must_zero();
	return stage == FINISHED && !err &&
	       written == request.end + message.tag_len && !zeroed;
}

static void require_done(int err)
{
	if (lists_hold_message())
		require(is_done(err));
	else
		require_refused(err);
}

static int walk_in_pieces(const void *params,
			  const struct weft_aead_message *msg)
{
	int err = any(int);

	require(params == given_params && msg == &message);
	require(stage == UNUSED && lists_hold_message());
	stage = FINISHED;
	written = any(size_t);
	zeroed = !!any(int);
	assume(is_done(err));
	return err;
}

#endif /* WEFT_PROOF_AEAD_H */
