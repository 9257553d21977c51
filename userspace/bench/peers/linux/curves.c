// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's X25519 through its library, and NIST's curves as its drivers call
 * them. It has no Ed25519, and makes no ECDSA signatures.
 */
#include <crypto/curve25519.h>

#include "contender.h"

static bool x25519_keygen(const struct job *job)
{
	return curve25519_generate_public(job_tag_out(job), job->key);
}

static bool x25519_agree(const struct job *job)
{
	return curve25519(job_tag_out(job), job->key, job->public_key);
}

#ifdef WITH_NIST
#include "crypto/ecc.inc"
#include "crypto/ecdsa.inc"

#define MAX_DIGITS ECC_CURVE_NIST_P384_DIGITS

static unsigned int id_of(const struct job *job)
{
	return job->key_len == P384_LEN ? ECC_CURVE_NIST_P384 :
					  ECC_CURVE_NIST_P256;
}

static unsigned int digits_of(const struct job *job)
{
	return job->key_len / sizeof(u64);
}

static void load(u64 *digits, const u8 *bytes, const struct job *job)
{
	ecc_digits_from_bytes(bytes, job->key_len, digits, digits_of(job));
}

static bool load_private_key(u64 *key, const struct job *job)
{
	load(key, job->key, job);
	return !ecc_is_key_valid(id_of(job), digits_of(job), key, job->key_len);
}

/* It checks the result by a second multiplication, by the order. */
static bool nist_keygen(const struct job *job)
{
	u64 key[MAX_DIGITS];

	return load_private_key(key, job) &&
	       !ecc_make_pub_key(id_of(job), digits_of(job), key,
				 (u64 *)job_tag_out(job));
}

static bool nist_agree(const struct job *job)
{
	u64 key[MAX_DIGITS];

	return load_private_key(key, job) &&
	       !crypto_ecdh_shared_secret(id_of(job), digits_of(job), key,
					  (const u64 *)job->public_key,
					  (u64 *)job_tag_out(job));
}

/* Without the driver's multiplication of the key by the order. */
static bool nist_verify(const struct job *job)
{
	struct ecc_ctx ctx = { .curve = ecc_get_curve(id_of(job)) };
	u64 digest[MAX_DIGITS], r[MAX_DIGITS], s[MAX_DIGITS];

	ctx.pub_key = ECC_POINT_INIT(ctx.x, ctx.y, digits_of(job));
	load(ctx.x, job->public_key, job);
	load(ctx.y, job->public_key + job->key_len, job);
	load(digest, job->digest, job);
	load(r, job->tag, job);
	load(s, job->tag + job->key_len, job);
	return !ecc_is_pubkey_valid_partial(ctx.curve, &ctx.pub_key) &&
	       !_ecdsa_verify(&ctx, digest, r, s);
}
#endif

static const struct entry_point entry_points[] = {
	X25519_ENTRY_POINTS,
#ifdef WITH_NIST
	{ OP_P256_KEYGEN, nist_keygen },
	{ OP_P256_ECDH, nist_agree },
	{ OP_P256_VERIFY, nist_verify },
	{ OP_P384_KEYGEN, nist_keygen },
	{ OP_P384_ECDH, nist_agree },
	{ OP_P384_VERIFY, nist_verify },
#endif
	{},
};

#include "variant.h"
