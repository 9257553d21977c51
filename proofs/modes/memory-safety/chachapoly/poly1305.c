// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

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
