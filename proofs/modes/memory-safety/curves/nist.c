// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "operands.h"

#include "nist/mode.h"

#define any_scalar() any_bytes(SCALAR_SIZE)
#define any_point() any_bytes(POINT_SIZE)
#define any_signature() any_bytes(2 * SCALAR_SIZE)

PROOF(CURVE(check_scalar))
{
	CURVE(check_scalar)(any_scalar());
}

PROOF(CURVE(check_point))
{
	CURVE(check_point)(curve_tier, any_point());
}

PROOF(CURVE(recover_point))
{
	u8 *point = any_point();

	CURVE(recover_point)
	(curve_tier, point, either(any_scalar(), point), any(int));
}

PROOF(CURVE(derive_point))
{
	u8 *point = any_point();

	CURVE(derive_point)(curve_tier, point, either(any_scalar(), point));
}

PROOF(CURVE(agree))
{
	u8 *key = any_scalar(), *point = any_point();

	CURVE(agree)
	(curve_tier, either(any_scalar(), either(key, point)), key, point);
}

/* Inside a loop with a contract, CBMC loses track of its local variables. */
int lemma_sign_with_nonce(enum weft_tier tier, u8 *signature, const number *d,
			  const number *e, const number *k)
{
	require(tier == curve_tier && under(e, &CURVE(order)));
	require(readable(d, sizeof(*d)) && readable(k, sizeof(*k)));
	forget(signature, 2 * SCALAR_SIZE);
	return any(int);
}

PROOF(OF_WIDTH(sign_with_nonce__))
{
	number d, e = any_under(&CURVE(order)), k;

	sign_with_nonce(curve_tier, any_signature(), &d, &e, &k);
}

PROOF(CURVE(make_signature))
{
	const struct weft_hasher *hasher = any_hmac();
	u8 *signature = any_signature();

	CURVE(make_signature)
	(curve_tier, hasher, either(any_scalar(), signature), signature,
	 either(any_bytes(hasher->digest_len), signature));
}

PROOF(CURVE(check_signature))
{
	size_t len = any_length();

	CURVE(check_signature)
	(curve_tier, any_point(), any_signature(), any_bytes(len), len);
}
