// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/p256.h> and <weft/p384.h> */

#include "curves.h"
#include "exports.h"
#include "nist-curves.h"

static const struct nist_curve *curve;

#define SHA256_SIZE 32
#define SCALAR (curve->size)
#define COMPRESSED (1 + SCALAR)
#define POINT (2 * SCALAR)
#define UNCOMPRESSED (1 + POINT)
#define SIGNATURE (2 * SCALAR)

static bool is_form_len(size_t len)
{
	return len == COMPRESSED || len == POINT || len == UNCOMPRESSED;
}

static void make_form(u8 *form, size_t len, const u8 *uncompressed)
{
	memcpy(form, uncompressed + (len == POINT), len);
	if (len == COMPRESSED)
		form[0] = uncompressed[POINT] % 2 ? 3 : 2;
}

static void test_conversions(const u8 *uncompressed, size_t len)
{
	u8 form[MAX_FORM], compressed[MAX_FORM];

	make_form(form, len, uncompressed);
	make_form(compressed, COMPRESSED, uncompressed);
	returns(0, curve->validate(form, len));
	gives(compressed, COMPRESSED,
	      curve->compress(out.first, COMPRESSED, form, len));
	gives(uncompressed + 1, POINT,
	      curve->decompress(out.first, POINT, form, len));
	holds(!curve->decompress(form, UNCOMPRESSED, form, len) &&
	      !memcmp(form, uncompressed, UNCOMPRESSED));
}

static void test_form(size_t len, const u8 *digest)
{
	u8 form[MAX_FORM], key[MAX_SCALAR];

	make_form(form, len, curve->signer_public);
	gives(form, len,
	      curve->public_key(out.first, len, curve->signer, SCALAR));
	returns(0, curve->verify(form, len, curve->sha256_signature, SIGNATURE,
				 digest, SHA256_SIZE));
	make_form(form, len, curve->peer);
	gives(curve->secret, SCALAR,
	      curve->shared_secret(out.first, SCALAR, curve->own_key, SCALAR,
				   form, len));

	if (may_generate_keys()) {
		holds(!curve->generate(key, SCALAR, form, len));
		gives(form, len,
		      curve->public_key(out.first, len, key, SCALAR));
		holds(!curve->generate(out.first, SCALAR, form, len) &&
		      memcmp(out.first, key, SCALAR));
	}

	test_conversions(curve->signer_public, len);
	test_conversions(curve->peer, len);
}

static void expect_rejection(const u8 *form, size_t len)
{
	returns(-EKEYREJECTED, curve->validate(form, len));
	returns(-EKEYREJECTED,
		curve->compress(out.first, COMPRESSED, form, len));
	returns(-EKEYREJECTED,
		curve->decompress(out.first, UNCOMPRESSED, form, len));
	returns(-EKEYREJECTED,
		curve->shared_secret(out.first, SCALAR, curve->own_key, SCALAR,
				     form, len));
	returns(-EKEYREJECTED, curve->verify(form, len, curve->sha256_signature,
					     SIGNATURE, curve->secret, SCALAR));
}

static void test_bad_points(void)
{
	u8 form[MAX_FORM];

	/* Among these are X9.62's hybrid forms, 6 and 7. */
	memcpy(form, curve->peer, UNCOMPRESSED);
	for (int first = 0; first <= U8_MAX; first++) {
		form[0] = first;
		if (first != 4)
			expect_rejection(form, UNCOMPRESSED);
		if (first != 2 && first != 3)
			expect_rejection(form, COMPRESSED);
	}

	/* Off the curve. */
	form[0] = 4;
	form[POINT] ^= 1;
	expect_rejection(form, UNCOMPRESSED);
	expect_rejection(form + 1, POINT);

	/* Infinity as zeroes, an x that no point has, and one over the prime. */
	memset(form, 0, UNCOMPRESSED);
	expect_rejection(form, POINT);
	form[0] = 2;
	form[SCALAR] = curve->x_of_no_point;
	expect_rejection(form, COMPRESSED);
	memset(form + 1, 0xff, SCALAR);
	expect_rejection(form, COMPRESSED);
}

/* As a private key, as r and as s. */
static void test_bad_scalar(const u8 *scalar, const u8 *digest)
{
	u8 signature[2 * MAX_SCALAR];

	returns(-EINVAL, curve->public_key(out.first, POINT, scalar, SCALAR));
	returns(-EINVAL, curve->shared_secret(out.first, SCALAR, scalar, SCALAR,
					      curve->peer, UNCOMPRESSED));
	returns(-EINVAL, curve->sign(out.first, SIGNATURE, scalar, SCALAR,
				     WEFT_SHA256, digest, SHA256_SIZE));
	for (size_t at = 0; at < SIGNATURE; at += SCALAR) {
		memcpy(signature, curve->sha256_signature, SIGNATURE);
		memcpy(signature + at, scalar, SCALAR);
		returns(-EBADMSG,
			curve->verify(curve->signer_public, UNCOMPRESSED,
				      signature, POINT, digest, SHA256_SIZE));
	}
}

static void test_signature(enum weft_hash_algorithm hash, const u8 *signature)
{
	size_t len = weft_hash_digest_size(hash);
	u8 digest[WEFT_HASH_MAX_DIGEST_SIZE];

	holds(!weft_hash(hash, digest, len, "sample", 6));
	gives(signature, SIGNATURE,
	      curve->sign(out.first, SIGNATURE, curve->signer, SCALAR, hash,
			  digest, len));
	returns(0, curve->verify(curve->signer_public, UNCOMPRESSED, signature,
				 SIGNATURE, digest, len));
	refuses_sizes_but(n == len,
			  curve->sign(out.first, SIGNATURE, curve->signer,
				      SCALAR, hash, digest, n));
	digest[SHA256_SIZE - 1] ^= 1;
	returns(-EBADMSG, curve->verify(curve->signer_public, UNCOMPRESSED,
					signature, SIGNATURE, digest, len));
}

static void test_unknown_hash(int hash)
{
	refuses_sizes_but(false,
			  curve->sign(out.first, SIGNATURE, curve->signer,
				      SCALAR, hash, curve->peer, n));
}

static void test_sizes(const u8 *digest)
{
	const u8 *signature = curve->sha256_signature;

	refuses_sizes_but(n == SCALAR,
			  curve->generate(out.first, n, out.second, POINT));
	refuses_sizes_but(is_form_len(n),
			  curve->generate(out.first, SCALAR, out.second, n));
	refuses_sizes_but(is_form_len(n),
			  curve->public_key(out.first, n, curve->signer,
					    SCALAR));
	refuses_sizes_but(n == SCALAR, curve->public_key(out.first, POINT,
							 curve->signer, n));
	refuses_sizes_but(n == SCALAR,
			  curve->shared_secret(out.first, n, curve->own_key,
					       SCALAR, curve->peer,
					       UNCOMPRESSED));
	refuses_sizes_but(n == SCALAR,
			  curve->shared_secret(out.first, SCALAR,
					       curve->own_key, n, curve->peer,
					       UNCOMPRESSED));
	refuses_sizes_but(is_form_len(n),
			  curve->shared_secret(out.first, SCALAR,
					       curve->own_key, SCALAR,
					       curve->peer, n));
	refuses_sizes_but(n == SIGNATURE,
			  curve->sign(out.first, n, curve->signer, SCALAR,
				      WEFT_SHA256, digest, SHA256_SIZE));
	refuses_sizes_but(n == SCALAR,
			  curve->sign(out.first, SIGNATURE, curve->signer, n,
				      WEFT_SHA256, digest, SHA256_SIZE));
	refuses_sizes_but(is_form_len(n),
			  curve->verify(curve->peer, n, signature, SIGNATURE,
					digest, SHA256_SIZE));
	refuses_sizes_but(n == SIGNATURE,
			  curve->verify(curve->peer, UNCOMPRESSED, signature, n,
					digest, SHA256_SIZE));
	refuses_sizes_but(n >= 16 && n <= WEFT_HASH_MAX_DIGEST_SIZE,
			  curve->verify(curve->peer, UNCOMPRESSED, signature,
					SIGNATURE, digest, n));
	refuses_sizes_but(is_form_len(n), curve->validate(curve->peer, n));
	refuses_sizes_but(n == COMPRESSED,
			  curve->compress(out.first, n, curve->peer,
					  UNCOMPRESSED));
	refuses_sizes_but(is_form_len(n), curve->compress(out.first, COMPRESSED,
							  curve->peer, n));
	refuses_sizes_but(n == POINT || n == UNCOMPRESSED,
			  curve->decompress(out.first, n, curve->peer,
					    UNCOMPRESSED));
	refuses_sizes_but(is_form_len(n),
			  curve->decompress(out.first, POINT, curve->peer, n));
}

static void test_curve(const struct nist_curve *tested)
{
	static const u8 zero[MAX_SCALAR];
	u8 digest[SHA256_SIZE];

	curve = tested;
	holds(!weft_hash(WEFT_SHA256, digest, SHA256_SIZE, "sample", 6));
	test_form(COMPRESSED, digest);
	test_form(POINT, digest);
	test_form(UNCOMPRESSED, digest);
	test_signature(WEFT_SHA256, curve->sha256_signature);
	test_signature(WEFT_SHA384, curve->sha384_signature);
	test_bad_points();
	test_bad_scalar(zero, digest);
	test_bad_scalar(curve->order, digest);
	test_unknown_hash(0);
	test_unknown_hash(WEFT_SHAKE128);
	test_unknown_hash(last_hash() + 1);
	test_sizes(digest);
}

void test_p256(void)
{
	test_curve(&nist_p256);
}

void test_p384(void)
{
	test_curve(&nist_p384);
}
