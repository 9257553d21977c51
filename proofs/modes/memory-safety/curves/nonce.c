// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(weft_nonces_start)
{
	struct weft_nonces nonces;
	struct weft_u256 key, h;

	weft_nonces_start(&nonces, any_hmac(), &key, &h);
	require(nonces_are_valid(&nonces));
}

PROOF(weft_nonces_draw)
{
	struct weft_nonces nonces;
	struct weft_u256 k;

	nonces.hasher = any_hmac();
	assume(nonces_are_valid(&nonces));
	weft_nonces_draw(&nonces, &k);
	require(nonces_are_valid(&nonces));
}
