/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES-CMAC (SP 800-38B). A state comes from cbc_mac_start(). No SIMD section stays
 * open between calls, and the tier may differ from one to the next.
 */
#ifndef WEFT_CMAC_MODE_H
#define WEFT_CMAC_MODE_H

#include "aes/cbc-mac.h"

void weft_cmac_expand_key(enum weft_tier tier, struct weft_aes_cmac_key *key,
			  const u8 *bytes, size_t len);

void weft_cmac_update(enum weft_tier tier, const struct weft_aes_cmac_key *key,
		      struct weft_cbc_mac_state *state, const u8 *data,
		      size_t len);

/* Takes the last @len bytes, and wipes @state. @mac may overlap @data. */
void weft_cmac_finish(enum weft_tier tier, const struct weft_aes_cmac_key *key,
		      struct weft_cbc_mac_state *state, const u8 *data,
		      size_t len, u8 mac[WEFT_AES_CMAC_SIZE]);

#endif /* WEFT_CMAC_MODE_H */
