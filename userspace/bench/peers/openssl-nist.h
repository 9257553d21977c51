/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * NIST's curves below EVP, for OpenSSL and AWS-LC, on objects that are made
 * once. ECDH is a plain multiplication: decoding has validated the point, and
 * AWS-LC's ECDH_compute_key() would do so again.
 */
#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/ecdsa.h>
#include <openssl/obj_mac.h>

#include "sec1.h"

static struct curve {
	const EC_GROUP *group;
	EC_KEY *signer, *verifier;
	EC_POINT *point, *product;
	BIGNUM *scalar, *r, *s;
	ECDSA_SIG *signature;
	BN_CTX *scratch;
} p256, p384;

static bool curve_set_up(struct curve *curve, int nid)
{
	curve->signer = EC_KEY_new_by_curve_name(nid);
	curve->verifier = EC_KEY_new_by_curve_name(nid);
	if (!curve->signer || !curve->verifier)
		return false;
	curve->group = EC_KEY_get0_group(curve->signer);
	return (curve->point = EC_POINT_new(curve->group)) &&
	       (curve->product = EC_POINT_new(curve->group)) &&
	       (curve->scalar = BN_new()) && (curve->r = BN_new()) &&
	       (curve->s = BN_new()) && (curve->signature = ECDSA_SIG_new()) &&
	       (curve->scratch = BN_CTX_new()) &&
	       ECDSA_SIG_set0(curve->signature, curve->r, curve->s);
}

static bool nist_set_up(void)
{
	return curve_set_up(&p256, NID_X9_62_prime256v1) &&
	       curve_set_up(&p384, NID_secp384r1);
}

static struct curve *curve_of(const struct job *job)
{
	return job->key_len == P384_LEN ? &p384 : &p256;
}

static bool nist_load_scalar(const struct job *job)
{
	struct curve *curve = curve_of(job);

	return BN_bin2bn(job->key, job->key_len, curve->scalar);
}

static bool nist_load_point(const struct job *job)
{
	struct curve *curve = curve_of(job);
	struct sec1_point point = sec1_public_key(job);

	return EC_POINT_oct2point(curve->group, curve->point, &point.form,
				  sec1_len(job), curve->scratch);
}

static bool nist_output_product(const struct job *job, size_t len)
{
	struct curve *curve = curve_of(job);
	struct sec1_point point;

	if (!EC_POINT_point2oct(curve->group, curve->product,
				POINT_CONVERSION_UNCOMPRESSED, &point.form,
				sizeof(point), curve->scratch))
		return false;
	memcpy(job_tag_out(job), point.xy, len);
	return true;
}

static bool nist_keygen(const struct job *job)
{
	struct curve *curve = curve_of(job);

	return nist_load_scalar(job) &&
	       EC_POINT_mul(curve->group, curve->product, curve->scalar, NULL,
			    NULL, curve->scratch) &&
	       nist_output_product(job, 2 * job->key_len);
}

static bool nist_agree(const struct job *job)
{
	struct curve *curve = curve_of(job);

	return nist_load_scalar(job) && nist_load_point(job) &&
	       EC_POINT_mul(curve->group, curve->product, NULL, curve->point,
			    curve->scalar, curve->scratch) &&
	       nist_output_product(job, job->key_len);
}

static bool nist_set_key(const struct job *job)
{
	struct curve *curve = curve_of(job);

	return nist_load_scalar(job) &&
	       EC_KEY_set_private_key(curve->signer, curve->scalar);
}

/* The nonce is random. */
static bool nist_sign(const struct job *job)
{
	struct curve *curve = curve_of(job);
	ECDSA_SIG *signature =
		ECDSA_do_sign(job->digest, job->key_len, curve->signer);
	uint8_t *out = job_tag_out(job);

	if (!signature)
		return false;
	BN_bn2binpad(ECDSA_SIG_get0_r(signature), out, job->key_len);
	BN_bn2binpad(ECDSA_SIG_get0_s(signature), out + job->key_len,
		     job->key_len);
	ECDSA_SIG_free(signature);
	return true;
}

static bool nist_verify(const struct job *job)
{
	struct curve *curve = curve_of(job);

	return nist_load_point(job) &&
	       EC_KEY_set_public_key(curve->verifier, curve->point) &&
	       BN_bin2bn(job->tag, job->key_len, curve->r) &&
	       BN_bin2bn(job->tag + job->key_len, job->key_len, curve->s) &&
	       ECDSA_do_verify(job->digest, job->key_len, curve->signature,
			       curve->verifier) == 1;
}
