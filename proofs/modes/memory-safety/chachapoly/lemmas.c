// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Poly1305's lemmas. See ../prove. */
#include "invariants.h"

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
	ghost.allowance = any(struct allowance);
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
