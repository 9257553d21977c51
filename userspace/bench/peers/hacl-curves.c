// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HACL*'s curves, which do not depend on the vector width. */
#include <Hacl_Curve25519_51.h>
#include <Hacl_Curve25519_64.h>
#include <Hacl_Ed25519.h>

/* The crate leaves out the carry intrinsics, and P-256 needs them. */
#ifdef __x86_64__
#define HACL_CAN_COMPILE_INTRINSICS
#endif
#define HACL_CAN_COMPILE_UINT128
#include <Hacl_P256.c>

#include "contender.h"

#ifdef __ADX__
#define X25519(operation) Hacl_Curve25519_64_##operation
#else
#define X25519(operation) Hacl_Curve25519_51_##operation
#endif

/* The public key, the scalar and the prefix. */
static uint8_t ed25519_key[3 * CURVE_LEN];

static bool x25519_keygen(const struct job *job)
{
	X25519(secret_to_public)(job_tag_out(job), job->key);
	return true;
}

static bool x25519_agree(const struct job *job)
{
	return X25519(ecdh)(job_tag_out(job), job->key, job->public_key);
}

static bool ed25519_keygen(const struct job *job)
{
	Hacl_Ed25519_secret_to_public(job_tag_out(job), job->key);
	return true;
}

static bool ed25519_set_key(const struct job *job)
{
	Hacl_Ed25519_expand_keys(ed25519_key, job->key);
	return true;
}

static bool ed25519_sign(const struct job *job)
{
	Hacl_Ed25519_sign_expanded(job_tag_out(job), ed25519_key, job->len,
				   job->text);
	return true;
}

static bool ed25519_verify(const struct job *job)
{
	return Hacl_Ed25519_verify(job->public_key, job->len, job->text,
				   job->tag);
}

static bool p256_keygen(const struct job *job)
{
	return Hacl_P256_dh_initiator(job_tag_out(job), job->key);
}

/* It writes the whole point. */
static bool p256_agree(const struct job *job)
{
	return Hacl_P256_dh_responder(job_tag_out(job), job->public_key,
				      job->key);
}

/* The nonce is the caller's to make, and here it costs nothing. */
static bool p256_sign(const struct job *job)
{
	return Hacl_P256_ecdsa_sign_p256_without_hash(
		job_tag_out(job), DIGEST_LEN, job->digest, job->key, job->iv);
}

static bool p256_verify(const struct job *job)
{
	return Hacl_P256_ecdsa_verif_without_hash(DIGEST_LEN, job->digest,
						  job->public_key, job->tag,
						  job->tag + CURVE_LEN);
}

static const struct entry_point entry_points[] = {
	X25519_ENTRY_POINTS,
	ED25519_ENTRY_POINTS,
	NIST_ENTRY_POINTS(P256, p256, NULL),
	{},
};

const struct contender peer = {
	.name = "HACL* " VARIANT_NAME,
	.entry_points = entry_points,
};
