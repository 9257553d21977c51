// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The scalar Poly1305 cores. Their contracts are in cores.h. */
#include "dispatch/spills.h"
#include "poly1305/radix64.h"

static __may_spill void set_up(struct weft_poly1305_state *state,
			       const u8 key[WEFT_POLY1305_KEY_SIZE])
{
	poly1305_set_key(state, key);
	poly1305_copy(state->h, (u64[3]){});
}

void CORE(poly1305_setkey)(struct weft_poly1305_state *state,
			   const u8 key[WEFT_POLY1305_KEY_SIZE])
{
	leave_no_spills(set_up(state, key));
}

static __may_spill void absorb_blocks(struct weft_poly1305_state *state,
				      const u8 *data, size_t len, u64 pad_bit)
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

void CORE(poly1305_blocks)(struct weft_poly1305_state *state, const u8 *data,
			   size_t len, u64 pad_bit)
{
	leave_no_spills(absorb_blocks(state, data, len, pad_bit));
}

static __may_spill void make_tag(const struct weft_poly1305_state *state,
				 u8 tag[WEFT_POLY1305_TAG_SIZE])
{
	u64 h[3];

	poly1305_copy(h, state->h);
	poly1305_write_tag(tag, h, state->s[0], state->s[1]);
}

void CORE(poly1305_tag)(const struct weft_poly1305_state *state,
			u8 tag[WEFT_POLY1305_TAG_SIZE])
{
	leave_no_spills(make_tag(state, tag));
}

static __may_spill void mac_short(const u8 key[WEFT_POLY1305_KEY_SIZE],
				  u8 tag[WEFT_POLY1305_TAG_SIZE],
				  const u8 *data, size_t len)
{
	struct weft_poly1305_state state;
	u64 h[3] = {};

	poly1305_clamp_r(&state, key);
	poly1305_bytes(h, &state, data, len, POLY1305_PAD_WITH_ONE);
	poly1305_write_tag(tag, h, get_unaligned_le64(key + 16),
			   get_unaligned_le64(key + 24));

	state.r[0] = 0;
	state.r[1] = 0;
	state.r1_folded = 0;
	keep_in_memory(state);
}

void CORE(poly1305_short)(const u8 key[WEFT_POLY1305_KEY_SIZE],
			  u8 tag[WEFT_POLY1305_TAG_SIZE], const u8 *data,
			  size_t len)
{
	leave_no_spills(mac_short(key, tag, data, len));
}
