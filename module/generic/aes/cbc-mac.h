/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The CBC-MAC inside CMAC and CCM. Up to four last blocks wait in the state's
 * buffer, so that a short message, or CCM's header, is one call of a core. The
 * buffer has a fifth, so that padding is two stores wherever it starts.
 */
#ifndef WEFT_CBC_MAC_MODE_H
#define WEFT_CBC_MAC_MODE_H

#include "aes/aes.h"
#include "block-hash/bytes.h"
#include "dispatch/simd.h"

#include <weft/aes-cmac.h>

#define WEFT_CBC_MAC_HELD_BYTES 64

static_assert(sizeof(((struct weft_cbc_mac_state *)NULL)->buffer) ==
	      WEFT_CBC_MAC_HELD_BYTES + WEFT_AES_BLOCK_SIZE);

static __always_inline void cbc_mac_start(struct weft_cbc_mac_state *state)
{
	hash_clear(state->mac, sizeof(state->mac));
	state->buffered = 0;
}

/* Follows the buffered bytes with @marker and zeroes, and counts none of them. */
static __always_inline void cbc_mac_pad(struct weft_cbc_mac_state *state,
					u8 marker)
{
	u8 *end = state->buffer + state->buffered;

	put_unaligned_le64(marker, end);
	put_unaligned_le64(0, end + 8);
}

/* Whole blocks, which pass the buffer by. */
void weft_cbc_mac_blocks(struct weft_simd *simd,
			 const struct weft_aes_schedule *forward, u8 *mac,
			 const u8 *data, size_t len);

/* Any bytes. At least the last of them stays in the buffer. */
void weft_cbc_mac_absorb(struct weft_simd *simd,
			 const struct weft_aes_schedule *forward,
			 struct weft_cbc_mac_state *state, const u8 *data,
			 size_t len);

#endif /* WEFT_CBC_MAC_MODE_H */
