/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The mode of merkle-damgard.h, and the end of an HMAC in the same request. */
#ifndef WEFT_HASH_HMAC_H
#define WEFT_HASH_HMAC_H

#include "block-hash/merkle-damgard.h"

/* HMAC's outer hash, of the inner one's @h. It ends the request. */
static __always_inline void deliver_mac(struct request *request,
					const hash_state *outer, u8 *mac,
					size_t mac_len, hash_word h[8],
					u8 *last)
{
	/* A digest and its padding fit in one block. */
	hash_clear(last, BLOCK_BYTES);
	put_digest(last, mac_len, h);
	last[mac_len] = PADDING_START;
	put_length(last + BLOCK_BYTES - LENGTH_BYTES, BLOCK_BYTES + mac_len);
	reserve_padded(request, 0);
	compress_in_section(request, h, outer->h, last, BLOCK_BYTES);
	deliver(request, mac, mac_len, h, last);
}

void MODE(hmac_finish)(hash_state *inner, const hash_state *outer,
		       enum weft_tier tier, u8 *mac, size_t mac_len,
		       const u8 *data, size_t len)
{
	struct request request __no_auto_init;

	weft_simd_init(&request.simd, tier);
	absorb(&request, inner, data, len);
	conclude_state(&request, inner);
	deliver_mac(&request, outer, mac, mac_len, inner->h, inner->buffer);
}

#endif /* WEFT_HASH_HMAC_H */
