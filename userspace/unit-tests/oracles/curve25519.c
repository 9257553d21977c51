// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <openssl/evp.h>
#include <sodium.h>

#include "curve25519.h"

#define P prime_25519

static bool openssl_x25519(u8 *shared, const u8 *private_key,
			   const u8 *peer_key)
{
	size_t len = U256_BYTES;
	EVP_PKEY *own = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL,
						     private_key, len);
	EVP_PKEY *peer = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL,
						     peer_key, len);
	EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(own, NULL);
	bool derived;

	assert_int_equal(EVP_PKEY_derive_init(context), 1);
	assert_int_equal(EVP_PKEY_derive_set_peer(context, peer), 1);
	derived = EVP_PKEY_derive(context, shared, &len) == 1;
	EVP_PKEY_CTX_free(context);
	EVP_PKEY_free(peer);
	EVP_PKEY_free(own);
	return derived;
}

bool oracle_x25519(u8 *shared, const u8 *private_key, const u8 *peer_key)
{
	bool derived = !crypto_scalarmult(shared, private_key, peer_key);
	u8 other[U256_BYTES];

	assert_int_equal(openssl_x25519(other, private_key, peer_key), derived);
	if (derived)
		assert_memory_equal(shared, other, sizeof(other));
	return derived;
}

bool oracle_ed25519_verify(const u8 *public_key, const u8 *signature,
			   const u8 *message, size_t len)
{
	EVP_PKEY *key = EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, NULL,
						    public_key, U256_BYTES);
	EVP_MD_CTX *context = EVP_MD_CTX_new();
	bool valid;

	assert_true(EVP_DigestVerifyInit(context, NULL, NULL, NULL, key));
	valid = EVP_DigestVerify(context, signature, crypto_sign_BYTES, message,
				 len) == 1;
	EVP_MD_CTX_free(context);
	EVP_PKEY_free(key);
	return valid;
}

static u256 add_points(u256 p, u256 q)
{
	u8 sum[U256_BYTES];

	assert_false(crypto_core_ed25519_add(sum, LE_BYTES(p), LE_BYTES(q)));
	return num_from_le(sum);
}

static u256 small_order_point(size_t multiple)
{
	static const u256 t = U256(0x7a03ac9277fdc74e, 0xc6cc392cfa53202a,
				   0x0f67100d760b3cba, 0x4fd84d3d706a17c7);
	static u256 multiples[COFACTOR];

	if (num_is_zero(multiples[0])) {
		multiples[0] = num(1);
		for (size_t i = 1; i < COFACTOR; i++)
			multiples[i] = add_points(multiples[i - 1], t);
		/* (0, -1), which has order 2. */
		assert_num_equal(multiples[COFACTOR / 2], num_offset(P, -1));
	}
	return multiples[multiple % COFACTOR];
}

u256 oracle_edwards_point(u256 k, size_t torsion)
{
	u8 point[U256_BYTES];

	k = mod_reduce(k, order_25519);
	if (num_is_zero(k))
		return small_order_point(torsion);
	assert_false(
		crypto_scalarmult_ed25519_base_noclamp(point, LE_BYTES(k)));
	if (!(torsion % COFACTOR))
		return num_from_le(point);
	return add_points(num_from_le(point), small_order_point(torsion));
}

u256 oracle_edwards_d(void)
{
	static u256 d;

	if (num_is_zero(d))
		d = mod_div(mod_signed(-121665, P), num(121666), P);
	return d;
}

bool oracle_edwards_x(u256 *x, u256 y)
{
	u256 yy = mod_mul(y, y, P);
	u256 v = mod_add(mod_mul(oracle_edwards_d(), yy, P), num(1), P);

	if (!mod_root(x, mod_div(mod_sub(yy, num(1), P), v, P), P))
		return false;
	if (x->limb[0] & 1)
		*x = num_sub(P, *x);
	return true;
}
