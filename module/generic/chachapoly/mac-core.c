// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The AEAD's MAC where nothing runs beside it. The contracts are in cores.h. */
#include "chachapoly/cores.h"
#include "poly1305/radix64.h"

void CORE(chachapoly_mac_start)(struct weft_poly1305_state *mac,
				const u8 key[WEFT_POLY1305_KEY_SIZE],
				const u8 *ad, size_t ad_len)
{
	u64 h[3] = {};

	poly1305_set_key(mac, key);
	poly1305_bytes(h, mac, ad, ad_len, POLY1305_PAD_WITH_ZEROES);
	poly1305_copy(mac->h, h);
}

void CORE(chachapoly_mac_finish)(struct weft_poly1305_state *mac,
				 u8 tag[WEFT_POLY1305_TAG_SIZE], const u8 *text,
				 size_t len, u64 total_ad_len, u64 total_len)
{
	u64 h[3];

	poly1305_copy(h, mac->h);
	poly1305_bytes(h, mac, text, len, POLY1305_PAD_WITH_ZEROES);
	add_192(h, total_ad_len, total_len, 1);
	poly1305_times_r(h, mac);
	poly1305_write_tag(tag, h, mac->s[0], mac->s[1]);
}
