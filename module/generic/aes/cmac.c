// SPDX-License-Identifier: GPL-2.0 OR MIT
/* CMAC: its subkeys, and its last block. */
#include "aes/cmac.h"

#define BLOCK WEFT_AES_BLOCK_SIZE
#define PADDING_START 0x80

void weft_cmac_expand_key(enum weft_tier tier, struct weft_aes_cmac_key *key,
			  const u8 *bytes, size_t len)
{
	struct weft_simd simd __no_auto_init;
	u8 block[BLOCK] = {};

	weft_aes_expand_key(tier, &key->cipher, NULL, bytes, len);
	weft_simd_init(&simd, tier);
	call_aes_core(weft_simd_reserve(&simd, BLOCK), aes_cipher, &key->cipher,
		      block, block);
	weft_simd_close(&simd);
	weft_cmac_subkeys_generic((u8 *)key->subkeys, block);
	weft_wipe_generic(NULL, 0);
	memzero_explicit(block, BLOCK);
}

void weft_cmac_update(enum weft_tier tier, const struct weft_aes_cmac_key *key,
		      struct weft_cbc_mac_state *state, const u8 *data,
		      size_t len)
{
	struct weft_simd simd __no_auto_init;

	weft_simd_init(&simd, tier);
	weft_cbc_mac_absorb(&simd, &key->cipher, state, data, len);
	weft_simd_close(&simd);
}

/* Section 6.2, step 4. Returns the length of the buffer's blocks. */
static __always_inline size_t complete_last_block(
	const struct weft_aes_cmac_key *key, struct weft_cbc_mac_state *state)
{
	const u8 *subkey = key->subkeys[0];
	size_t len = state->buffered;
	u8 *last;

	if (!len || len % BLOCK) {
		cbc_mac_pad(state, PADDING_START);
		len = round_down(len, BLOCK) + BLOCK;
		subkey = key->subkeys[1];
	}
	last = state->buffer + len - BLOCK;
	unrolled_for(i, 2)
		put_unaligned_le64(get_unaligned_le64(last + 8 * i) ^
					   get_unaligned_le64(subkey + 8 * i),
				   last + 8 * i);
	return len;
}

void weft_cmac_finish(enum weft_tier tier, const struct weft_aes_cmac_key *key,
		      struct weft_cbc_mac_state *state, const u8 *data,
		      size_t len, u8 mac[WEFT_AES_CMAC_SIZE])
{
	struct weft_simd simd __no_auto_init;

	weft_simd_init(&simd, tier);
	weft_cbc_mac_absorb(&simd, &key->cipher, state, data, len);
	weft_cbc_mac_blocks(&simd, &key->cipher, state->mac, state->buffer,
			    complete_last_block(key, state));
	weft_simd_close(&simd);
	memcpy(mac, state->mac, WEFT_AES_CMAC_SIZE);
	hash_clear(state, sizeof(*state));
}
