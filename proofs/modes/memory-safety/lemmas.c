// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Functions that are proved once, because a SAT solver is slow at sums. Where a
 * mode calls NAME(), a proof calls lemma_NAME(), which requires what NAME's proof
 * assumes, and assumes what that proof requires.
 */
#include "invariants.h"

void lemma_text_advance(struct text *text, size_t len)
{
	require(is_what_is_left(*text));
	require(len <= text->len);
	text_advance(text, len);
	assume(ends_with_the_text(*text));
	/* As nothing else changes ghost.text, that always lies in the caller's buffers. */
	ghost.text = *text;
}

PROOF(text_advance)
{
	size_t done = any_length(), len = any_length();
	struct text text;

	any_text(any_length(), 0, 0);
	assume(done <= ghost.text_len);
	text = (struct text){ ghost.text.dst + done, ghost.text.src + done,
			      any_length() };
	assume(ends_with_the_text(text) && len <= text.len);
	text_advance(&text, len);
	require(ends_with_the_text(text));
	require(__CPROVER_same_object(text.dst, ghost.text.dst));
	require(__CPROVER_same_object(text.src, ghost.text.src));
}

void lemma_poly1305_load_partial(u64 words[2], const u8 *data, size_t len,
				 u64 pad)
{
	require(len < WEFT_POLY1305_BLOCK_SIZE);
	require(readable(data, len));
	words[0] = any(u64);
	words[1] = any(u64);
}

PROOF(poly1305_load_partial)
{
	size_t len = any_length();
	u64 words[2];

	assume(len < WEFT_POLY1305_BLOCK_SIZE);
	poly1305_load_partial(words, any_bytes(len), len, any(u64));
}

void lemma_weft_poly1305_absorb(struct weft_poly1305_ctx *ctx,
				struct weft_simd *simd, const u8 *data,
				size_t len)
{
	enum weft_tier wanted = simd->wanted;

	require(poly1305_ctx_is_valid(ctx) && simd_is_valid(simd));
	require(readable(data, len) && !__CPROVER_same_object(data, ctx));
	*ctx = any(struct weft_poly1305_ctx);
	*simd = any(struct weft_simd);
	ghost.section = simd->tier;
	assume(poly1305_ctx_is_valid(ctx) && simd_is_valid(simd) &&
	       simd->wanted == wanted);
}

PROOF(weft_poly1305_absorb)
{
	struct weft_poly1305_ctx ctx;
	size_t len = any_length();
	struct weft_simd simd;
	enum weft_tier wanted = simd.wanted;

	ghost.section = simd.tier;
	assume(poly1305_ctx_is_valid(&ctx) && simd_is_valid(&simd));
	weft_poly1305_absorb(&ctx, &simd, any_bytes(len), len);
	require(poly1305_ctx_is_valid(&ctx) && simd_is_valid(&simd) &&
		simd.wanted == wanted);
}
