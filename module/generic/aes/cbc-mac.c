// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "aes/cbc-mac.h"

#include "aes/pieces.h"
#include "block-hash/buffer.h"

noinline void weft_cbc_mac_blocks(struct weft_simd *simd,
				  const struct weft_aes_schedule *forward,
				  u8 *mac, const u8 *data, size_t len)
{
	while (len) {
		size_t taken = aes_take_blocks(simd, len);

		call_aes_core(simd->tier, cbc_mac, forward, data, taken, mac);
		data += taken;
		len -= taken;
	}
}

void weft_cbc_mac_absorb(struct weft_simd *simd,
			 const struct weft_aes_schedule *forward,
			 struct weft_cbc_mac_state *state, const u8 *data,
			 size_t len)
{
	struct hash_feed feed = { .buffer = state->buffer,
				  .block_size = WEFT_CBC_MAC_HELD_BYTES,
				  .holds_last = true,
				  .buffered = state->buffered,
				  .data = data,
				  .len = len };
	const u8 *blocks;

	while ((len = hash_feed_next(&feed, &blocks)))
		weft_cbc_mac_blocks(simd, forward, state->mac, blocks, len);
	state->buffered = feed.buffered + feed.len;
}
