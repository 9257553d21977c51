// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Linux's X25519 through its library, and its P-256 as its drivers call it. It
 * has no Ed25519, and makes no ECDSA signatures.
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

#ifdef WITH_P256
#include "crypto/ecc.inc"
#include "crypto/ecdsa.inc"

#define P256 ECC_CURVE_NIST_P256
#define DIGITS ECC_CURVE_NIST_P256_DIGITS

static void load(u64 *digits, const u8 *bytes)
{
	ecc_digits_from_bytes(bytes, CURVE_LEN, digits, DIGITS);
}

static bool load_private_key(u64 *key, const struct job *job)
{
	load(key, job->key);
	return !ecc_is_key_valid(P256, DIGITS, key, CURVE_LEN);
}

/* It checks the result by a second multiplication, by the order. */
static bool p256_keygen(const struct job *job)
{
	u64 key[DIGITS];

	return load_private_key(key, job) &&
	       !ecc_make_pub_key(P256, DIGITS, key, (u64 *)job_tag_out(job));
}

static bool p256_agree(const struct job *job)
{
	u64 key[DIGITS];

	return load_private_key(key, job) &&
	       !crypto_ecdh_shared_secret(P256, DIGITS, key,
					  (const u64 *)job->public_key,
					  (u64 *)job_tag_out(job));
}

/* Without the driver's multiplication of the key by the order. */
static bool p256_verify(const struct job *job)
{
	struct ecc_ctx ctx = { .curve = ecc_get_curve(P256) };
	u64 digest[DIGITS], r[DIGITS], s[DIGITS];

	ctx.pub_key = ECC_POINT_INIT(ctx.x, ctx.y, DIGITS);
	load(ctx.x, job->public_key);
	load(ctx.y, job->public_key + CURVE_LEN);
	load(digest, job->digest);
	load(r, job->tag);
	load(s, job->tag + CURVE_LEN);
	return !ecc_is_pubkey_valid_partial(ctx.curve, &ctx.pub_key) &&
	       !_ecdsa_verify(&ctx, digest, r, s);
}
#endif

static const struct entry_point entry_points[] = {
	X25519_ENTRY_POINTS,
#ifdef WITH_P256
	{ OP_P256_KEYGEN, p256_keygen },
	{ OP_P256_ECDH, p256_agree },
	{ OP_P256_VERIFY, p256_verify },
#endif
	{},
};

#include "variant.h"
