// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

#include "p256/p256.h"

#define any_scalar() any_bytes(WEFT_P256_SCALAR_SIZE)
#define any_point() any_bytes(WEFT_P256_POINT_SIZE)
#define any_signature() any_bytes(WEFT_P256_SIGNATURE_SIZE)

PROOF(weft_p256_check_scalar)
{
	weft_p256_check_scalar(any_scalar());
}

PROOF(weft_p256_check_point)
{
	weft_p256_check_point(curve_tier, any_point());
}

PROOF(weft_p256_recover_point)
{
	u8 *point = any_point();

	weft_p256_recover_point(curve_tier, point, either(any_scalar(), point),
				any(int));
}

PROOF(weft_p256_derive_point)
{
	u8 *point = any_point();

	weft_p256_derive_point(curve_tier, point, either(any_scalar(), point));
}

PROOF(weft_p256_agree)
{
	u8 *key = any_scalar(), *point = any_point();

	weft_p256_agree(curve_tier, either(any_scalar(), either(key, point)),
			key, point);
}

static int tries;

/*
 * The invariant of the loop over nonces, written out since CBMC loses track of
 * the local variables in it. One try starts from any state that has it, and
 * must leave one that does.
 */
bool next_try(struct weft_nonces *nonces, struct weft_u256 *d,
	      struct weft_u256 *e, struct weft_u256 *k)
{
	require(nonces_are_valid(nonces) && under(e, &weft_p256_order));
	if (tries++)
		assume(false);
	lemma_weft_nonces_draw(nonces, k);
	*d = any(struct weft_u256);
	*e = any_u256(&weft_p256_order);
	return true;
}

PROOF(weft_p256_make_signature)
{
	const struct weft_hasher *hasher = any_hmac();
	u8 *signature = any_signature();

	tries = 0;
	weft_p256_make_signature(
		curve_tier, hasher, either(any_scalar(), signature), signature,
		either(any_bytes(hasher->digest_len), signature));
}

PROOF(weft_p256_check_signature)
{
	size_t len = any_length();

	weft_p256_check_signature(curve_tier, any_point(), any_signature(),
				  any_bytes(len), len);
}
