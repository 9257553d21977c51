// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The Poly1305 mode: partial blocks, padding, and when to use vectors. */
#include "poly1305/absorb.h"

void weft_poly1305_absorb_long(struct weft_poly1305_state *state,
			       struct weft_simd *simd, const u8 *data,
			       size_t len)
{
	size_t group = WEFT_POLY1305_GROUP_BYTES(weft_vec_bytes(simd->wanted));
	struct weft_poly1305_powers powers __no_auto_init;
	bool have_powers = false;

	while (len) {
		enum weft_tier tier = weft_simd_reserve(simd, min(len, (size_t)POLY1305_VECTOR_MIN_BYTES));
		size_t done;

		if (tier == WEFT_TIER_generic || len < group) {
			done = weft_simd_take(simd, len, POLY1305_BLOCK);
			weft_poly1305_blocks_generic(state, data, done, 1);
		} else {
			if (!have_powers)
				call_simd_core(tier, poly1305_powers, state, &powers);
			have_powers = true;
			done = weft_simd_take(simd, len, group);
			call_simd_core(tier, poly1305_groups, state, &powers, data, done);
		}
		data += done;
		len -= done;
	}
	call_core(simd->tier, wipe, &powers, sizeof(powers));
}

static __always_inline void poly1305_update(struct weft_poly1305_ctx *ctx,
					    enum weft_tier tier, const u8 *data,
					    size_t len)
{
	struct weft_simd simd;

	weft_simd_init(&simd, tier);
	poly1305_absorb(ctx, &simd, data, len);
	weft_simd_close(&simd);
}

static __always_inline void poly1305_finish(struct weft_poly1305_ctx *ctx,
					    u8 *tag)
{
	if (ctx->partial_len) {
		ctx->partial[ctx->partial_len] = 1;
		poly1305_flush(ctx, 0);
	}
	weft_poly1305_tag_generic(&ctx->state, tag);
	memzero_explicit(ctx, sizeof(*ctx));
}

void weft_poly1305_stream_start(struct weft_poly1305_ctx *ctx,
				const u8 key[WEFT_POLY1305_KEY_SIZE])
{
	poly1305_start(ctx, key);
}

void weft_poly1305_stream_update(struct weft_poly1305_ctx *ctx,
				 enum weft_tier tier, const u8 *data,
				 size_t len)
{
	poly1305_update(ctx, tier, data, len);
}

void weft_poly1305_stream_finish(struct weft_poly1305_ctx *ctx,
				 u8 tag[WEFT_POLY1305_TAG_SIZE])
{
	poly1305_finish(ctx, tag);
}

void weft_poly1305_mac(enum weft_tier tier,
		       const u8 key[WEFT_POLY1305_KEY_SIZE],
		       u8 tag[WEFT_POLY1305_TAG_SIZE], const u8 *data,
		       size_t len)
{
	struct weft_poly1305_ctx ctx __no_auto_init;

	poly1305_start(&ctx, key);
	poly1305_update(&ctx, tier, data, len);
	poly1305_finish(&ctx, tag);
}
