// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "exports.h"

#include "exports/cmac.c"

static struct weft_aes_cmac_ctx context;

void weft_cmac_update(enum weft_tier tier, const struct weft_aes_cmac_key *key,
		      struct weft_cbc_mac_state *state, const u8 *data,
		      size_t len)
{
	require(key == &context.key && state == &context.state);
	absorb_piece(data, len);
}

PROOF(weft_aes_cmac_update_sg)
{
	context = any(struct weft_aes_cmac_ctx);
	request.end = any_length();
	require_absorbed(
		weft_aes_cmac_update_sg(&context, src_list, request.end));
}
