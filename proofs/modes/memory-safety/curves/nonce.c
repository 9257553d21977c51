// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(CURVE(nonces_start))
{
	struct weft_nonces nonces;
	number key, h;

	CURVE(nonces_start)(&nonces, any_hmac(), &key, &h);
	require(nonces_are_valid(&nonces));
}

PROOF(CURVE(nonces_draw))
{
	struct weft_nonces nonces;
	number k;

	nonces.hasher = any_hmac();
	assume(nonces_are_valid(&nonces));
	CURVE(nonces_draw)(&nonces, &k);
	require(nonces_are_valid(&nonces));
}
