// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The calls that intercept.h sends through here, of one width. */
#include "intercept.h"
#include "modular/cores.h"
#include "nist/nonce.h"

#define GUESS_INVERSE CORE_IN_TIER(guess_inverse, generic)

INTERCEPTED(GUESS_INVERSE);
INTERCEPTED(CURVE(nonces_draw));

void WRAPPED(GUESS_INVERSE)(number *r, const number *a,
			    const struct weft_modulus *modulus)
{
	/* It inverts another number instead. */
	if (++intercept.inversions == intercept.faults.wrong_inverse)
		a = &modulus->r_squared;
	REAL(GUESS_INVERSE)(r, a, modulus);
}

void WRAPPED(CURVE(nonces_draw))(struct weft_nonces *nonces, number *k)
{
	static number discarded;

	if (intercept.faults.replaced_nonces) {
		intercept.faults.replaced_nonces--;
		*k = *(const number *)intercept.faults.nonce;
		k = &discarded;
	}
	REAL(CURVE(nonces_draw))(nonces, k);
}
