// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The scalar Poly1305 cores. Their contracts are in cores.h. */
#include "poly1305/radix64.h"

void CORE(poly1305_setkey)(struct weft_poly1305_state *state,
			   const u8 key[WEFT_POLY1305_KEY_SIZE])
{
	u64 r1 = get_unaligned_le64(key + 8) & 0x0ffffffc0ffffffc;

	state->r[0] = get_unaligned_le64(key) & 0x0ffffffc0fffffff;
	state->r[1] = r1;
	state->r1_folded = r1 + (r1 >> 2);
	state->s[0] = get_unaligned_le64(key + 16);
	state->s[1] = get_unaligned_le64(key + 24);
	unrolled_for(i, 3)
		state->h[i] = 0;
}

void CORE(poly1305_blocks)(struct weft_poly1305_state *state, const u8 *data,
			   size_t len, u64 pad_bit)
{
	const u8 *end = data + len;
	u64 h[3];

	poly1305_copy(h, state->h);
	do {
		poly1305_block(h, state, data, pad_bit);
		data += WEFT_POLY1305_BLOCK_SIZE;
	} while (data != end);
	poly1305_copy(state->h, h);
}

void CORE(poly1305_tag)(const struct weft_poly1305_state *state,
			u8 tag[WEFT_POLY1305_TAG_SIZE])
{
	u64 h[3], h_plus_5[3];

	poly1305_copy(h, state->h);
	poly1305_copy(h_plus_5, h);

	/*
	 * h < 2p, so p goes into it once if h + 5 reaches 2^130, and else not at
	 * all. Modulo 2^128, taking p away is adding 5.
	 */
	add_192(h_plus_5, 5, 0, 0);
	add_128(h, state->s[0], state->s[1]);
	add_128(h, (h_plus_5[2] >> 2) * 5, 0);

	put_unaligned_le64(h[0], tag);
	put_unaligned_le64(h[1], tag + 8);
}
