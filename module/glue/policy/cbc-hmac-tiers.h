/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of CBC with HMAC besides the cipher's, for drivers and exports. */
#ifndef WEFT_CBC_HMAC_TIERS_H
#define WEFT_CBC_HMAC_TIERS_H

#include "cbc-hmac/cbc-hmac.h"
#include "selection.h"

static __always_inline struct weft_cbc_hmac_tiers
weft_cbc_hmac_best_tiers(enum weft_tier cipher, enum weft_hash_algorithm hash)
{
	struct weft_cbc_hmac_tiers tiers = { cipher };

	if (hash == WEFT_SHA1) {
		tiers.hash = weft_best_tier(SHA1);
		tiers.interleaved = weft_best_tier(CBC_SHA1);
	} else if (hash == WEFT_SHA256) {
		tiers.hash = weft_best_tier(SHA256);
		tiers.interleaved = weft_best_tier(CBC_SHA256);
	} else {
		tiers.hash = weft_best_tier(SHA512);
		tiers.interleaved = weft_best_tier(CBC_SHA512);
	}
	return tiers;
}

#endif /* WEFT_CBC_HMAC_TIERS_H */
