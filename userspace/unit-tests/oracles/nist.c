// SPDX-License-Identifier: GPL-2.0 OR MIT
/* EC_KEY takes a bare point and a bare signature, which EVP does not. */
#define OPENSSL_SUPPRESS_DEPRECATED

#include <openssl/ec.h>

#include "hash.h"
#include "nist.h"

static const EC_GROUP *group(void)
{
	static EC_GROUP *curve;

	curve = curve ?:
			EC_GROUP_new_by_curve_name(
				EC_curve_nist2nid(NIST_NAME));
	assert_non_null(curve);
	return curve;
}

struct point point_of(number x, number y)
{
	struct point point;

	num_to_be(point.bytes, x);
	num_to_be(point.bytes + NUMBER_BYTES, y);
	return point;
}

struct signature signature_of(number r, number s)
{
	struct signature signature;

	memcpy(signature.bytes, point_of(r, s).bytes, sizeof(signature));
	return signature;
}

/* From the form of SEC 1. Returns NULL if OpenSSL refuses it. */
static EC_POINT *decode(u8 form, const u8 *bytes, size_t len)
{
	u8 encoding[1 + 2 * NUMBER_BYTES] = { form };
	EC_POINT *p = EC_POINT_new(group());

	memcpy(encoding + 1, bytes, len);
	if (EC_POINT_oct2point(group(), p, encoding, 1 + len, bignum_context()))
		return p;
	EC_POINT_free(p);
	return NULL;
}

static EC_POINT *decode_whole(struct point point)
{
	return decode(POINT_CONVERSION_UNCOMPRESSED, point.bytes,
		      sizeof(point));
}

static struct point encode_and_free(EC_POINT *p)
{
	BIGNUM *x = to_bignum(num(0)), *y = to_bignum(num(0));

	assert_true(EC_POINT_get_affine_coordinates(group(), p, x, y,
						    bignum_context()));
	EC_POINT_free(p);
	return point_of(from_bignum(x), from_bignum(y));
}

static struct point combine(number u1, number u2, const EC_POINT *q)
{
	EC_POINT *sum = EC_POINT_new(group());

	assert_true(EC_POINT_mul(group(), sum, to_bignum(u1), q,
				 q ? to_bignum(u2) : NULL, bignum_context()));
	return encode_and_free(sum);
}

struct point oracle_nist_mul_base(number k)
{
	return combine(k, num(0), NULL);
}

struct point oracle_nist_combine(number u1, number u2, struct point q)
{
	EC_POINT *p = decode_whole(q);
	struct point sum;

	assert_non_null(p);
	sum = combine(u1, u2, p);
	EC_POINT_free(p);
	return sum;
}

bool oracle_nist_on_curve(struct point point)
{
	EC_POINT *p = decode_whole(point);
	bool decoded = p;

	EC_POINT_free(p);
	return decoded;
}

bool oracle_nist_decompress(struct point *point, number x, bool y_is_odd)
{
	EC_POINT *p = decode(POINT_CONVERSION_COMPRESSED + y_is_odd,
			     BE_BYTES(x), NUMBER_BYTES);

	if (!p)
		return false;
	*point = encode_and_free(p);
	return true;
}

/* K and V of RFC 6979, section 3.2. */
struct generator {
	enum weft_hash_algorithm hash;
	size_t size;
	u8 k[WEFT_HASH_MAX_DIGEST_SIZE], v[WEFT_HASH_MAX_DIGEST_SIZE];
};

static void step(struct generator *g)
{
	oracle_hmac(g->hash, g->v, g->v, g->size, g->k, g->size);
}

static void rekey(struct generator *g, u8 separator, const u8 *seed, size_t len)
{
	u8 input[sizeof(g->v) + 1 + 2 * NUMBER_BYTES];

	memcpy(input, g->v, g->size);
	input[g->size] = separator;
	memcpy(input + g->size + 1, seed, len);
	oracle_hmac(g->hash, g->k, input, g->size + 1 + len, g->k, g->size);
	step(g);
}

number oracle_ecdsa_nonce(enum weft_hash_algorithm hash, number d, number e,
			  size_t rejected)
{
	struct generator g = { hash };
	u8 seed[2 * NUMBER_BYTES], t[NUMBER_BYTES + sizeof(g.v)];

	g.size = oracle_hmac(hash, t, g.v, 0, g.k, 1);
	memset(g.v, 1, g.size);
	num_to_be(seed, d);
	num_to_be(seed + NUMBER_BYTES, e);
	rekey(&g, 0, seed, sizeof(seed));
	rekey(&g, 1, seed, sizeof(seed));
	do {
		for (size_t len = 0; len < NUMBER_BYTES; len += g.size) {
			step(&g);
			memcpy(t + len, g.v, g.size);
		}
		rekey(&g, 0, seed, 0);
	} while (rejected--);
	return num_from_be(t);
}

number oracle_ecdsa_digest(const u8 *digest, size_t len)
{
	BIGNUM *e = to_bignum(num(0));

	BN_bin2bn(digest, min_t(size_t, len, NUMBER_BYTES), e);
	return mod_reduce(from_bignum(e), nist_order);
}

struct signature oracle_ecdsa_sign(number d, number e, number k)
{
	const number n = nist_order;
	number r = mod_reduce(num_from_be(oracle_nist_mul_base(k).bytes), n);

	return signature_of(r, mod_div(mod_add(e, mod_mul(r, d, n), n), k, n));
}

bool oracle_ecdsa_verify(struct point q, struct signature rs, const u8 *digest,
			 size_t len)
{
	ECDSA_SIG *pair = ECDSA_SIG_new();
	EC_POINT *p = decode_whole(q);
	EC_KEY *key = EC_KEY_new();
	bool valid;

	assert_true(EC_KEY_set_group(key, group()));
	assert_true(ECDSA_SIG_set0(
		pair, BN_bin2bn(rs.bytes, NUMBER_BYTES, NULL),
		BN_bin2bn(rs.bytes + NUMBER_BYTES, NUMBER_BYTES, NULL)));
	valid = p && EC_KEY_set_public_key(key, p) &&
		ECDSA_do_verify(digest, len, pair, key) == 1;
	EC_KEY_free(key);
	EC_POINT_free(p);
	ECDSA_SIG_free(pair);
	return valid;
}
