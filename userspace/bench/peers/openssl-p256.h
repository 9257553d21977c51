/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * P-256 below EVP, for OpenSSL and AWS-LC, on objects that are made once. ECDH
 * is a plain multiplication: decoding has validated the point, and AWS-LC's
 * ECDH_compute_key() would do so again.
 */
#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/ecdsa.h>
#include <openssl/obj_mac.h>

#include "sec1.h"

static struct {
	const EC_GROUP *group;
	EC_KEY *signer, *verifier;
	EC_POINT *point, *product;
	BIGNUM *scalar, *r, *s;
	ECDSA_SIG *signature;
	BN_CTX *scratch;
} p256;

static bool p256_set_up(void)
{
	p256.signer = EC_KEY_new_by_curve_name(NID_X9_62_prime256v1);
	p256.verifier = EC_KEY_new_by_curve_name(NID_X9_62_prime256v1);
	if (!p256.signer || !p256.verifier)
		return false;
	p256.group = EC_KEY_get0_group(p256.signer);
	return (p256.point = EC_POINT_new(p256.group)) &&
	       (p256.product = EC_POINT_new(p256.group)) &&
	       (p256.scalar = BN_new()) && (p256.r = BN_new()) &&
	       (p256.s = BN_new()) && (p256.signature = ECDSA_SIG_new()) &&
	       (p256.scratch = BN_CTX_new()) &&
	       ECDSA_SIG_set0(p256.signature, p256.r, p256.s);
}

static bool p256_load_scalar(const struct job *job)
{
	return BN_bin2bn(job->key, CURVE_LEN, p256.scalar);
}

static bool p256_load_point(const struct job *job)
{
	struct sec1_point point = sec1_encode(job->public_key);

	return EC_POINT_oct2point(p256.group, p256.point, &point.form,
				  sizeof(point), p256.scratch);
}

static bool p256_output_product(const struct job *job, size_t len)
{
	struct sec1_point point;

	if (!EC_POINT_point2oct(p256.group, p256.product,
				POINT_CONVERSION_UNCOMPRESSED, &point.form,
				sizeof(point), p256.scratch))
		return false;
	memcpy(job_tag_out(job), point.xy, len);
	return true;
}

static bool p256_keygen(const struct job *job)
{
	return p256_load_scalar(job) &&
	       EC_POINT_mul(p256.group, p256.product, p256.scalar, NULL, NULL,
			    p256.scratch) &&
	       p256_output_product(job, P256_POINT_LEN);
}

static bool p256_agree(const struct job *job)
{
	return p256_load_scalar(job) && p256_load_point(job) &&
	       EC_POINT_mul(p256.group, p256.product, NULL, p256.point,
			    p256.scalar, p256.scratch) &&
	       p256_output_product(job, CURVE_LEN);
}

static bool p256_set_key(const struct job *job)
{
	return p256_load_scalar(job) &&
	       EC_KEY_set_private_key(p256.signer, p256.scalar);
}

/* The nonce is random. */
static bool p256_sign(const struct job *job)
{
	ECDSA_SIG *signature =
		ECDSA_do_sign(job->digest, DIGEST_LEN, p256.signer);
	uint8_t *out = job_tag_out(job);

	if (!signature)
		return false;
	BN_bn2binpad(ECDSA_SIG_get0_r(signature), out, CURVE_LEN);
	BN_bn2binpad(ECDSA_SIG_get0_s(signature), out + CURVE_LEN, CURVE_LEN);
	ECDSA_SIG_free(signature);
	return true;
}

static bool p256_verify(const struct job *job)
{
	return p256_load_point(job) &&
	       EC_KEY_set_public_key(p256.verifier, p256.point) &&
	       BN_bin2bn(job->tag, CURVE_LEN, p256.r) &&
	       BN_bin2bn(job->tag + CURVE_LEN, CURVE_LEN, p256.s) &&
	       ECDSA_do_verify(job->digest, DIGEST_LEN, p256.signature,
			       p256.verifier) == 1;
}
